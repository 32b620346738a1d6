#!/usr/bin/env bash
# Demos as they arrive from other people's machines.
# shellcheck source=tests/fixtures/burrow/demos.sh
source "$SOURCE/tests/fixtures/burrow/demos.sh"

# rename_entries ZIP SED-EXPRESSION
rename_entries() {
    local name
    unzip -Z1 "$1" | while IFS= read -r name; do
        printf '@ %s\n@=%s\n@ (comment above this line)\n' "$name" "$(sed "$2" <<<"$name")"
    done | cat - <(echo '@ (zip file comment below this line)') | zipnote -w "$1"
}

# Made on MS-DOS, by its own account: no Unix modes, and no entries for folders.
explorer_zip() {
    zip -qrXD "$@"
    perl -0777 -pi -e 's/PK\x01\x02..(.{32})..../PK\x01\x02\x14\x00$1\x20\x00\x00\x00/gs' "$1"
}

# Sizes come after the data, and each file has a resource fork in a tree of its own.
finder_zip() {
    local file
    touch "$2/.DS_Store"
    find "$2" -type f | while IFS= read -r file; do
        mkdir -p "__MACOSX/${file%/*}"
        printf '\0\5\26\7' >"__MACOSX/${file%/*}/._${file##*/}"
    done
    zip -qr -fd "$1" "$2" __MACOSX
    rm -r __MACOSX
}

# What every command that reads a demo makes of it, without the path's own name.
readings() {
    rm -rf made && mkdir made
    burrow verify "$1" --json - 2>/dev/null | jq -c '.demos[] | del(.path)'
    burrow info "$1" --json | jq -c 'del(.path)'
    burrow state "$1" --tick 19
    burrow hashes "$1"
    burrow diff "$1" one/0001 >/dev/null
    burrow audit "$1" >/dev/null
    burrow shot "$1" --tick 5 -o made/shot.png >/dev/null
    burrow record "$1" -o made/again >/dev/null
    burrow shrink "$1" -o made/least --until 'coins == 1' >/dev/null
    fingerprint made
    burrow pack "$1" -o made/packed.zip >/dev/null
    burrow hashes made/packed.zip
}

# Each path must read as one/0001 does.
read_like_the_original() {
    local path
    readings one/0001 >expected
    says '"result":"ok"' expected
    for path in "$@"; do
        readings "$path" >actual
        cmp expected actual || fail "$path reads differently: $(diff expected actual)"
    done
    left_no_litter
}

test_every_command_reads_a_zip_however_it_was_made() {
    record_demos
    exits 0 burrow pack one/0001 -o packed.zip
    (cd one/0001 && zip -qr ../../bare.zip .)
    (cd two && zip -qr0 ../from-beside.zip ../one/0001)
    zip -qr -fz zip64.zip one

    local cyrillic=$'\x8e\xe8\xa8\xa1\xaa\xa0' # in code page 866
    mkdir "$cyrillic" && cp -r one/0001 "$cyrillic"
    touch "$cyrillic"/{desktop.ini,0001/Thumbs.db}
    explorer_zip explorer.zip "$cyrillic"
    explorer_zip backslashes.zip one
    rename_entries backslashes.zip 's,/,\\,g'
    says 'one\0001\demo.json' backslashes.zip

    mkdir -p 'bug 報告/deep/er' && cp -r one/0001 'bug 報告/deep/er/0001 copy'
    cp one.txt 'bug 報告/script.txt'
    echo 'It crashed.' >'bug 報告/notes.txt'
    finder_zip finder.zip 'bug 報告'
    zip -q twice.zip packed.zip

    read_like_the_original packed.zip bare.zip from-beside.zip zip64.zip explorer.zip \
        backslashes.zip finder.zip twice.zip
}

test_a_zip_of_several_demos_is_searched_and_one_can_be_named() {
    record_demos
    mkdir inbox && zip -qr inbox/ALL.ZIP one two
    exits 0 burrow verify inbox --json -
    holds '[.demos[].path] == (["one/0001", "two/0001", "two/0002"] | map("inbox/ALL.ZIP/" + .))'
    exits 3 burrow info inbox/ALL.ZIP
    says 'it holds 3 demos; name one of them, such as inbox/ALL.ZIP/one/0001'
    exits 0 burrow state inbox/ALL.ZIP/two/0002 --tick 5
    holds '.coins == 1 and .age == 10'
}

