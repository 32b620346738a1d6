# Sets OUT to what `verify` must be given for FILE, below FOLDER, to be checked or found wanting.
function(_reprise_case_of folder file out)
    set(demo_files "demo\\.json|inputs\\.txt|(hashes|keyframes|trace)\\.bin|profile-(before|after)")
    cmake_path(GET file FILENAME name)
    string(TOLOWER "${name}" lower_name)
    string(REGEX REPLACE "/[^/]*$" "" case "${file}")
    string(REGEX REPLACE "/[^/]*$" "" above "${case}")
    if(file MATCHES "/(\\.draft-|\\._|\\.#|\\.git/|__MACOSX/)")
        set(case NONE)
    elseif(lower_name MATCHES "\\.zip$" OR NOT EXISTS "${folder}${file}")
        set(case "${file}")
    elseif(name MATCHES "^(${demo_files})$")
        if(case MATCHES "/[0-9][0-9][0-9][0-9]+$" AND EXISTS "${folder}${above}/script.txt")
            set(case "${above}")
        endif()
    elseif(case MATCHES "/captures$" AND lower_name MATCHES "^[^.].*\\.png$")
        set(case "${above}")
    elseif(name MATCHES "\\.zip\\.")
        file(READ "${folder}${file}" start LIMIT 4 HEX)
        set(case "${file}")
        if(NOT start STREQUAL "504b0304")
            set(case NONE)
        endif()
    elseif(NOT lower_name MATCHES "^script\\.txt" AND NOT name STREQUAL "blessed.txt")
        set(case NONE)
    endif()
    set(${out} "${case}" PARENT_SCOPE)
endfunction()

# The reference is configured as this build is, but for what points into this build's own folder.
function(_reprise_write_cache file)
    set(lines "")
    get_cmake_property(names CACHE_VARIABLES)
    foreach(name IN LISTS names)
        get_property(type CACHE ${name} PROPERTY TYPE)
        string(FIND "$CACHE{${name}}" "${CMAKE_BINARY_DIR}" place)
        if(NOT type MATCHES "INTERNAL|STATIC" AND place EQUAL -1)
            string(REPLACE UNINITIALIZED STRING type ${type})
            string(APPEND lines "set([==[${name}]==] [==[$CACHE{${name}}]==] CACHE ${type} \"\")\n")
        endif()
    endforeach()
    file(WRITE "${file}" "${lines}")
endfunction()

# reprise_add_review(TARGET DIR)
#
# Building TARGET-review verifies DIR against a build of the commit that last changed it. That build
# is kept in review/TARGET/build, below the top build folder, and beside it go report/, summary.md
# and junit.xml.
function(reprise_add_review target folder)
    cmake_path(ABSOLUTE_PATH folder NORMALIZE)
    set(work "${CMAKE_BINARY_DIR}/review/${target}")
    set(program "$<PATH:RELATIVE_PATH,$<TARGET_FILE:${target}>,${CMAKE_BINARY_DIR}>")
    set(folders "$<TARGET_PROPERTY:${target}-review,REPRISE_GOLDENS>")
    if(NOT TARGET ${target}-review)
        _reprise_write_cache("${work}/options.cmake")
        add_custom_target(${target}-review
            COMMAND ${CMAKE_COMMAND} "-DSOURCE=${CMAKE_SOURCE_DIR}" "-DGOLDENS=$<JOIN:${folders},|>"
                    -DTARGET=${target} "-DPROGRAM=${program}" "-DWORK=${work}"
                    "-DOPTIONS=-G${CMAKE_GENERATOR}|-C${work}/options.cmake"
                    -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/BuildReference.cmake"
            COMMAND ${CMAKE_COMMAND} -E echo "The report goes to ${work}/report/index.html"
            COMMAND ${target} verify "${folders}" --reference "${work}/build/${program}"
                    --report "${work}/report" --markdown "${work}/summary.md"
                    --junit "${work}/junit.xml"
            COMMAND_EXPAND_LISTS USES_TERMINAL VERBATIM)
        add_dependencies(${target}-review ${target})
    endif()
    set_property(TARGET ${target}-review APPEND PROPERTY REPRISE_GOLDENS "${folder}")
endfunction()

# reprise_add_goldens(TARGET DIR)
#
# Registers each golden case below DIR as the test TARGET/<case>, with the label `golden`. A case is
# a folder with script.txt, a demo outside such a folder, a zip, or what is left of one. A test writes its report to
# golden-reports/<its name>/ in the current build folder. Building TARGET-bless makes them anew.
# It calls reprise_add_review too.
function(reprise_add_goldens target folder)
    cmake_path(ABSOLUTE_PATH folder NORMALIZE)
    # A bracket or star in the folder's own path must not count as a pattern.
    string(REGEX REPLACE "([][*?])" "[\\1]" root "${folder}")
    file(GLOB_RECURSE files FOLLOW_SYMLINKS CONFIGURE_DEPENDS RELATIVE "${folder}" "${root}/*")
    set(cases "")
    foreach(file IN LISTS files)
        _reprise_case_of("${folder}" "/${file}" case)
        if(NOT case STREQUAL "NONE")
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
    reprise_add_review(${target} "${folder}")
    add_custom_command(TARGET ${target}-bless POST_BUILD COMMAND ${target} bless "${folder}"
                       VERBATIM)
endfunction()
