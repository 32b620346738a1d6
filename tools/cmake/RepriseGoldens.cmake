# reprise_add_goldens(TARGET DIR)
#
# Registers each golden case below DIR as the test TARGET/<case>, with the label `golden`. A case is
# a folder with script.txt, a demo outside such a folder, or a zip. A test writes its report to
# golden-reports/<its name>/ in the current build folder. Building TARGET-bless makes them anew.
function(reprise_add_goldens target folder)
    cmake_path(ABSOLUTE_PATH folder NORMALIZE)
    # A bracket or star in the folder's own path must not count as a pattern.
    string(REGEX REPLACE "([][*?])" "[\\1]" root "${folder}")
    file(GLOB_RECURSE marks CONFIGURE_DEPENDS RELATIVE "${folder}"
         "${root}/script.txt" "${root}/demo.json" "${root}/*.zip")
    set(cases "")
    foreach(mark IN LISTS marks)
        string(REGEX REPLACE "/(script\\.txt|demo\\.json)$" "" case "/${mark}")
        cmake_path(GET case PARENT_PATH parent)
        if(NOT EXISTS "${folder}${parent}/script.txt" OR mark MATCHES "script\\.txt$")
            list(APPEND cases "${target}${case}")
        endif()
    endforeach()
    # With no case there is still one test, which fails and says so.
    if(NOT cases)
        set(cases ${target})
    endif()
    list(REMOVE_DUPLICATES cases)
    string(LENGTH ${target} prefix)
    foreach(name IN LISTS cases)
        string(SUBSTRING "${name}" ${prefix} -1 case)
        add_test(NAME "${name}"
                 COMMAND ${target} verify "${folder}${case}"
                         --report "${CMAKE_CURRENT_BINARY_DIR}/golden-reports/${name}")
        set_tests_properties("${name}" PROPERTIES LABELS golden)
    endforeach()

    if(NOT TARGET ${target}-bless)
        add_custom_target(${target}-bless)
        add_dependencies(${target}-bless ${target})
    endif()
    add_custom_command(TARGET ${target}-bless POST_BUILD COMMAND ${target} bless "${folder}"
                       VERBATIM)
endfunction()
