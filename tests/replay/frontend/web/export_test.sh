#!/usr/bin/env bash
# What `export` refuses to make a page of, and what it replaces. A stand-in serves as the module.
# shellcheck source=tests/fixtures/toy/toy.sh
source "$SOURCE/tests/fixtures/toy/toy.sh"

# A copy of the game, with its pack and a module.
install_toy() {
    mkdir -p bin share
    cp "$TOY" bin/toy
    cp -r "$TOYS/../share/toy" share
    printf '\0asm\1\0\0\0' >share/toy/toy.wasm
    record_lines demo '9 end'
}

test_without_the_module_it_says_what_to_install() {
    record_lines demo '9 end'
    exits 6 "$TOY" export demo -o run.html
    says 'clang-19 lld-19 libclang-rt-19-dev-wasm32 wasi-libc'
    says toy-web
    test ! -e run.html
    rm -r demo
    install_toy
    echo 'not a module' >share/toy/toy.wasm
    exits 6 bin/toy export demo -o run.html
    says 'toy.wasm: it is not WebAssembly'
}

test_a_page_replaces_only_a_page() {
    install_toy
    exits 0 bin/toy export demo -o run.html
    cp run.html first.html
    exits 0 bin/toy export demo -o run.html
    cmp run.html first.html
    exits 0 iconv -f UTF-16 -t UTF-8 -o /dev/null run.html
    printf '<!doctype html>\n<p>mine' >mine.html
    exits 6 bin/toy export demo -o mine.html
    says mine mine.html
    exits 6 bin/toy export demo -o missing/run.html
    same "$(ls -A tmp)" ""
}

test_wrong_requests_are_refused() {
    install_toy
    exits 0 bin/toy export demo -o clip.html --from 2 --to 5
    exits 0 iconv -f UTF-16 -t UTF-8 clip.html
    says 'data-from="2" data-to="5"'
    exits 2 bin/toy export demo -o run.html --to 10
    exits 2 bin/toy export demo -o run.html --scale 2
    exits 3 bin/toy export missing -o run.html
    mv share/toy/ink ink
    exits 3 bin/toy export demo -o run.html
    says "asset pack 'ink'"
    mv ink share/toy
    flip demo/0001/hashes.bin 40
    exits 3 bin/toy export demo -o run.html
    says hashes.bin
    test ! -e run.html
}

run_tests "$@"
