# What a program needs to export a page. That takes no toolchain.
reprise_module(reprise_web . USES reprise_format)
target_compile_definitions(reprise_web PRIVATE
                           "RP_WEB_PACKAGES=\"clang-19 lld-19 libclang-rt-19-dev-wasm32 wasi-libc\"")
file(GLOB page_files CONFIGURE_DEPENDS page/* worker/*)
set(join ${PROJECT_SOURCE_DIR}/tools/cmake/JoinPage.cmake)
set(joined page.html player.js worker.js)
list(TRANSFORM joined PREPEND ${CMAKE_CURRENT_BINARY_DIR}/)
add_custom_command(OUTPUT ${joined}
                   COMMAND ${CMAKE_COMMAND} -DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}
                           -DOUTPUT=${CMAKE_CURRENT_BINARY_DIR} -P ${join}
                   DEPENDS ${page_files} ${join} VERBATIM)
reprise_embed(reprise_web lines ${joined})

# These two are for clang-tidy.
reprise_module(reprise_wasm ../../platform/wasm USES reprise_platform PkgConfig::MINIZIP)
reprise_module(reprise_web_module module
               USES reprise_wasm reprise_web reprise_viewer reprise_check reprise_drivers)
set_target_properties(reprise_wasm reprise_web_module PROPERTIES EXCLUDE_FROM_ALL ON)

include(Runtime.cmake)
