# A tiny game, on a disk that tests can break.
reprise_module(test_burrow burrow USES reprise_check PkgConfig::CMOCKA)
target_link_options(test_burrow INTERFACE
                    LINKER:--wrap=write,--wrap=fsync,--wrap=rename,--wrap=mkdir,--wrap=rmdir)

add_executable(burrow burrow/main.c burrow/game.c)
target_include_directories(burrow PRIVATE .)
target_link_libraries(burrow PRIVATE Reprise::headless)
