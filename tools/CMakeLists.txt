if(REPRISE_HOST_BUILD)
    add_executable(reprise-packer IMPORTED GLOBAL)
    set_target_properties(reprise-packer PROPERTIES
                          IMPORTED_LOCATION ${REPRISE_HOST_BUILD}/bin/reprise-packer)
else()
    reprise_module(reprise_packer packer USES reprise_os)
    add_executable(reprise-packer packer/main.c)
    target_link_libraries(reprise-packer PRIVATE reprise_packer)
endif()

reprise_module(reprise_cli cli USES reprise_check reprise_watch)
reprise_embed(reprise_cli lines cli/report_page.html)
target_include_directories(reprise_cli
                           PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/cli/include>)

# Each of these two defines rp_main.
add_library(reprise_headless STATIC cli/main.c)
target_link_libraries(reprise_headless PUBLIC reprise_cli reprise_loop)
add_library(Reprise::headless ALIAS reprise_headless)

if(REPRISE_PLAYER)
    pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET GLOBAL sdl2)
    reprise_module(reprise_window player USES reprise_cli PkgConfig::SDL2)
    reprise_embed(reprise_window font player/font.txt)
    add_library(reprise_player STATIC player/main.c)
    target_link_libraries(reprise_player PUBLIC reprise_window reprise_loop)
    add_library(Reprise::player ALIAS reprise_player)
endif()
