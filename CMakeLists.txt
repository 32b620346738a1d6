cmake_minimum_required(VERSION 3.25)
project(Reprise VERSION 1.0.0 LANGUAGES C)

option(REPRISE_GAME "Build Night Owl and the tests" ${PROJECT_IS_TOP_LEVEL})
option(REPRISE_PLAYER "Build the window, which needs SDL2" ${PROJECT_IS_TOP_LEVEL})
option(REPRISE_STRICT "Make every warning an error" OFF)
option(REPRISE_SANITIZE "Build with ASan and UBSan" OFF)
option(REPRISE_INTEGER_RULES "Deny the game's rules and drawing the float registers" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(tools/cmake/Modules.cmake)
include(tools/cmake/RepriseGoldens.cmake)
find_package(PkgConfig REQUIRED)

add_subdirectory(capture)
add_subdirectory(replay)
add_subdirectory(tools)

if(REPRISE_GAME)
    add_subdirectory(tools/libretro)
    add_subdirectory(game)
    enable_testing()
    add_subdirectory(tools/example)
    add_subdirectory(tests)
endif()
