# Night Owl: its programs and packs, its place on the desktop, its manual and its completion.

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME game)
set(data ${CMAKE_INSTALL_DATAROOTDIR})
set(programs nightowl-headless)
if(REPRISE_PLAYER)
    list(PREPEND programs nightowl)
    install(FILES nightowl.desktop DESTINATION ${data}/applications)
    install(FILES nightowl.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
endif()

# A program looks for its packs in ../share/nightowl, wherever other data goes.
cmake_path(GET CMAKE_INSTALL_BINDIR PARENT_PATH above_programs)
cmake_path(APPEND above_programs share OUTPUT_VARIABLE share)
install(TARGETS ${programs})
install(DIRECTORY ${PROJECT_BINARY_DIR}/share/nightowl DESTINATION ${share})
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${data}/doc/nightowl RENAME copyright)

if(CMAKE_CROSSCOMPILING AND NOT CMAKE_CROSSCOMPILING_EMULATOR)
    message(STATUS "No manual or completion: making them needs CMAKE_CROSSCOMPILING_EMULATOR")
else()
    set(made ${CMAKE_CURRENT_BINARY_DIR})
    foreach(program IN LISTS programs)
        set(run ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:${program}>)
        add_custom_command(OUTPUT ${program}.6 ${program}.bash
                           COMMAND ${CMAKE_COMMAND} -DNAME=${program} "-DRUN=${run}"
                                   -P ${CMAKE_CURRENT_SOURCE_DIR}/FromHelp.cmake
                           DEPENDS ${program} FromHelp.cmake manual.6.in completion.bash.in
                           VERBATIM)
        list(APPEND from_help ${program}.6 ${program}.bash)
        install(FILES ${made}/${program}.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
        install(FILES ${made}/${program}.bash DESTINATION ${data}/bash-completion/completions
                RENAME ${program})
    endforeach()
endif()

# Everything that this component installs.
add_custom_target(nightowl_shipped ALL DEPENDS ${from_help})
add_dependencies(nightowl_shipped ${programs})
