#!/usr/bin/env bash
# The Windows programs beside the Linux ones, which are $LINUX.
# shellcheck source=tests/fixtures/toy/toy.sh
source "$SOURCE/tests/fixtures/toy/toy.sh"

# unpack FOLDER: the zip, as a player would have it. Sets $HEADLESS.
unpack() {
    unzip -q "$BUILD"/nightowl-*-windows-x64.zip -d "$1"
    ln -s "$SOURCE/tests/support/under-wine.sh" "$1/nightowl-headless"
    HEADLESS=$PWD/$1/nightowl-headless
}

test_the_goldens_verify_from_the_zip_in_any_folder() {
    unpack 'Мои игры (new)'
    exits 0 "$HEADLESS" verify "$SOURCE/goldens" --json -
    holds 'all(.demos[]; .result == "ok" and .channels == ["state", "moment", "frame", "sound"])'
    same "$(jq '.demos | length' out)" "$(find "$SOURCE/goldens" -name demo.json | wc -l)"
}

test_the_programs_need_only_windows_and_describe_themselves() {
    unpack game
    x86_64-w64-mingw32-objdump -p game/nightowl.exe >window.txt
    x86_64-w64-mingw32-objdump -p game/nightowl-headless.exe >console.txt
    says '(Windows GUI)' window.txt
    says '(Windows CUI)' console.txt
    same "$(sed -n 's/.*DLL Name: //p' window.txt console.txt | grep -viE \
        '^(kernel32|ntdll|msvcrt|advapi32|user32|gdi32|imm32|ole32|oleaut32|setupapi|shell32|version|winmm)\.dll$')" ''
    x86_64-w64-mingw32-windres -i game/nightowl.exe -O rc >all
    says "\"ProductVersion\", \"$("$HEADLESS" --version | cut -d' ' -f2)\""
    says 'Type: icon'
    says PerMonitorV2 game/nightowl.exe
}

test_what_windows_records_is_byte_for_byte_what_linux_does() {
    local script=$SOURCE/goldens/slots-win/script.txt
    exits 0 "$HEADLESS" record "$script" -o windows
    exits 0 "$LINUX" record "$script" -o linux
    same "$(fingerprint windows)" "$(fingerprint linux)"
    "$HEADLESS" frames linux --to 3 | cmp - <("$LINUX" frames linux --to 3)
}

test_paths_may_be_long_and_have_backslashes_and_any_letters() {
    local deep
    deep=$(printf 'папка номер 日本 %02d/' {1..24})
    printf '%s\n' '5 tap earn' '5 capture paid' '9 end' >'сценарий.txt'
    exits 0 "$TOY" record 'сценарий.txt' -o "${deep//\//\\}run"
    exits 0 "$TOY" pack "Z:${PWD//\//\\}\\tmp\\..\\${deep//\//\\}run\\" -o "${deep}отчёт.zip"
    exits 0 "$TOY" verify "\\\\?\\Z:${PWD//\//\\}\\${deep//\//\\}отчёт.zip" --json "${deep}итог.json"
    holds ".demos[0].path == \"Z:$PWD/${deep}отчёт.zip/0001\"" "${deep}итог.json"
    exits 6 "$TOY" shot "${deep}run" --tick 1 -o 'a:b:c.png'
    says 'Windows does not allow such a name'
}

test_a_page_is_exported_from_the_zip() {
    unpack game
    exits 0 "$HEADLESS" export "$SOURCE/goldens/slots-win/0001" -o 'страница.html'
    exits 0 iconv -f UTF-16 -t UTF-8 'страница.html'
    says verdict
}

test_fuzz_and_shrink_find_what_they_do_on_linux() {
    exits 1 with invariant fuzz -o found --seed 1 --ticks 3000
    says 'every shift has one payslip'
    record_lines long '3 tap left' '5 tap earn' '9 tap right' '20 end'
    exits 0 "$TOY" shrink long -o small --until 'player.bank > 0'
    same "$(events small/0001)" 'press earn'
}

