# shellcheck shell=bash
# Sourced by the tests that run the test game.
# shellcheck source=tests/support/shell.sh
source "$SOURCE/tests/support/shell.sh"

TOYS=$BUILD/tests/toy/bin
TOY=$TOYS/toy_first
ulimit -c 0

# with FAULT ARGUMENT...: runs the game with that fault planted.
with() {
    TOY_FAULT=$1 "$TOY" "${@:2}"
}

# as VARIANT ARGUMENT...: runs the game with that descriptor.
as() {
    TOY_VARIANT=$1 "$TOY" "${@:2}"
}

# A walk with `earn`, where every fault shows, on tick 700. Keyframes fall on 0, 600, 1200 and 1300.
story() {
    printf '%s\n' 'seed 5' '10 press right' '40 release right' '690 tap left' '700 tap earn' \
        '1300 end'
}

# tell FAULT FOLDER [OPTION]...: records the story, as FOLDER/0001.
tell() {
    story >story.txt
    exits 0 with "$1" record story.txt -o "${@:2}"
}

# record_lines FOLDER LINE...
record_lines() {
    printf '%s\n' "${@:2}" >lines.txt
    exits 0 "$TOY" record lines.txt -o "$1"
}

# golden FOLDER LINE...: a blessed case with that script.
golden() {
    mkdir -p "$1"
    printf '%s\n' "${@:2}" >"$1/script.txt"
    exits 0 "$TOY" bless "$1"
}

# unfinished FOLDER: the story, cut short by a crash on tick 700.
unfinished() {
    story >story.txt
    exits 5 with crash record story.txt -o "$1"
}
