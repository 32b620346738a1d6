reprise_module(test_kite kite USES reprise_headers)
add_executable(kite kite/main.c)
target_link_libraries(kite PRIVATE test_kite Reprise::headless)

if(TARGET libretro_console)
    add_library(swatch_libretro MODULE cores/swatch.c)
    target_include_directories(swatch_libretro SYSTEM PRIVATE ${LIBRETRO_INCLUDE_DIR})
    set_target_properties(swatch_libretro PROPERTIES PREFIX ""
                          LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
    add_executable(seek-core cores/seek.c)
    target_link_libraries(seek-core PRIVATE libretro_console reprise_loop)
endif()
