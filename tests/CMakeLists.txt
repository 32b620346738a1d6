set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_compile_definitions(BUILD_FOLDER="${PROJECT_BINARY_DIR}" SOURCE_FOLDER="${PROJECT_SOURCE_DIR}"
                        _DEFAULT_SOURCE $<$<BOOL:${WIN32}>:_USE_MATH_DEFINES>)
include_directories(${CMAKE_CURRENT_SOURCE_DIR})

set(library nightowl_game reprise_loop reprise_viewer reprise_review reprise_search PkgConfig::CMOCKA)
if(WIN32) # where only the library is tested, on a disk that is as strict as Windows
    reprise_module(test_rig support/rig SOURCES rig.c USES ${library} test_disk)
else()
    reprise_module(test_rig support/rig USES ${library})
    target_link_options(test_rig INTERFACE LINKER:--wrap=text_draw,--wrap=panel_draw
                                           LINKER:--undefined=__wrap_text_draw)
endif()
add_dependencies(test_rig nightowl_products)
add_subdirectory(fixtures)

set(bin ${PROJECT_BINARY_DIR}/bin)
set(environment NIGHTOWL=${bin}/nightowl HEADLESS=${bin}/nightowl-headless
                SOURCE=${PROJECT_SOURCE_DIR} BUILD=${PROJECT_BINARY_DIR}
                SANITIZED=$<BOOL:${REPRISE_SANITIZE}> MODULE=${CMAKE_SHARED_MODULE_SUFFIX})

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.c)
file(GLOB_RECURSE scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.sh)
if(WIN32)
    list(APPEND environment LINUX=${REPRISE_HOST_BUILD}/bin/nightowl-headless CROSS_ROOT=${CROSS_ROOT}
         HOST_BUILD=${REPRISE_HOST_BUILD})
    include(win32/Choice.cmake)
else()
    list(FILTER sources EXCLUDE REGEX win32/)
    list(FILTER scripts EXCLUDE REGEX win32/)
endif()

# A comment "Heavy: ..." keeps a test out of the plain tools/test. One that asks whether the run is
# long gets a second, long form.
function(add_test_file file)
    string(REGEX REPLACE "_test\\.(c|sh)$" "" name ${file})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    file(STRINGS ${file} heavy REGEX "^(#|/\\*) Heavy: ")
    file(STRINGS ${file} long_form REGEX "short_or_long|REPRISE_LONG")
    add_test(NAME ${name} COMMAND ${ARGN})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}")
    if(heavy)
        set_tests_properties(${name} PROPERTIES LABELS heavy)
    endif()
    if(long_form)
        add_test(NAME ${name}/long COMMAND ${ARGN})
        set_tests_properties(${name}/long PROPERTIES LABELS long TIMEOUT 7200
                                                     ENVIRONMENT "${environment};REPRISE_LONG=1")
    endif()
endfunction()

# Each NAME_test.c is one program.
if(NOT REPRISE_PLAYER)
    list(FILTER sources EXCLUDE REGEX /sdl/)
endif()
if(NOT TARGET sdl_watch)
    list(FILTER sources EXCLUDE REGEX /sdl/watch_test)
endif()
foreach(source IN LISTS sources)
    string(REGEX REPLACE "_test\\.c$" "" name ${source})
    string(REPLACE "/" "_" program test_${name})
    file(STRINGS ${source} games REGEX "^#include \"(burrow|canvas|counter|kite|typist)/")
    list(TRANSFORM games REPLACE ".*\"(.*)/.*" "test_\\1")
    add_executable(${program} ${source})
    target_link_libraries(${program} PRIVATE ${games} test_rig m)
    if(name MATCHES /sdl/)
        target_link_libraries(${program} PRIVATE reprise_window)
    endif()
    add_test_file(${source} ${program})
endforeach()
target_link_options(test_replay_platform_background PRIVATE LINKER:--wrap=pthread_create)
if(TARGET test_tools_sdl_watch)
    target_link_libraries(test_tools_sdl_watch PRIVATE sdl_watch)
endif()

if(TARGET test_replay_frontend_sdl_text)
    reprise_module(test_tour support/tour USES reprise_window test_rig)
    foreach(name overlay_label overlay_heading overlay_text overlay_button overlay_dim toast_draw
                  window_present window_poll microseconds sleep tr)
        target_link_options(test_tour INTERFACE LINKER:--wrap=rp_${name})
    endforeach()
    target_link_options(test_tour INTERFACE LINKER:--wrap=SDL_WaitEventTimeout)
    target_link_libraries(test_replay_frontend_sdl_text PRIVATE test_tour)
endif()
if(REPRISE_SANITIZE AND CMAKE_C_COMPILER_ID MATCHES Clang)
    add_subdirectory(fuzz)
elseif(TARGET reprise-sdl AND TARGET libretro_console)
    # Compiled all the same, for clang-tidy and so that they do not rot.
    reprise_module(test_fuzzers fuzz USES test_rig reprise_window reprise_packer libretro_console
                                          sdl_process sdl_watch)
    target_include_directories(test_fuzzers PRIVATE fixtures)
endif()

# Each NAME_test.sh runs the programs as a user would.
if(NOT TARGET reprise-sdl)
    list(FILTER scripts EXCLUDE REGEX ^tools/sdl/)
endif()
if(NOT TARGET nightowl-web)
    list(FILTER scripts EXCLUDE REGEX "/web/(module|page)_test")
endif()
foreach(script IN LISTS scripts)
    add_test_file(${script} bash ${CMAKE_CURRENT_SOURCE_DIR}/${script} ${only_${script}})
endforeach()
if(WIN32) # the others would give Wine a desktop that has no display
    set_tests_properties(win32/window PROPERTIES RUN_SERIAL ON)
endif()
