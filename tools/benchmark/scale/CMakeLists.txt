add_executable(bulk bulk.c)
target_link_libraries(bulk PRIVATE Reprise::headless reprise_capture)
