#!/usr/bin/env bash
# bless --reseed.
# shellcheck source=tests/fixtures/toy/toy.sh
source "$SOURCE/tests/fixtures/toy/toy.sh"

LINES=('1 tap earn' '2 tap earn' '2 expect rolls[0] == 6 and rolls[1] == 6')

# By `record`, which has no part in the search.
lowest_seed() {
    local seed
    for ((seed = 1; seed < 500; seed++)); do
        printf '%s\n' "seed $seed" "${LINES[@]}" >try.txt
        rm -rf tried
        if with "$1" record try.txt -o tried >/dev/null 2>&1; then
            echo $seed
            return
        fi
    done
}

test_only_the_number_is_rewritten() {
    local old new before
    old=$(lowest_seed none) new=$(lowest_seed extra-draw)
    ((old != new))
    script() { printf '\xEF\xBB\xBF' && printf '%s\r\n' "SEED	$1  # lucky" '# seed 1' "${LINES[@]}"; }
    mkdir -p all-of/dice && script "$old" >all-of/dice/script.txt
    golden all-of/steady 'seed 77' '1 tap earn' '1 expect shifts == 1'
    exits 0 "$TOY" bless all-of
    before=$(fingerprint all-of)
    exits 1 with extra-draw bless all-of/dice
    says "add --reseed"
    exits 0 with extra-draw bless all-of --reseed --dry-run
    same "$(fingerprint all-of)" "$before"
    exits 0 with extra-draw bless all-of --reseed
    says "its seed $old is now $new"
    script "$new" | cmp - all-of/dice/script.txt
    says "seed 77" all-of/steady/script.txt
    exits 0 with extra-draw verify all-of
}

test_a_script_without_a_seed_gets_one() {
    mkdir case
    printf '%s\n' '# Two sixes.' "${LINES[@]}" >case/script.txt
    exits 0 "$TOY" bless case --reseed
    same "$(cat case/script.txt)" "$(printf '%s\n' '# Two sixes.' "seed $(lowest_seed none)" "${LINES[@]}")"
}

test_a_check_that_no_seed_meets_is_refused() {
    local before
    golden case 'seed 3' '1 tap earn' '1 expect shifts == 1'
    sed -i 's/== 1/== 2/' case/script.txt
    before=$(fingerprint case)
    exits 1 "$TOY" bless case --reseed
    says "hold under no seed from 1 to 100000"
    same "$(fingerprint case)" "$before"
}

run_tests "$@"
