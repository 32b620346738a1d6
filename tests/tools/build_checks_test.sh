#!/usr/bin/env bash
# What the build refuses: inexact game code, and sheets or fonts that are wrong.
# shellcheck source=tests/support/shell.sh
source "$SOURCE/tests/support/shell.sh"

packer=$BUILD/bin/reprise-packer
palette=$SOURCE/game/assets/palette.gpl

# checked CODE: runs the rules check on the C on standard input.
checked() {
    gcc -O2 -x c -c - -o rules.o
    rm -f rules.a && ar rc rules.a rules.o
    exits "$1" cmake -DNM=nm -DLIBRARIES=rules.a -P "$SOURCE/tools/cmake/CheckRules.cmake"
}

test_the_rules_check_refuses_clocks_allocation_libm_and_globals() {
    checked 0 <<<'static const char *const names[] = {"a", "b"}; const char *f(int i) { return names[i]; }'
    checked 1 <<<$'#include <time.h>\nlong f(void) { return time(0); }'
    says time
    checked 1 <<<$'#include <stdlib.h>\nvoid *f(void) { return malloc(4); }'
    says malloc
    checked 1 <<<$'#include <math.h>\nint f(int x) { return (int)sin(x); }'
    says sin
    checked 1 <<<'int f(void) { static int calls; return calls++; }'
    says mutable
    checked 1 <<<'int score = 3;'
    says score
}

# project LINE...: a CMake project with those lines, configured into build/.
project() {
    printf '%s\n' 'cmake_minimum_required(VERSION 3.25)' 'project(Trial C)' "$@" >CMakeLists.txt
    exits 0 cmake -B build -G Ninja
}

test_only_a_checked_build_may_say_that_it_has_no_globals() {
    printf '%s\n' '#include <reprise/game.h>' 'const rp_game game = {.no_globals = RP_RULES_CHECKED};' >game.c
    printf '%s\n' '#include <reprise/game.h>' 'extern const rp_game game;' \
        'int main(void) { return game.no_globals; }' >main.c
    local lines=("include($SOURCE/tools/cmake/RepriseRules.cmake)"
        "include_directories($SOURCE/replay/include)" 'add_library(game STATIC game.c)'
        'add_executable(main main.c)' 'target_link_libraries(main game)')
    project "${lines[@]}"
    exits 0 cmake --build build --target main
    exits 0 build/main
    project "${lines[@]}" 'reprise_check_rules(game)'
    exits 0 cmake --build build --target main
    exits 1 build/main
    echo 'int frames_drawn;' >>game.c
    exits 1 cmake --build build --target main
    says frames_drawn
}

test_an_include_against_the_arrows_does_not_build() {
    mkdir low high
    echo 'int low(void);' >low/low.h
    echo '#include "low/low.h"' | tee high/high.h high/high.c >low/low.c
    project "include($SOURCE/tools/cmake/Modules.cmake)" 'reprise_module(low low)' \
        'reprise_module(high high USES low)'
    exits 0 cmake --build build
    same "$(find build -type l)" ''
    echo '#include "high/high.h"' >low/low.c
    exits 1 cmake --build build
    says high/high.h
}

test_a_part_whose_package_is_missing_is_left_out_by_name() {
    mkdir known
    find /usr/lib /usr/share -path '*/pkgconfig/*.pc' ! -iname 'sdl*' -exec ln -sf -t known {} +
    PKG_CONFIG_LIBDIR=$PWD/known exits 0 cmake -S "$SOURCE" -B build -G Ninja -DREPRISE_GAME=OFF
    says libsdl2-dev <(sed -n '/Left out/,$p' out)
}

test_it_builds_with_an_xxhash_that_has_no_dispatcher() {
    mkdir stock
    echo '#error stock xxHash has no such header' >stock/xxh_x86dispatch.h
    CFLAGS=-I$PWD/stock project "add_subdirectory($SOURCE reprise)"
    exits 0 cmake --build build --target reprise_capture
}

test_the_packer_names_a_colour_that_is_not_in_the_palette() {
    convert -size 4x2 xc:white -fill '#123457' -draw 'point 3,1' PNG24:sheet.png
    echo '{"dot": {"sheet": "sheet.png"}}' >pack.json
    exits 3 "$packer" pack pack.json pack --palette "$palette"
    says 'pack.json: dot: sheet.png has #123457 at 3,1'
    [[ ! -e pack ]] || fail 'a pack was left'
    exits 0 "$packer" fit sheet.png sheet.png --palette "$palette"
    exits 0 "$packer" pack pack.json pack --palette "$palette"
    same "$(head -c 4 pack)" ANM1
}

test_a_misspelt_ramp_leaves_the_sheet_as_it_was() {
    convert -size 4x2 xc:gold PNG24:sheet.png
    cp sheet.png before.png
    exits 2 "$packer" fit sheet.png sheet.png --palette "$palette" --ramps wood,glod
    says "no ramp 'glod'"
    cmp sheet.png before.png
    exits 0 "$packer" fit sheet.png sheet.png --palette "$palette" --ramps wood,gold
}

test_the_packer_refuses_frames_outside_the_sheet_and_unknown_keys() {
    convert -size 4x2 xc:white PNG24:sheet.png
    echo '{"walk": {"sheet": "sheet.png", "size": [2, 2], "count": 3}}' >pack.json
    exits 3 "$packer" pack pack.json pack --palette "$palette"
    says 'do not fit'
    echo '{"walk": {"sheet": "sheet.png", "frames": 3}}' >pack.json
    exits 3 "$packer" pack pack.json pack --palette "$palette"
    says frames
}

test_the_packer_names_the_line_of_a_ragged_glyph() {
    printf 'A  B\n#. ##\n## ###\n' >font.txt
    exits 3 "$packer" font font.txt font.inc
    says font.txt:3
}

run_tests "$@"
