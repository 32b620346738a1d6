#!/usr/bin/env bash
# Many controls, typed text and the wheel, through scripts, logs and the commands that read them.
# shellcheck source=tests/support/shell.sh
source "$SOURCE/tests/support/shell.sh"
TYPIST=$BUILD/tests/typist

# refused LINE WORDS: LINE is a format of printf.
refused() {
    # shellcheck disable=SC2059
    printf "0 tap lock\n$1\n" >bad.txt
    exits 3 "$TYPIST" record bad.txt -o bad
    says "bad.txt:2: "
    says "$2"
}

test_every_control_is_held_pressed_and_released_across_keyframes_and_saves() {
    cat >script.txt <<'END'
0 press key_63
0 press key_64
0 press KEY_383
0 tap key_200
0 axis axis_31 -7
0 expect held == 510 and pressed == 710 and released == 200 and last_axis == -7
1 expect held == 510 and pressed == 0 and released == 0
2 release key_64
2 tap -
2 tap " # an alias, and no string
2 expect held == 446 and pressed == 7 and released == 71
700 tap save
701 expect held == 446 and last_axis == -7
END
    exits 0 "$TYPIST" record script.txt -o demos
    says "2 press minus" demos/0001/inputs.txt
    says "0 press key_383" demos/0002/inputs.txt
    exits 0 "$TYPIST" verify demos
    exits 0 "$TYPIST" state demos/0001 --tick 650
    holds '.held == 446 and .last_axis == -7'
}

test_an_unknown_control_among_many_is_answered_with_the_nearest() {
    refused '1 tap pionter' "lists all 384, and the nearest are pointer, "
    refused '1 tap KEY383' "the nearest are key_383, "
    (($(wc -c <err) < 200)) || fail "too long: $(cat err)"
}

test_text_and_the_wheel_reach_the_game_and_come_back_from_the_log() {
    cat >script.txt <<'END'
1 text "a #\"\\Ж€😀" # a "comment"
1 expect typed == 8 and line[0] == 97 and line[1] == 32 and line[2] == 35 and line[3] == 34
1 expect line[4] == 92 and line[5] == 1046 and line[6] == 8364 and line[7] == 128512
2 wheel 3
2 wheel -5
2 TEXT	"\u{a0}\u{202E}\u{41}“"
3 expect wheel == -2 and line[4] == 160 and line[5] == 8238 and line[6] == 65 and line[7] == 8220
END
    cat >expected.txt <<'END'
1 text "a"
1 text " "
1 text "#"
1 text "\""
1 text "\\"
1 text "Ж"
1 text "€"
1 text "😀"
2 wheel 3
2 wheel -5
2 text "\u{A0}"
2 text "\u{202E}"
2 text "A"
2 text "“"
3 end
END
    exits 0 "$TYPIST" record script.txt -o demos
    same "$(grep '^[0-9]' demos/0001/inputs.txt)" "$(cat expected.txt)"
    exits 0 "$TYPIST" record demos/0001/inputs.txt -o again
    same "$(fingerprint again)" "$(fingerprint demos)"

    sed -i '/^1 text " "/d; s/^1 text "a"/1 text "\\u{61} "/; s/$/\r/' again/0001/inputs.txt
    exits 0 "$TYPIST" verify demos again
    sed -i 's/text "#"/text "+"/' again/0001/inputs.txt
    sed -i 's/wheel 3/wheel 4/' demos/0001/inputs.txt
    exits 3 "$TYPIST" verify again
    exits 3 "$TYPIST" verify demos
}

test_text_as_people_mistype_it_is_refused_with_the_cause() {
    refused '1 text hello' "opening quote is missing"
    refused "1 text 'hello'" "opening quote is missing"
    refused '1 text' "'TICK text \"STRING\"'"
    refused '1 text  # what?' "opening quote is missing"
    refused '1 text “hello”' "opening quote is a curly one"
    refused '1 text «да»' "opening quote is a curly one"
    refused '1 text "hello”' "closing quote is a curly one"
    refused '1 text "hello # there' "closing quote is missing"
    refused '1 text "say "hi""' 'a quote in text is written \"'
    refused '1 text ""' "the text is empty"
    refused '1 text "C:\\games"' 'a backslash in text is written'
    refused "1 text \"cut\\\\" 'a backslash in text is written'
    refused '1 text "a\\n"' 'Return and Tab are controls'
    refused '1 text "a\tb"' "control character U+0009"
    refused '1 text "\\u{0}"' "control character U+0000"
    refused '1 text "\\u{85}"' "control character U+0085"
    refused '1 text "\\u{D800}"' "U+D800 is not a character"
    refused '1 text "\\u{110000}"' "U+110000 is not a character"
    refused '1 text "\\u20AC"' 'as in \u{20AC}'
    refused '1 text "caf\xE9"' "save the file as UTF-8"
    refused '1 text "a\xC2\xA0b"' "no-break space"
    refused '1 text "%01025d"' "limit of 1024 events in a tick"
    refused '0 text "%01023d"' "limit of 1024 events in a tick"
    refused '1 wheel up' "'up' is not a whole number"
    refused '1 wheel 32768' "from -32768 to 32767"

    printf '1\xC2\xA0text\xC2\xA0"%01024d"\xC2\xA0\n1 expect typed == 1024\n' 0 >longest.txt
    exits 0 "$TYPIST" record longest.txt -o longest
}

test_the_verdict_promote_shrink_and_pack_know_text() {
    printf '3 wheel 2\n4 tap key_300\n5 text "<b>\\"#1"\n6 text "%0200d"\n9 end\n' 0 >script.txt
    exits 0 "$TYPIST" record script.txt -o demos
    exits 1 env DEAF=1 "$TYPIST" verify demos --report report
    says '4 release key_300; 5 text "<b>\"#1"'
    ! grep -rqF '<b>\' report || fail "typed text became markup"

    exits 0 "$TYPIST" promote demos/0001 -o promoted
    says 'text "<b>\"#1"' promoted/script.txt
    same "$(grep '^[0-9].* \(text\|wheel\) ' promoted/0001/inputs.txt)" \
        "$(grep '^[0-9].* \(text\|wheel\) ' demos/0001/inputs.txt)"

    exits 0 "$TYPIST" shrink demos/0001 --until 'line[*] == 35 and wheel == 2' -o least
    same "$(sed -n 's/^[0-9]* //p' least/0001/inputs.txt | grep -v '^language\|^set' | xargs -d '\n')" 'wheel 2 text "#" end'
}

test_pack_says_when_a_demo_holds_text() {
    printf '1 text "secret"\n2 tap save\n4 wheel 1\n' >script.txt
    exits 0 "$TYPIST" record script.txt -o demos
    exits 0 "$TYPIST" pack demos -o both.zip
    says "1 demo holds typed text"
    exits 0 "$TYPIST" pack demos/0002 -o second.zip
    says_not "text"
}

test_fuzz_types_and_turns_the_wheel() {
    exits 0 "$TYPIST" fuzz -o found --seed 1 --jobs 1 --ticks 200000 \
        --until 'typed > 2 and wheel < 0 and held > 63'
    exits 0 "$TYPIST" verify found
}

run_tests "$@"
