find_path(LIBRETRO_INCLUDE_DIR libretro.h PATH_SUFFIXES libretro-common
          PATHS /usr/include NO_CMAKE_FIND_ROOT_PATH) # it is the same for every system
add_feature_info(reprise-libretro LIBRETRO_INCLUDE_DIR "needs retroarch-dev")
if(NOT LIBRETRO_INCLUDE_DIR)
    return()
endif()

reprise_module(libretro_console . USES reprise_platform reprise_sim ${CMAKE_DL_LIBS})
reprise_port(libretro_console .)
target_include_directories(libretro_console SYSTEM PUBLIC ${LIBRETRO_INCLUDE_DIR})
target_compile_definitions(libretro_console PUBLIC _GNU_SOURCE _FILE_OFFSET_BITS=64)

add_executable(reprise-libretro main.c)
target_compile_definitions(reprise-libretro PRIVATE REPRISE_VERSION="${PROJECT_VERSION}")
target_link_libraries(reprise-libretro PRIVATE libretro_console
                      $<IF:$<BOOL:${REPRISE_PLAYER}>,Reprise::player,Reprise::headless>)
if(WIN32) # so that a core's own fopen takes the UTF-8 paths that libretro promises
    target_sources(reprise-libretro PRIVATE ../packaging/windows/manifest.rc)
endif()
if(REPRISE_SANITIZE) # ASan lets a C++ core throw only if the C++ library is there from the start
    target_link_libraries(reprise-libretro PRIVATE -Wl,--no-as-needed -l:libstdc++.so.6)
endif()
