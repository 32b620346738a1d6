# reprise_check_rules(TARGET [WITH library...] [ALSO REGEX])
#
# Fails the build of whatever links the static library TARGET, unless it and those WITH it have no
# writable data and call nothing but what CheckRules.cmake lists, or ALSO matches. RP_RULES_CHECKED
# is then true within TARGET, which must hold the game's descriptor.
function(reprise_check_rules target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" ALSO WITH)
    # Instrumented code is full of counters and calls of its own.
    if(REPRISE_SANITIZE OR CMAKE_C_FLAGS MATCHES "sanitize|coverage|profile|-pg")
        return()
    endif()
    foreach(library IN LISTS target arg_WITH)
        list(APPEND files $<TARGET_FILE:${library}>)
    endforeach()
    set(check ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/CheckRules.cmake)
    add_custom_command(OUTPUT ${target}-checked
                       COMMAND ${CMAKE_COMMAND} -DNM=${CMAKE_NM} "-DLIBRARIES=${files}"
                               "-DALSO=${arg_ALSO}" -P ${check}
                       COMMAND ${CMAKE_COMMAND} -E touch ${target}-checked
                       DEPENDS ${target} ${arg_WITH} ${check} VERBATIM)
    add_custom_target(${target}-rules DEPENDS ${target}-checked)
    add_library(${target}-proof INTERFACE)
    add_dependencies(${target}-proof ${target}-rules)
    target_link_libraries(${target} INTERFACE ${target}-proof)
    target_compile_definitions(${target} PRIVATE RP_RULES_CHECKED=true)
endfunction()
