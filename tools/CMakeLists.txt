reprise_module(reprise_packer packer USES reprise_os)
add_executable(reprise-packer packer/main.c)
target_link_libraries(reprise-packer PRIVATE reprise_packer)

reprise_module(reprise_cli cli USES reprise_check)
reprise_embed(reprise_cli lines cli/report_page.html)
target_include_directories(reprise_cli
                           PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/cli/include>)

# Each of these two defines rp_main.
add_library(reprise_headless STATIC cli/main.c)
target_link_libraries(reprise_headless PUBLIC reprise_cli)
add_library(Reprise::headless ALIAS reprise_headless)
