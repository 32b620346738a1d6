add_library(sdl_link INTERFACE)
target_include_directories(sdl_link INTERFACE ${CMAKE_CURRENT_SOURCE_DIR}/link)
target_link_libraries(sdl_link INTERFACE reprise_platform)

# It runs inside someone else's program, so it brings no library along, and no sanitizer.
file(GLOB sources CONFIGURE_DEPENDS *.c)
set(borrowed base/bytes.c base/memory.c base/path.c base/text.c platform/posix/backtrace.c)
list(TRANSFORM borrowed PREPEND ${PROJECT_SOURCE_DIR}/replay/)
add_library(sdl_preload MODULE ${sources} ${borrowed})
set_target_properties(sdl_preload PROPERTIES C_VISIBILITY_PRESET hidden
                                             LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_include_directories(sdl_preload PRIVATE $<TARGET_PROPERTY:sdl_link,INTERFACE_INCLUDE_DIRECTORIES>)
target_include_directories(sdl_preload SYSTEM PRIVATE ${SDL2_INCLUDE_DIRS})
target_compile_options(sdl_preload PRIVATE -fno-sanitize=all -fno-builtin-malloc -fno-builtin-calloc)
target_link_options(sdl_preload PRIVATE -fno-sanitize=all LINKER:--no-undefined)
