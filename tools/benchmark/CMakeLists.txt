reprise_module(reprise_benchmark . USES reprise_search reprise_drivers nightowl_game)
add_executable(reprise-probe main.c)
target_link_libraries(reprise-probe PRIVATE reprise_benchmark)
add_dependencies(reprise-probe nightowl-headless)
