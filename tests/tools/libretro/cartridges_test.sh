#!/usr/bin/env bash
# reprise-libretro on Debian's Gambatte, mGBA and Nestopia, with programs that are written here.
# Heavy: it needs emulators.
# shellcheck source=tests/support/shell.sh
source "$SOURCE/tests/support/shell.sh"

unpacked=$SOURCE/build/cores
[[ -d $unpacked ]] || fail "tools/test --all fetches the emulators that this needs"

# Emulators leak as they are unloaded. The tests on our own cores look for our leaks.
export ASAN_OPTIONS=detect_leaks=0

# use CORE CONTENT
use() {
    core=$(echo "$unpacked"/usr/lib/*/libretro/"$1"_libretro.so)
    content=$2
}

retro() {
    "$BUILD/bin/reprise-libretro" --core "$core" --content "$content" "$@"
}

# put OFFSET BYTE...: writes them, in hex, into the content.
put() {
    printf '%b' "$(printf '\\x%s' "${@:2}")" |
        dd of="$content" bs=1 seek=$(($1)) conv=notrunc status=none
}

# plays LINE...: on the profile mine/, its checks hold, and what it records in run/ verifies.
plays() {
    printf '%s\n' "$@" >script.txt
    rm -rf run
    exits 0 retro record script.txt -o run --profile mine
    exits 0 retro verify run
}

# A Game Boy cartridge with a battery and a clock. It counts its starts in its save RAM, and shows
# them at 0xc000 and the clock's seconds at 0xc001. The screen is off while A is down, which puts
# Gambatte's frames out of step with its samples.
game_boy() {
    truncate -s 32768 "$content"
    put 0x100 00 c3 50 01 ce ed 66 66 # jp 0x150, and the four bytes that mGBA knows the kind by
    put 0x147 10 00 02                # MBC3 with a clock, and 8 KiB of RAM
    local code=(
        3e 0a ea 00 00          # enable the RAM
        21 00 a0 34 7e ea 00 c0 # add one to its first byte, and show that
        3e 08 ea 00 40          # select the seconds
        af ea 00 60 3c ea 00 60 # again: latch the clock
        7e ea 01 c0             # show the seconds
        3e 10 e0 00 f0 00 0f    # read A into the top bit
        e6 80 e0 40             # switch the screen by it
        fa 02 c0 3c ea 02 c0    # count rounds at 0xc002
        01 00 06 0b 78 b1 20 fb # wait for over half a frame
        18 d8                   # go to again
    )
    put 0x150 "${code[@]}"
}

# with_game_boy CORE OFFSET SECONDS: where 0xc000 is among the bytes, and what a new clock shows.
# Save RAM starts as 255.
with_game_boy() {
    use "$1" game.gb
    game_boy
    # At 59.7275 frames a second, the eleventh second begins on frame 598, and at 60 on frame 600.
    plays 'set date 2030-01-01' "60 expect bytes[$2] == 0" {100..190..10}' tap a' \
        "596 expect bytes[$(($2 + 1))] == $(($3 + 9))" "599 expect bytes[$(($2 + 1))] == $(($3 + 10))" \
        {602..626..4}' tap a' '630 end'
    exits 0 "$BUILD/tests/seek-core" "$core" "$content" - run/0001 629 615 620
    plays 'set date 2030-01-01' 'set time-of-day 30' \
        "10 expect bytes[$2] == 1 and bytes[$(($2 + 1))] == $(($3 + 30))" '11 tap reset' \
        "20 expect bytes[$2] == 2"
}

test_gambatte() {
    with_game_boy gambatte 0 0
}

# Its clock starts from bytes of 255 too: 255 seconds, one second before 1970.
test_mgba_as_a_game_boy() {
    with_game_boy mgba 8192 $(((255 + 1) % 60))
}

# It counts its starts in its save RAM, and shows them at 0x3000000 and its buttons at 0x2000000.
test_mgba_shows_its_ram_and_keeps_its_save() {
    use mgba game.gba
    truncate -s 1024 "$content"
    put 0 2e 00 00 ea # b 0xc0
    put 0xb2 96
    local code=(
        0e 04 a0 e3 00 10 d0 e5 01 10 81 e2 00 10 c0 e5 # add one to the byte at 0xe000000
        03 04 a0 e3 00 10 c0 e5                         # show it
        01 03 a0 e3 02 24 a0 e3                         # r0 = 0x4000000, r2 = 0x2000000
        30 11 d0 e5 00 10 c2 e5 fc ff ff ea             # copy the buttons, for ever
    )
    put 0xc0 "${code[@]}"
    exits 0 retro --memory-map
    says 'bytes[0] to bytes[32767]: from 0x3000000'
    plays '5 expect bytes[0] == 0 and bytes[32768] == 255' '6 tap a' \
        '6 expect bytes[32768] == 254' '30 end'
    plays '5 expect bytes[0] == 1' '30 end'
    exits 0 "$BUILD/tests/seek-core" "$core" "$content" - run/0001 30 2 20
}

# It counts its starts in its save RAM and shows them at 0. Then it shows the first bit of each port
# at 1 and 2, and adds the first to 3.
nes() {
    use nestopia game.nes
    truncate -s $((16 + 16384 + 8192)) "$content"
    put 0 4e 45 53 1a 01 01 02
    local code=(
        ee 00 60 ad 00 60 85 00       # add one to the byte at 0x6000, and show it
        a9 01 8d 16 40 4a 8d 16 40    # again: latch the pads
        ad 17 40 29 11 85 02          # the second's A, or a Zapper's trigger
        ad 16 40 29 01 85 01          # the first's A
        18 65 03 85 03 4c 08 80       # add it up, and go to again
    )
    put 16 "${code[@]}"
    put $((16 + 0x3ffc)) 00 80
}

test_nestopia_has_two_players_a_zapper_and_a_battery() {
    nes
    plays '5 expect bytes[0] == 1' '6 tap p2-a' '6 expect bytes[1] == 0 and bytes[2] == 1' \
        '8 tap reset' '10 expect bytes[0] == 2'
    plays 'set port2 zapper' '5 expect bytes[0] == 3 and bytes[2] == 0' '6 point 50 50' \
        '6 press pointer' '7 expect bytes[2] == 16'
}

test_a_seek_lands_on_the_recording_in_spite_of_nestopias_turbo() {
    nes
    plays '610 press x' '630 end'
    exits 0 "$BUILD/tests/seek-core" "$core" "$content" - run/0001 629 620 610 611 612
}

run_tests "$@"
