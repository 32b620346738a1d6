#!/usr/bin/env bash
# The window's translations against its sources and its font.
# shellcheck source=tests/support/shell.sh
source "$SOURCE/tests/support/shell.sh"

export LC_ALL=C.UTF-8
player=$SOURCE/tools/player
literal='"(\\.|[^"\\])*"'

# Each file on one line, with literals that the formatter broke made whole.
joined() {
    cat "$@" | sed -Ez 's/"\s*\n\s*"//g; s/\s*\n\s*/ /g'
}

# Writes the files `english` and `russian`, with an entry a line.
read_translations() {
    joined "$player/russian.c" | grep -oP "\{$literal, $literal\}" | grep -oP "$literal" >both
    sed -n '1~2p' both >english
    sed -n '2~2p' both >russian
    test -s russian
}

test_every_text_is_translated_once() {
    read_translations
    joined "$player"/*.c | grep -oP "rp_tr\( ?\K$literal" >asked
    says '"Replays"' asked
    same "$(grep -vxFf english asked)" ''
    same "$(sort english | uniq -d)" ''
}

test_every_translation_is_of_a_text_that_is_said() {
    local files text
    read_translations
    mapfile -t files < <(find "$player" "$SOURCE/replay" -name '*.c' ! -name russian.c)
    joined "${files[@]}" >sources
    while read -r text; do
        grep -qF -e "$text" -e "${text%\"}: " sources || fail "nothing says $text"
    done <english
}

test_a_translation_keeps_the_conversions() {
    read_translations
    same "$(grep -noP '%[^a-z]*[tz]?[a-z]' russian)" "$(grep -noP '%[^a-z]*[tz]?[a-z]' english)"
}

test_the_font_has_every_character() {
    cat "$player"/*.c "$SOURCE/game/game.c" | grep -oP '[^\x00-\x7F]' | sort -u >used
    grep -oP '[^\x00-\x7F]' "$player/font.txt" >drawn
    same "$(grep -vxFf drawn used)" ''
}

run_tests "$@"
