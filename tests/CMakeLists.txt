pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_compile_definitions(BUILD_FOLDER="${PROJECT_BINARY_DIR}" SOURCE_FOLDER="${PROJECT_SOURCE_DIR}"
                        _DEFAULT_SOURCE)
include_directories(${CMAKE_CURRENT_SOURCE_DIR})

reprise_module(test_rig game/rig USES nightowl_game reprise_demo PkgConfig::CMOCKA)
add_dependencies(test_rig nightowl_products)
add_subdirectory(toy)

# Each FOLDER/**/NAME_test.c is one program and one test, with a long form if it asks for one.
function(add_test_programs folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
         ${folder}/*_test.c)
    foreach(source IN LISTS sources)
        string(REGEX REPLACE "_test\\.c$" "" name ${source})
        string(REPLACE "/" "_" program test_${name})
        add_executable(${program} ${source})
        target_link_libraries(${program} PRIVATE ${ARGN} PkgConfig::CMOCKA m)
        add_test(NAME ${name} COMMAND ${program})
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
        file(STRINGS ${source} long_form REGEX "short_or_long")
        if(long_form)
            add_test(NAME ${name}/long COMMAND ${program})
            set_tests_properties(${name}/long PROPERTIES LABELS long ENVIRONMENT REPRISE_LONG=1
                                                         TIMEOUT 7200)
        endif()
    endforeach()
endfunction()

add_subdirectory(adopt)
add_test_programs(adopt test_kite reprise_loop)
add_test_programs(game test_rig)
reprise_module(test_reader game/reader USES test_rig)
target_link_options(test_reader INTERFACE LINKER:--wrap=text_draw,--wrap=panel_draw)
target_link_libraries(test_game_text PRIVATE test_reader reprise_check)
add_test_programs(release test_rig)
add_test_programs(capture reprise_check)
add_test_programs(replay reprise_check)
add_subdirectory(safety)
add_test_programs(safety test_burrow)
reprise_module(test_counter watch/counter USES reprise_watch reprise_check PkgConfig::CMOCKA)
add_test_programs(watch test_counter test_rig)
if(REPRISE_PLAYER)
    add_test_programs(player reprise_window test_counter test_rig)
    reprise_module(test_window_reader player/reader USES reprise_window PkgConfig::CMOCKA)
    foreach(name overlay_label overlay_heading overlay_text overlay_button overlay_dim toast_draw
                 viewer_draw_help window_present window_poll microseconds sleep)
        target_link_options(test_window_reader INTERFACE LINKER:--wrap=rp_${name})
    endforeach()
    target_link_options(test_window_reader INTERFACE LINKER:--wrap=SDL_WaitEventTimeout)
    target_link_libraries(test_player_text PRIVATE test_window_reader)
endif()
if(REPRISE_SANITIZE AND CMAKE_C_COMPILER_ID MATCHES Clang)
    add_subdirectory(fuzz)
else() # compiled all the same, for clang-tidy and so that they do not rot
    reprise_module(test_fuzzers fuzz USES test_rig reprise_check)
    target_include_directories(test_fuzzers PRIVATE safety)
endif()

# Each NAME_test.sh runs the programs as a user would.
set(bin ${PROJECT_BINARY_DIR}/bin)
set(environment NIGHTOWL=${bin}/nightowl HEADLESS=${bin}/nightowl-headless
                SOURCE=${PROJECT_SOURCE_DIR} BUILD=${PROJECT_BINARY_DIR}
                SANITIZED=$<BOOL:${REPRISE_SANITIZE}>)
file(GLOB_RECURSE scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.sh)
foreach(script IN LISTS scripts)
    string(REGEX REPLACE "_test\\.sh$" "" name ${script})
    add_test(NAME ${name} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/${script})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}")
    file(STRINGS ${script} long_form REGEX "REPRISE_LONG")
    if(long_form)
        add_test(NAME ${name}/long COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/${script})
        set_tests_properties(${name}/long PROPERTIES LABELS long TIMEOUT 7200
                                                     ENVIRONMENT "${environment};REPRISE_LONG=1")
    endif()
endforeach()
