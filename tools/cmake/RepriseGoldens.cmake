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

# From the caller's parsed options, sets `before` and `after`, the words around a command for TARGET,
# and `stem`, which starts the names of its tests and targets.
function(_reprise_read_program target)
    if(DEFINED arg_UNPARSED_ARGUMENTS)
        message(FATAL_ERROR "${target}: Reprise does not take '${arg_UNPARSED_ARGUMENTS}' here; "
                            "write SDL [WATCH variable...] [ARGUMENTS argument...]")
    elseif(NOT arg_SDL AND (DEFINED arg_WATCH OR DEFINED arg_ARGUMENTS))
        message(FATAL_ERROR "${target}: WATCH and ARGUMENTS go only with SDL")
    elseif(arg_SDL AND NOT TARGET Reprise::sdl)
        message(FATAL_ERROR "${target}: SDL needs Reprise::sdl, which this Reprise does not have")
    endif()
    foreach(word IN LISTS arg_WATCH arg_ARGUMENTS)
        if(word STREQUAL "")
            message(FATAL_ERROR "${target}: CMake would drop the empty word in WATCH or ARGUMENTS")
        endif()
    endforeach()
    set(before ${target})
    set(after "")
    if(arg_SDL)
        set(before Reprise::sdl)
        foreach(variable IN LISTS arg_WATCH)
            list(APPEND before --watch "${variable}")
        endforeach()
        set(after -- "$<TARGET_FILE:${target}>")
        foreach(word IN LISTS arg_ARGUMENTS)
            string(REPLACE ";" "$<SEMICOLON>" word "${word}")
            list(APPEND after "${word}")
        endforeach()
    endif()
    string(REPLACE "::" "-" stem ${target})
    set(before "${before}" PARENT_SCOPE)
    set(after "${after}" PARENT_SCOPE)
    set(stem ${stem} PARENT_SCOPE)
endfunction()

