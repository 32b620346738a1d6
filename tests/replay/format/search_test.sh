#!/usr/bin/env bash
# Nothing below a path is passed over.
# shellcheck source=tests/fixtures/toy/toy.sh
source "$SOURCE/tests/fixtures/toy/toy.sh"

corpus() {
    golden corpus/good '9 end'
    golden corpus/case '3 tap open' '5 tap earn' '5 capture paid' '7 tap save' '9 end'
}

# The corpus fails with this code, by `verify` and as CTest has it.
fails() {
    exits "$1" "$TOY" verify corpus --json - --junit junit.xml
    holds '[.demos[] | select(.result != "ok")] != []'
    says "$2"
    says_not 'failures="0" errors="0"' junit.xml
    mkdir -p project
    cat >project/CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.25)
project(Corpus NONE)
include("$SOURCE/tools/cmake/RepriseGoldens.cmake")
add_executable(toy IMPORTED)
set_target_properties(toy PROPERTIES IMPORTED_LOCATION "$TOY")
enable_testing()
reprise_add_goldens(toy "$PWD/corpus")
END
    exits 0 cmake -S project -B project/build -G Ninja
    exits 8 ctest --test-dir project/build --output-on-failure
    says "$2"
}

test_a_case_behind_a_link_is_checked_once() {
    corpus
    mv corpus/case elsewhere
    ln -s ../elsewhere corpus/linked
    ln -s ../corpus elsewhere/back
    exits 0 "$TOY" verify corpus --json -
    holds '[.demos[].path] == ["corpus/good/0001", "corpus/linked/0001", "corpus/linked/0002"]'
    TOY_FAULT=rule fails 1 'player.bank expected 50'
    rm -r elsewhere
    fails 3 'corpus/linked: '
}

test_a_deleted_or_misnamed_script() {
    local name
    corpus
    mv corpus/case/script.txt script.txt
    fails 3 'corpus/case/script.txt: it is missing'
    exits 3 "$TOY" audit corpus
    exits 3 "$TOY" bless corpus
    (cd corpus && zip -qr ../corpus.zip .)
    exits 3 "$TOY" verify corpus.zip
    exits 0 "$TOY" verify corpus/case/0001
    rm -r corpus/case/*
    for name in Script.txt script.txt.txt SCRIPT.TXT; do
        cp script.txt "corpus/case/$name"
        fails 3 "corpus/case/$name: a case's script is run only if it is named script.txt"
        rm "corpus/case/$name"
    done
}

test_a_script_that_has_lost_a_check() {
    golden corpus/case '5 tap earn' '5 expect lives == 3' '5 expect luck == 0'
    sed -i '$d' corpus/case/script.txt
    fails 3 'it has 1 of the 2 checks'
    exits 0 "$TOY" bless corpus
    exits 0 "$TOY" verify corpus
}

test_a_script_inside_a_plain_demo() {
    corpus
    cp -r corpus/good/0001 corpus/plain
    echo '5 expect luck == 1' >corpus/plain/script.txt
    fails 3 'corpus/plain/script.txt: it lies within a demo'
    exits 0 "$TOY" info corpus/plain
    exits 0 "$TOY" pack corpus/plain -o plain.zip
}

test_a_folder_with_only_captures() {
    corpus
    rm -r corpus/case/{000?,*.txt}
    fails 3 'corpus/case/captures: there is no script.txt and no demo'
}

test_what_record_leaves_is_no_golden_case() {
    record_lines run '5 capture shown'
    cp lines.txt run/script.txt.bak
    exits 3 "$TOY" verify run
    rm run/script.txt.bak
    exits 0 "$TOY" verify run
}

test_a_zip_beside_a_demo_inside_a_zip() {
    corpus
    tell rule wrong
    record_lines outer '9 end'
    exits 0 "$TOY" pack wrong -o outer/inner.zip
    (cd outer && zip -qr ../corpus/outer.zip .)
    fails 1 'corpus/outer.zip/inner.zip/0001'
    exits 0 "$TOY" info corpus/outer.zip/inner.zip --json
    holds '.ticks == 1301'
    exits 0 "$TOY" info corpus/outer.zip --json
    holds '.ticks == 10'
    mv corpus/outer.zip corpus/outer.zip.txt
    fails 1 'corpus/outer.zip.txt/inner.zip/0001'
}

test_every_mark_is_listed() {
    seq -f '%g mark' 2000 >marks.txt
    exits 0 "$TOY" record marks.txt -o marked
    exits 0 "$TOY" info marked --json
    holds '.marks == [range(1; 2001)]'
    exits 0 "$TOY" info marked
    same "$(sed -n '/^marks/,/^trace/p' out | grep -oE '[0-9]+' | xargs)" "$(seq 2000 | xargs)"
}

# How many ticks the last command ran and drew.
work_done() {
    grep -cE '^(run|drawn) by' err
}

# damage HOW FILE OTHER
damage() {
    case $1 in
    deleted) rm "$2" ;;
    renamed) mv "$2" "$2.bak" ;;
    capitalised) mv "$2" "$(dirname "$2")/$(basename "$2" | tr '[:lower:]' '[:upper:]')" ;;
    linked) mv "$2" linked.tmp && ln -s "$PWD/linked.tmp" "$2" ;;
    truncated) truncate -s $((RANDOM % $(stat -c %s "$2"))) "$2" ;;
    swapped) mv "$2" swapped.tmp && mv "$3" "$2" && mv swapped.tmp "$3" ;;
    esac
}

test_a_damaged_corpus_never_passes_with_fewer_checks() {
    local files file other how whole passed=0 failed=0
    corpus
    record_lines corpus/plain '2 tap open' '4 end'
    exits 0 "$TOY" pack corpus/good -o corpus/report.zip
    mv corpus whole
    export TOY_TALLY=1
    exits 0 "$TOY" verify whole --jobs 1
    whole=$(work_done)
    mapfile -t files < <(cd whole && find . -type f | LC_ALL=C sort)
    RANDOM=15
    for file in "${files[@]}"; do
        for how in deleted renamed capitalised linked truncated swapped; do
            other=${files[RANDOM % ${#files[@]}]}
            # Nothing can tell that a zip, which is a whole case, was ever there.
            [[ $how$file != deleted*.zip && $other != "$file" ]] || continue
            rm -rf corpus linked.tmp && cp -r whole corpus
            damage $how "corpus/$file" "corpus/$other"
            if "$TOY" verify corpus --jobs 1 >out 2>err; then
                (($(work_done) >= whole)) || fail "$file, $how ($other), passes with less checked"
                passed=$((passed + 1))
            else
                failed=$((failed + 1))
            fi
        done
    done
    ((passed > 10 && failed > 150)) || fail "$passed passed and $failed failed"
}

test_a_path_that_is_too_long_is_not_cut_to_another() {
    record_lines run '5 end'
    exits 3 "$TOY" verify "run/$(printf './%.0s' {1..1100})missing"
    says '1 damaged'
}

run_tests "$@"
