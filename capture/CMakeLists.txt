pkg_check_modules(PNG REQUIRED IMPORTED_TARGET GLOBAL libpng)
pkg_check_modules(XXHASH REQUIRED IMPORTED_TARGET GLOBAL libxxhash)

reprise_module(reprise_capture . USES PkgConfig::PNG)

# The dispatcher is in xxHash's shared library, on x86-64 only. Elsewhere the header is inlined.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64" AND CMAKE_SIZEOF_VOID_P EQUAL 8)
    target_compile_definitions(reprise_capture PRIVATE RP_XXH_DISPATCH)
    target_link_libraries(reprise_capture PUBLIC PkgConfig::XXHASH)
endif()
