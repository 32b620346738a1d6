#!/usr/bin/env bash
# What reprise_add_goldens runs for a plain SDL program. A script stands in for reprise-sdl.
# shellcheck source=tests/support/shell.sh
source "$SOURCE/tests/support/shell.sh"

# project LINE...: a project with those lines. The stand-in adds a line to `calls` for each run.
project() {
    printf '%s\n' '#!/bin/sh' "{ printf '<%s>' \"\$@\"; echo; } | sed 's|$PWD/||g' >>'$PWD/calls'" >stand-in
    chmod +x stand-in
    mkdir -p goldens/first others/second
    touch goldens/first/script.txt others/second/script.txt
    printf '%s\n' 'cmake_minimum_required(VERSION 3.25)' 'project(Trial C)' 'enable_testing()' \
        "include($SOURCE/tools/cmake/RepriseGoldens.cmake)" \
        'add_executable(Reprise::sdl IMPORTED)' \
        "set_target_properties(Reprise::sdl PROPERTIES IMPORTED_LOCATION $PWD/stand-in)" \
        "$@" >CMakeLists.txt
}

# calls COMMAND...: runs it, and prints the stand-in's runs.
calls() {
    rm -f calls
    exits 0 "$@"
    cat calls
}

test_tests_bless_and_review_run_the_program_under_the_tool() {
    echo 'int main(void) { return 0; }' >game.c
    project 'add_executable(game game.c)' \
        'reprise_add_goldens(game goldens SDL WATCH player score ARGUMENTS -warp "1 2" "a;b")' \
        'reprise_add_goldens(game others SDL)'
    git init -q . && git add CMakeLists.txt game.c goldens others
    git -c user.name=a -c user.email=a@b commit -qm first
    exits 0 cmake -B build -G Ninja
    local watch='<--watch><player><--watch><score>' game='<--><build/game>' words='<-warp><1 2><a;b>'

    same "$(calls cmake --build build --target game-bless)" \
        "$watch<bless><goldens>$game$words"$'\n'"<bless><others>$game"
    [[ -x build/game ]] || fail 'the game was not built first'
    same "$(calls ctest --test-dir build -R game/first)" \
        "$watch<verify><goldens/first><--report><build/golden-reports/game/first>$game$words"

    calls cmake --build build --target game-review | sed 's/<--report>.*xml>/.../' >reviews
    same "$(sort reviews)" "$watch<verify><goldens><--reference><build/review/game/build/game>...$game$words
<verify><others><--reference><build/review/game-2/build/game>...$game"
    [[ -x build/review/game/build/game ]] || fail 'the reference was not built'
}

test_an_imported_program_is_reviewed_without_a_reference() {
    project 'add_executable(Their::game IMPORTED)' \
        'set_target_properties(Their::game PROPERTIES IMPORTED_LOCATION /bin/true)' \
        'reprise_add_goldens(Their::game goldens SDL)' 'reprise_add_goldens(Their::game others SDL)'
    exits 0 cmake -B build -G Ninja
    same "$(calls cmake --build build --target Their-game-review | sed 's/<--report>.*xml>/.../')" \
        '<verify><goldens><others>...<--></bin/true>'
    same "$(calls cmake --build build --target Their-game-bless | head -n 1)" \
        '<bless><goldens><--></bin/true>'

    local mistake
    cp CMakeLists.txt good.txt
    for mistake in 'WATCH x:only with SDL' 'SDL x:does not take' 'SDL ARGUMENTS a "":empty'; do
        echo "reprise_add_goldens(Their::game more ${mistake%:*})" | cat good.txt - >CMakeLists.txt
        exits 1 cmake -B build
        says "${mistake#*:}"
    done
    sed '/Reprise::sdl/d' good.txt >CMakeLists.txt
    exits 1 cmake -B build
    says 'Reprise::sdl'
}

run_tests "$@"
