pkg_check_modules(PNG REQUIRED IMPORTED_TARGET GLOBAL libpng)
pkg_check_modules(XXHASH REQUIRED IMPORTED_TARGET GLOBAL libxxhash)

reprise_module(reprise_capture . USES PkgConfig::PNG)

# Some builds of xxHash for x86-64 have a dispatcher, such as Debian's. Without it the header is
# inlined.
include(CheckCSourceCompiles)
set(CMAKE_REQUIRED_LIBRARIES PkgConfig::XXHASH)
check_c_source_compiles("
    #include <xxh_x86dispatch.h>
    int main(void) { return XXH3_64bits_withSeed_dispatch(0, 0, 0) == 0; }" REPRISE_XXH_DISPATCH)
if(REPRISE_XXH_DISPATCH)
    target_compile_definitions(reprise_capture PRIVATE RP_XXH_DISPATCH)
    target_link_libraries(reprise_capture PUBLIC PkgConfig::XXHASH)
else()
    target_include_directories(reprise_capture SYSTEM PRIVATE ${XXHASH_INCLUDE_DIRS})
endif()