test_damage_is_named_by_its_place_in_the_zip() {
    record_demos
    flip one/0001/keyframes.bin 40
    zip -qr bad.zip one
    exits 3 burrow verify bad.zip
    says 'bad.zip/one/0001/keyframes.bin'
    says_not "$TMPDIR"
    head -c 500 bad.zip >cut.zip
    exits 3 burrow verify cut.zip
    says 'cut.zip: it is not a zip, or it is cut short'
    zip -qr -P secret locked.zip two
    exits 3 burrow verify locked.zip
    says 'without a password'
    left_no_litter
}

test_a_golden_in_a_zip_is_still_checked_against_its_script() {
    record_demos
    cp one.txt one/script.txt
    zip -qr good.zip one
    exits 0 burrow verify good.zip
    sed -i 's/^5 tap/6 tap/' one/script.txt
    zip -qr stale.zip one
    ! burrow verify stale.zip &>all || fail "a stale golden passed"
    says script.txt
    rm -r one/0001
    zip -qr unblessed.zip one two
    exits 3 burrow verify unblessed.zip
}

test_pack_writes_only_the_demos_own_files() {
    record_demos
    mkdir -p "$HOME/secret-name" && cp -r one/0001 "$HOME/secret-name"
    echo secret | tee "$HOME"/secret-name/0001/{notes.txt,snapshots/notes} >/dev/null
    exits 0 burrow pack "$HOME/secret-name" -o report.zip
    same "$(unzip -Z1 report.zip | sort)" "$(cd one && find 0001 -type f | sort)"
    unzip -p report.zip | cat - report.zip >bytes
    says_not secret bytes
    says_not "$HOME" bytes
    exits 0 burrow pack one/0001 -o clean.zip
    cmp report.zip clean.zip
}

test_a_windows_checkout_changes_nothing() {
    record_demos
    git init -q origin && cp -r one/0001 origin
    git -C origin add . && git -C origin -c user.name=test -c user.email=test commit -qm Add
    git clone -q -c core.autocrlf=true origin checkout
    [[ $(grep -l $'\r$' checkout/0001/{inputs.txt,demo.json} | wc -l) == 2 ]] ||
        fail "the checkout has no CRLF"
    read_like_the_original checkout/0001
}

test_a_path_may_have_any_letters() {
    record_demos
    local folder="a b/Ошибка/報告 עברית/%s 'q' \$x: é"
    mkdir -p "$folder/tmp" && cp -r one/0001 "$folder"
    zip -qr "$folder/отчёт 1.zip" one
    TMPDIR="$PWD/$folder/tmp" read_like_the_original "$folder/0001" "$folder/отчёт 1.zip"
}

# Each name would land in this test's own folder.
test_no_name_in_a_zip_reaches_outside() {
    record_demos
    local name
    for name in '../../../' 'a/../../../../' "..\\\\..\\\\..\\\\" "$PWD/"; do
        rm -f slip.zip && zip -qrD slip.zip one
        rename_entries slip.zip "s,one/0001/version.txt,${name}version.txt,"
        exits 3 burrow verify slip.zip
        says 'leads outside the zip'
        same "$(find . -name version.txt -not -path './one/*' -not -path './two/*')" ""
    done
    left_no_litter
}

test_no_link_is_followed() {
    record_demos
    local name
    for name in demo.json inputs.txt hashes.bin keyframes.bin trace.bin profile-before \
        profile-after snapshots/pantry snapshots; do
        rm -rf linked linked.zip && cp -r one/0001 linked && rm -r "linked/$name"
        ln -s "$PWD/one/0001/$name" "linked/$name"
        exits 3 burrow verify linked
        says "linked/$name: it is a symbolic link"
        exits 3 burrow pack linked -o linked.zip
        zip -qry linked.zip linked
        exits 3 burrow verify linked.zip
    done
    echo private >private.txt
    ln -sf "$PWD/private.txt" one/0001/version.txt
    exits 0 burrow info one/0001
    says_not private
    exits 0 burrow pack one/0001 -o report.zip
    unzip -p report.zip >bytes
    says_not private bytes
}

run_tests "$@"
