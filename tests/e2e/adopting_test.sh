#!/usr/bin/env bash
# docs/adopting.md works as it is shown, in a project of its own. Its build is then used further.
# shellcheck source=tests/support/blocks.sh
source "$SOURCE/tests/support/blocks.sh"

walk() {
    REPRISE=$SOURCE CMAKE_GENERATOR=Ninja shown adopting.md 0
    says '100% tests passed'
    says 'exit code 1'
    while read -r line; do
        says "$line"
    done < <(block adopting.md text)
    same "$(tail -n 1 all)" '2 ok'
    [[ -s here/bricks/report/index.html ]] || fail 'there is no report'
}

each_kind_of_case_is_one_test() {
    mkdir goldens/more
    cp -r goldens/left-wall/0001 'goldens/more/plain demo'
    cp -r goldens/left-wall goldens/more/nested
    exits 0 build/bricks-headless pack goldens/left-wall/0001 -o goldens/sent.zip
    flip goldens/more/nested/0001/hashes.bin 100
    exits 0 cmake --build build
    exits 0 ctest --test-dir build -L golden --show-only=json-v1
    holds '[.tests[].name | ltrimstr("bricks-headless/")] | sort ==
           ["first-bricks", "left-wall", "more/nested", "more/plain demo", "sent.zip"]'
    exits 8 ctest --test-dir build
    says '1 tests failed out of 5'
    says 'more/nested (Failed)'
    rm goldens/sent.zip
    exits 0 cmake --build build --target bricks-headless-bless
    exits 0 ctest --test-dir build
}

no_case_is_a_failure() {
    rm -r goldens/*
    exits 0 cmake --build build
    exits 8 ctest --test-dir build --output-on-failure
    says 'no demo'
}

the_main_loop_records_and_verifies() {
    {
        sed 's/return rp_main(.*/return play(\&bricks, 1);/' bricks.c |
            sed '/^int main/i int play(const rp_game *game, uint64_t seed);'
        block adopting.md c
        cat <<'END'
static uint32_t shown;
uint32_t wait_for_tick(rp_event *events, uint32_t room, bool *closed) {
    *closed = shown == 99;
    events[0] = (rp_event){RP_EVENT_PRESS, SERVE};
    return shown == 5 && room > 0;
}
void show(const rp_frame *frame) { shown += frame->pixels != NULL; }
END
    } >own.c
    printf '%s\n' 'add_executable(own own.c)' 'target_link_libraries(own Reprise::headless)' \
        >>CMakeLists.txt
    exits 0 cmake --build build
    exits 0 build/own
    exits 0 build/bricks-headless state profile/demos --tick 99
    holds '.score >= 10'
}

test_from_the_example_to_a_game_of_ones_own() {
    walk
    cd here/bricks || exit
    each_kind_of_case_is_one_test
    no_case_is_a_failure
    the_main_loop_records_and_verifies
}

test_the_example_is_small_and_pure() {
    (($(wc -l <"$SOURCE/tools/example/bricks.c") < 200)) || fail 'it has grown past 199 lines'
    exits 0 "$BUILD/bin/bricks-headless" audit "$SOURCE/tools/example/goldens"
}

run_tests "$@"