# Makes the target NAME, which works in review/PLACE.
function(_reprise_new_review target name place before after)
    set(work "${CMAKE_BINARY_DIR}/review/${place}")
    set(folders "$<TARGET_PROPERTY:${name},REPRISE_GOLDENS>")
    set(imported FALSE)
    set(build "")
    set(reference "")
    if(TARGET ${target})
        get_target_property(imported ${target} IMPORTED)
    endif()
    if(NOT imported)
        set(program "$<PATH:RELATIVE_PATH,$<TARGET_FILE:${target}>,${CMAKE_BINARY_DIR}>")
        _reprise_write_cache("${work}/options.cmake")
        set(build COMMAND ${CMAKE_COMMAND} "-DSOURCE=${CMAKE_SOURCE_DIR}"
                  "-DGOLDENS=$<JOIN:${folders},|>" "-DTARGET=$<TARGET_PROPERTY:${target},NAME>"
                  "-DPROGRAM=${program}" "-DWORK=${work}"
                  "-DOPTIONS=-G${CMAKE_GENERATOR}|-C${work}/options.cmake"
                  -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/BuildReference.cmake")
        set(reference --reference "${work}/build/${program}")
    endif()
    file(MAKE_DIRECTORY "${work}")
    string(REPLACE "$<SEMICOLON>" "\\$<SEMICOLON>" after "${after}") # since lists are expanded
    add_custom_target(${name} ${build}
        COMMAND ${CMAKE_COMMAND} -E echo "The report goes to ${work}/report/index.html"
        COMMAND ${before} verify "${folders}" ${reference} --report "${work}/report"
                --markdown "${work}/summary.md" --junit "${work}/junit.xml" ${after}
        COMMAND_EXPAND_LISTS USES_TERMINAL VERBATIM)
    add_dependencies(${name} ${target})
endfunction()

# Folders that are run alike share one review. Each other way to run them has one of its own.
function(_reprise_review target stem folder before after)
    string(SHA1 way "${before}|${after}")
    set(suffix "")
    set(number 1)
    while(TARGET ${stem}-review${suffix})
        get_target_property(its_way ${stem}-review${suffix} REPRISE_WAY)
        if(its_way STREQUAL way)
            break()
        endif()
        math(EXPR number "${number} + 1")
        set(suffix -${number})
    endwhile()
    set(name ${stem}-review${suffix})
    if(NOT TARGET ${name})
        _reprise_new_review(${target} ${name} ${stem}${suffix} "${before}" "${after}")
        set_target_properties(${name} PROPERTIES REPRISE_WAY ${way})
        if(number GREATER 1)
            add_dependencies(${stem}-review ${name})
        endif()
    endif()
    set_property(TARGET ${name} APPEND PROPERTY REPRISE_GOLDENS "${folder}")
endfunction()

# reprise_add_review(TARGET DIR [SDL [WATCH variable...] [ARGUMENTS argument...]])
#
# Building TARGET-review verifies DIR against a build of the commit that last changed it. That build
# is kept in review/TARGET/build, below the top build folder, and beside it go report/, summary.md
# and junit.xml. An imported TARGET has no such build, and is verified alone.
function(reprise_add_review target folder)
    cmake_parse_arguments(PARSE_ARGV 2 arg SDL "" "WATCH;ARGUMENTS")
    _reprise_read_program(${target})
    cmake_path(ABSOLUTE_PATH folder NORMALIZE)
    _reprise_review(${target} ${stem} "${folder}" "${before}" "${after}")
endfunction()

# reprise_add_goldens(TARGET DIR [SDL [WATCH variable...] [ARGUMENTS argument...]])
#
# Registers each golden case below DIR as the test TARGET/<case>, with the label `golden`. A case is
# a folder with script.txt, a demo outside such a folder, a zip, or what is left of one. A test writes its report to
# golden-reports/<its name>/ in the current build folder. Building TARGET-bless makes them anew.
# It does what reprise_add_review does too.
#
# With SDL, TARGET is a plain SDL program, which reprise-sdl runs with those arguments.
function(reprise_add_goldens target folder)
    cmake_parse_arguments(PARSE_ARGV 2 arg SDL "" "WATCH;ARGUMENTS")
    _reprise_read_program(${target})
    cmake_path(ABSOLUTE_PATH folder NORMALIZE)
    # A bracket or star in the folder's own path must not count as a pattern.
    string(REGEX REPLACE "([][*?])" "[\\1]" root "${folder}")
    file(GLOB_RECURSE files FOLLOW_SYMLINKS CONFIGURE_DEPENDS RELATIVE "${folder}" "${root}/*")
    set(cases "")
    foreach(file IN LISTS files)
        _reprise_case_of("${folder}" "/${file}" case)
        if(NOT case STREQUAL "NONE")
            list(APPEND cases "${stem}${case}")
        endif()
    endforeach()
    # With no case there is still one test, which fails and says so.
    if(NOT cases)
        set(cases ${stem})
    endif()
    list(REMOVE_DUPLICATES cases)
    string(LENGTH ${stem} prefix)
    foreach(name IN LISTS cases)
        string(SUBSTRING "${name}" ${prefix} -1 case)
        add_test(NAME "${name}"
                 COMMAND ${before} verify "${folder}${case}"
                         --report "${CMAKE_CURRENT_BINARY_DIR}/golden-reports/${name}" ${after})
        set_tests_properties("${name}" PROPERTIES LABELS golden)
    endforeach()

    if(NOT TARGET ${stem}-bless)
        add_custom_target(${stem}-bless)
        add_dependencies(${stem}-bless ${target})
    endif()
    _reprise_review(${target} ${stem} "${folder}" "${before}" "${after}")
    add_custom_command(TARGET ${stem}-bless POST_BUILD COMMAND ${before} bless "${folder}" ${after}
                       VERBATIM)
endfunction()
