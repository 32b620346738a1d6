reprise_module(sdl_process . USES sdl_files reprise_jobs PkgConfig::SECCOMP)
add_dependencies(sdl_process sdl_preload)
set(library ${CMAKE_CURRENT_BINARY_DIR}/../preload/libsdl_preload.so)
set_source_files_properties(launch.c PROPERTIES OBJECT_DEPENDS ${library}
                            COMPILE_DEFINITIONS PRELOAD_LIBRARY="${library}")
target_compile_definitions(sdl_process PRIVATE LIBRARY_ARCHITECTURE="${CMAKE_LIBRARY_ARCHITECTURE}")