test_demos_are_searched_logged_promoted_and_compared() {
    record_lines 'мой день' '5 tap earn' '9 end'
    exits 0 "$TOY" find 'мой день' --where 'shifts == 1'
    same "$(cat out)" 'мой день/0001 5'
    exits 0 "$TOY" log 'мой день' shifts
    same "$(cat out)" $'tick,shifts\n0,0\n5,1'
    exits 0 "$TOY" promote 'мой день/0001' -o case
    exits 0 "$TOY" diff 'мой день/0001' case/0001
    record_lines later '6 tap earn' '9 end'
    exits 1 "$TOY" diff later/0001 case/0001
    says 'tick 5'
}

test_what_needs_linux_says_so() {
    record_lines plain '5 tap earn'
    exits 6 "$TOY" debug plain --tick 1
    says 'debug needs Linux'
    exits 6 "$TOY" blame plain player.bank --tick 5
    says 'blame needs Linux'
    exits 6 "$BUILD/bin/reprise-sdl" verify plain -- game.exe
    says 'reprise-sdl needs Linux'
}

test_a_crash_has_its_stack() {
    record_lines plain '5 tap earn'
    exits 5 with crash verify plain
    says 'the game crashed (Aborted)'
    local address
    address=$(grep -oP -m1 'toy_first.exe\+\K0x[0-9a-f]+' all)
    x86_64-w64-mingw32-addr2line -fie "$TOY.exe" "$address" >all
    says break_on_earning
}

# has_processes COUNT DEMO
has_processes() {
    (($(pgrep -fc "toy_first.exe.* verify $2") == $1))
}

test_a_worker_ends_with_its_parent() {
    local name=plain-$BASHPID
    record_lines "$name" '5 tap earn'
    TOY_FAULT=hang "$TOY" verify "$name" --timeout 60 >out 2>err &
    eventually has_processes 3 "$name"
    kill -KILL $!
    eventually has_processes 0 "$name"
}

test_an_older_build_shows_what_was_expected() {
    mkdir 'old build'
    cp -r "$TOYS/../share" "$TOY.exe" 'old build'
    record_lines 'my case' '5 tap earn' '9 end'
    TOY_FAULT_ONLY_IN=fixtures exits 1 with rule verify 'my case' --reference 'old build\toy_first'
    says 'player.bank'
}

test_video_is_fed_to_ffmpeg() {
    local demo=$SOURCE/goldens/slots-win/0001
    exits 6 "$HEADLESS" export "$demo" --to 20 -o film.mp4
    says 'not on the PATH'
    export WINEPATH=Z:$BUILD/tests
    exits 0 "$HEADLESS" export "$demo" --to 20 -o 'мой фильм.mp4'
    says "/мой фильм.mp4." 'мой фильм.mp4'
    mkdir bin
    printf '#!/bin/sh\ncat <&4 >sound &\ncat <&3 >pictures\nwait\n' >bin/ffmpeg
    chmod +x bin/ffmpeg
    PATH=$PWD/bin:$PATH exits 0 "$LINUX" export "$demo" --to 20 -o linux.mp4
    same "$(stat -c %s feed-0)" $((21 * 640 * 360 * 3))
    cmp feed-0 pictures
    cmp feed-1 sound

    FFMPEG_FAULT='no such codec' exits 6 "$HEADLESS" export "$demo" --to 20 -o film.mp4
    says 'ffmpeg failed: no such codec'
    FFMPEG_FAULT=quits exits 6 "$HEADLESS" export "$demo" --to 20 -o film.mp4
    says 'ffmpeg stopped reading'
    same "$(echo film.*)" 'film.*'
}

test_a_console_gets_colour_and_progress_and_a_file_does_not() {
    record_lines 'демо' '5 tap earn'
    TOY_FAULT=hang exits 5 script -qec "$TOY verify демо --timeout 1" /dev/null </dev/null
    # Wine's console draws each character by itself, and passes the colours on as text.
    sed -E 's/\x1b\[(\?25[lh]|K|1C)//g' out | tr -d '\r\n' >all
    says 'verifying:'
    says '[31mcrashed'
    says 'демо'
    exits 0 "$TOY" verify 'демо'
    says_not $'\e'
    says_not $'\r'
}

run_tests "$@"
