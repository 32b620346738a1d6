#!/usr/bin/env bash
# What `cmake --install` gives a player. tools/package-check covers the packages and the library.
# Heavy: it needs groff.
# shellcheck source=tests/support/shell.sh
source "$SOURCE/tests/support/shell.sh"

install_game() {
    exits 0 cmake --install "$BUILD" --component game --prefix "$PWD/prefix"
}

commands() {
    "$1" --help | sed -n 's/^  \([a-z]\+\) .*/\1/p'
}

options() {
    "$1" "$2" --help | sed -n 's/^  \(-[-a-z]\+\).*/\1/p'
}

# offers WORD...: the completions of the last word, which is split at "=" as bash does.
offers() {
    local function
    # shellcheck source=/dev/null
    source "prefix/share/bash-completion/completions/$1"
    function=$(complete -p "$1" | cut -d ' ' -f 3)
    # shellcheck disable=SC2317 # the completion calls it
    compopt() { echo -n "($2)"; }
    # shellcheck disable=SC2034 # the completion reads them
    COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
    "$function"
    echo "${COMPREPLY[*]}"
}

test_a_moved_install_uses_its_own_packs() {
    install_game
    mv prefix 'new place'
    ln -s "$PWD/new place/bin/nightowl-headless" link
    printf 'set scene coin\n30 end\n' >script.txt
    exits 0 "$HEADLESS" record script.txt -o demo
    exits 0 ./link verify demo
    same "$(cat err)" ""
    same "$(fingerprint 'new place/share/nightowl')" "$(fingerprint "$BUILD/share/nightowl")"
    rm 'new place/share/nightowl/coin'
    exits 3 ./link verify demo
    says 'new place/share/nightowl/coin'
}

test_the_desktop_entry_names_what_is_installed() {
    install_game
    local entry=prefix/share/applications/nightowl.desktop
    test -x "prefix/bin/$(sed -n '/^Exec=/{s///p;q}' "$entry")"
    test -s "prefix/share/icons/hicolor/scalable/apps/$(sed -n 's/^Icon=//p' "$entry").svg"
}

test_the_manual_has_every_word_of_every_help() {
    install_game
    local program command
    for program in "$NIGHTOWL" "$HEADLESS"; do
        exits 0 groff -man -ww -Tascii -P-cbou -rLL=400n "prefix/share/man/man6/${program##*/}.6"
        same "$(cat err)" ""
        tr -s ' \n' ' ' <out >manual
        for command in $(commands "$program"); do
            says "$("$program" "$command" --help | tr -d '`' | tr -s ' \n' ' ' |
                sed 's/^usage: [^ ]*//; s/ example: / Example: /')" manual
        done
        says 'language en, ru (default: en)' manual
        says '3 bad input 4 unfinished recording' manual
    done
}

test_completion_knows_every_command_and_option() {
    install_game
    local program command
    for program in "$NIGHTOWL" "$HEADLESS"; do
        same "$(offers "${program##*/}" '')" "$(commands "$program" | sort | xargs)"
        for command in $(commands "$program"); do
            same "$(offers "${program##*/}" "$command" -)" \
                "$(options "$program" "$command" | sort | paste -sd ' ')"
        done
    done
}

test_completion_of_values() {
    install_game
    same "$(offers nightowl help ver)" verify
    same "$(offers nightowl --v)" --version
    same "$(offers nightowl --seed 4 --prof)" --profile
    same "$(offers nightowl --set lang)" '(nospace)language='
    same "$(offers nightowl play --set language =)" 'en ru'
    same "$(offers nightowl fuzz --set = scene = rou)" roulette
    same "$(offers nightowl play --set language = ru --see)" --seed
    same "$(offers nightowl verify gol)" '(default)'
    same "$(offers nightowl verify --report '')" '(dirnames)'
    same "$(offers nightowl verify --json = '')" '(default)'
    same "$(offers nightowl verify --jobs '')" ''
    same "$(offers nightowl info --json --h)" --help
    same "$(offers nightowl nonsense -)" ''
}

run_tests "$@"
