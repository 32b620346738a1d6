pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET GLOBAL jansson)
pkg_check_modules(ZLIB REQUIRED IMPORTED_TARGET GLOBAL zlib)
pkg_check_modules(MINIZIP REQUIRED IMPORTED_TARGET GLOBAL minizip)
pkg_check_modules(INIH REQUIRED IMPORTED_TARGET GLOBAL inih)

add_library(reprise_headers INTERFACE)
target_include_directories(reprise_headers
                           INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)

reprise_module(reprise_core core
               USES reprise_headers reprise_capture PkgConfig::JANSSON PkgConfig::ZLIB)

reprise_module(reprise_os os USES reprise_core -pthread resolv)
target_compile_definitions(reprise_os PRIVATE _GNU_SOURCE _FILE_OFFSET_BITS=64)

reprise_module(reprise_demo demo USES reprise_os PkgConfig::MINIZIP)
reprise_module(reprise_watch watch USES reprise_demo PkgConfig::INIH)
reprise_module(reprise_check check USES reprise_demo)
reprise_module(reprise_loop loop USES reprise_check)
