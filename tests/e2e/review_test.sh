#!/usr/bin/env bash
# Reviewing changes to Night Owl itself. The long run makes them on a copy of the tree.
# shellcheck source=tests/support/shell.sh
source "$SOURCE/tests/support/shell.sh"

test_the_goldens_raise_each_sort_of_moment() {
    local name
    for name in scene.hall round.bet round.forfeit roulette.win coin.loss blackjack.feat book.stolen \
        book.sold library.win thief.caught thief.died thief.slept contract.taken contract.paid; do
        grep -q "^$name\b" "$SOURCE"/goldens/*/moments.txt || fail "no golden raises $name"
    done
}

# Every case that stays at one table has its bank change only by the rounds that its moments tell.
test_the_moments_of_a_table_account_for_the_bank() {
    local demo first
    for demo in "$SOURCE"/goldens/{blackjack,clover,coin,pyramid,roulette,russian,slots}-*/0001; do
        exits 0 "$HEADLESS" state "$demo" --tick 0
        first=$(jq .wallet.opening out)
        exits 0 "$HEADLESS" info "$demo" --json
        holds "reduce .moments[] as \$moment ({bank: $first, staked: 0};
            if \$moment.name == \"round.bet\" then .staked += \$moment.amount
            elif \$moment.name | endswith(\".win\") then {bank: (.bank + \$moment.amount), staked: 0}
            elif \$moment.name | test(\"loss|forfeit\") then {bank: (.bank - \$moment.amount), staked: 0}
            elif \$moment.name == \"round.even\" then .staked = 0
            elif \$moment.name == \"bank.saved\" then .bank -= \$moment.amount
            else . end) == {bank: 0, staked: 0}"
    done
}

# edit FILE SCRIPT: sed, which must change something.
edit() {
    sed -i "$2" "tree/$1"
    ! git -C tree diff --quiet -- "$1" || fail "$2 no longer fits $1"
}

three_changes_are_told_apart() {
    local glyph
    edit game/assets/fonts/small.txt '/^a  *b  *c/{n;n;n;n;n;n;n;n;n;s/^\(.\{23\}\)\./\1#/}'
    edit game/tables/coin/draw.c 's/BOUNCE = 34/BOUNCE = 44/'
    edit game/tables/clover/draw.c 's/line_number(clover_shape_values\[shape\]/& + (shape == CHEVRON)/'
    exits 1 tree/tools/review --json "$PWD/results.json"
    mv results.json out
    holds '.changes | length <= 10'
    holds '[.changes[] | select(all(.demos[]; test("/coin-")))] | length == 1 and .[0].pixels > 1000'
    holds '[.changes[] | select(all(.demos[]; test("/clover-")))] | length == 1'
    same "$(find tree/build/review/report -name '*-expected.png' | wc -l)" "$(jq '.changes | length' out)"
    (($(du -sb tree/build/review/report | cut -f1) < 3000000))

    glyph=$(jq -r '[.changes[] | select(any(.demos[]; test("/(coin|clover)-") | not)).id] | join(",")' out)
    exits 1 "$CHANGED" bless tree/goldens --reference tree/build/review/build/bin/nightowl-headless \
        --only "$glyph"
    exits 1 tree/tools/review --json "$PWD/results.json"
    says_not "Building the reference"
    same "$(jq -r '.demos[] | select(.result != "ok").path' results.json | cut -d/ -f2 | xargs)" \
        "clover-dialog clover-loss clover-win coin-loss-ru coin-win"
}

a_promoted_case_outlasts_three_ticks_and_a_plain_demo_is_refused() {
    cp -r "$SOURCE/goldens/whole-night/0001" plain
    exits 0 "$HEADLESS" promote plain -o promoted
    cp promoted/moments.txt before.txt
    edit game/places/library/visit.c 's/\(\[PHASE_[A-Z_]*\] = [0-9]*\)/\1 + 3/g'
    edit game/tables/roulette/spin.h 's/SPIN_TICKS = 252/& + 3/'
    cmake --build tree/build/default --target nightowl-headless >/dev/null
    exits 1 "$CHANGED" bless plain
    says "its outcome has changed"
    exits 0 "$CHANGED" bless promoted
    says "state changed"
    cmp before.txt promoted/moments.txt
}

an_extra_draw_is_repaired_by_reseeding() {
    edit game/world.c 's/^\( *\)now->streams.of\[id\] = .*/&\n\1rp_random_next(\&now->streams.of[id]);/'
    cmake --build tree/build/default --target nightowl-headless >/dev/null
    mkdir lucky && cp -r "$SOURCE"/goldens/{blackjack-natural,coin-win,roulette-zero} lucky
    exits 1 "$CHANGED" bless lucky
    exits 0 "$CHANGED" bless lucky --reseed
    exits 0 "$CHANGED" verify lucky
}

# One copy serves all three, as building it takes most of the time.
if [[ -n ${REPRISE_LONG:-} ]]; then
    test_changes_to_a_copy_of_the_tree() {
        local step
        CHANGED=tree/build/default/bin/nightowl-headless
        mkdir tree
        git -C "$SOURCE" ls-files -z --cached --others --exclude-standard |
            tar -C "$SOURCE" --null -T - --ignore-failed-read -cf - | tar -C tree -xf -
        rm -r tree/goldens/story # it sits at many tables, and these changes are told by their tables
        git -C tree init -q
        git -C tree add -A
        git -C tree -c user.name=a -c user.email=a@b commit -qm first
        for step in three_changes_are_told_apart an_extra_draw_is_repaired_by_reseeding \
            a_promoted_case_outlasts_three_ticks_and_a_plain_demo_is_refused; do
            $step
            git -C tree checkout -q .
        done
    }
fi

run_tests "$@"
