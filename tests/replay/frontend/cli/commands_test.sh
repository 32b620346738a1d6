#!/usr/bin/env bash
# The commands that look at one demo, usage, and finding the packs.
# shellcheck source=tests/support/shell.sh
source "$SOURCE/tests/support/shell.sh"

spin=$SOURCE/goldens/roulette-spin

test_describe_lists_the_game() {
    exits 0 "$HEADLESS" describe
    holds '.id == "nightowl" and .width == 640 and .height == 360'
    holds '["up","down","left","right","confirm","cancel","action","jump"] - .controls == []'
    holds '.settings.language == {"default": "en", "values": ["en", "ru"]}'
    holds '["home","library","street","hall","roulette","russian","slots","coin","clover","pyramid",
            "blackjack","shisen","salvo"] - .settings.scene.values == []'
}

test_every_command_has_help_with_an_example() {
    local command
    "$NIGHTOWL" --help >overview
    for command in play watch record verify bless promote info state shot hashes frames find log \
        blame debug diff audit fuzz shrink pack export describe; do
        same "$(grep -c "^  $command " overview)" 1
        exits 0 "$NIGHTOWL" "$command" --help
        says "example: nightowl $command" out
    done
}

test_wrong_usage_is_exit_2() {
    exits 2 "$HEADLESS"
    exits 2 "$HEADLESS" play
    exits 2 "$HEADLESS" verify
    exits 2 "$HEADLESS" verify "$spin" --frobnicate
    says --frobnicate err
    exits 2 "$HEADLESS" verify "$spin" --jobs 0
    exits 2 "$HEADLESS" state "$spin"
    exits 2 "$HEADLESS" state "$spin" --tick 371
    says 'its last is 370'
    exits 2 "$HEADLESS" hashes "$spin" --from 5 --to 4
    exits 2 "$NIGHTOWL" play --set scene=moon
}

test_the_headless_program_links_no_sdl() {
    ldd "$HEADLESS" >libraries
    says_not SDL libraries
}

test_state_is_that_after_the_tick() {
    exits 0 "$HEADLESS" state "$spin/0001" --tick 59
    holds '.wallet.bank == 5000 and .table.roulette.phase == "draft"'
    exits 0 "$HEADLESS" state "$spin/0001" --tick 60
    holds '.wallet.bank == 4650 and .table.roulette.phase == "spin"'
}

test_shot_is_the_captured_frame() {
    exits 0 "$HEADLESS" shot "$spin/0001" --tick 110 -o shot.png
    compare -metric AE shot.png "$spin/captures/fast.png" null: 2>/dev/null || fail 'they differ'
    exits 6 "$HEADLESS" shot "$spin/0001" --tick 110 -o missing/shot.png
}

test_hashes_are_the_recorded_ones() {
    exits 0 "$HEADLESS" hashes "$spin/0001" --from 3 --to 5
    same "$(wc -l <out)" 3
    same "$(head -n 1 out)" "3$(od -An -tx8 --endian=little -j $((8 + 3 * 26)) -N 16 "$spin/0001/hashes.bin")"
    exits 0 "$HEADLESS" hashes "$spin/0001" --from 10 --to 10 --sound
    same "$(cat out)" "10$(od -An -tx8 -w24 --endian=little -j $((8 + 10 * 26)) -N 24 "$spin/0001/hashes.bin")"
}

test_another_cosmetic_seed_changes_frames_and_no_state() {
    "$HEADLESS" hashes "$spin/0001" >own
    "$HEADLESS" hashes "$spin/0001" --cosmetic-seed 1 >other
    same "$(cut -d ' ' -f 1,2 other)" "$(cut -d ' ' -f 1,2 own)"
    ! cmp -s own other || fail 'no frame changed'
}

test_a_full_standard_output_is_exit_6() {
    local status=0
    "$HEADLESS" hashes "$spin/0001" >/dev/full 2>err || status=$?
    same "$status" 6
}

install_copy() {
    mkdir -p moved/bin
    cp "$HEADLESS" moved/bin/game
    cp -r "$BUILD/share" moved/
}

test_packs_are_found_beside_the_program_even_through_a_link() {
    install_copy
    ln -s moved/bin/game link
    exits 0 ./link verify "$spin"
    says_not warning
}

test_a_pack_that_loaded_then_and_is_gone_now_is_exit_3() {
    install_copy
    flip moved/share/nightowl/roulette 500
    exits 3 moved/bin/game verify "$spin"
    says 'share/nightowl/roulette: it is damaged'
    says "asset pack 'roulette'"
}

test_a_damaged_pack_is_found_even_if_no_tick_shows_it() {
    install_copy
    flip moved/share/nightowl/hall 50000
    exits 3 moved/bin/game verify "$spin"
    says 'share/nightowl/hall: it is damaged'
}

test_missing_art_is_recorded_and_blocks_a_paid_spin() {
    install_copy
    rm moved/share/nightowl/roulette
    printf 'set scene roulette\n1 click 301 212\n2 tap confirm\n9 expect wallet.bank == 1000\n' >script.txt
    exits 0 moved/bin/game record script.txt -o blind
    says 'set pack.roulette missing' blind/0001/inputs.txt
    exits 0 "$HEADLESS" verify blind
}

run_tests "$@"
