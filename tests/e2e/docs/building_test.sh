#!/usr/bin/env bash
# The manual's recipes that build the whole game, each in a clone of the last commit. They are run
# only with REPRISE_LONG; otherwise they are parsed.
# shellcheck source=tests/support/blocks.sh
source "$SOURCE/tests/support/blocks.sh"

workflow_steps() {
    block goldens.md yaml | awk '!/^          / { inside = /run: \|$/; next } inside'
}

clone() {
    git clone --quiet "$SOURCE" here
    export CMAKE_BUILD_PARALLEL_LEVEL GIT_{AUTHOR,COMMITTER}_{NAME,EMAIL}=test
    CMAKE_BUILD_PARALLEL_LEVEL=$(nproc)
}

# Nothing here may change the machine.
# shellcheck disable=SC2317 # the blocks call it
sudo() {
    case $1 in
    apt*) [[ $2 == update ]] || apt-get --simulate "${@:2}" ;;
    *) DESTDIR=$HOME/root "$@" ;;
    esac
}

long_installing() {
    clone
    shown installing.md 1
    exits 0 home/root/usr/local/bin/nightowl verify here/goldens/slots-win
    shown installing.md 2
    says 'Inst nightowl'
    cp "$SOURCE/tools/example/bricks.c" here/mygame.c
    PKG_CONFIG_PATH=$HOME/root/usr/local/lib/pkgconfig shown installing.md 3
    exits 0 here/mygame verify "$SOURCE/tools/example/goldens"
}

long_workflow_and_bisect() {
    clone
    workflow_steps >steps.sh
    export GITHUB_ENV=$PWD/variables GITHUB_STEP_SUMMARY=$PWD/summary.md
    (cd here && export -f sudo && bash -e ../steps.sh >../all 2>&1) || fail "$(cat all)"
    says '<testcase' here/build/review/nightowl-headless/junit.xml
    says 'Replay report: ' summary.md
    says "=$(cat here/build/review/nightowl-headless/build/reference-commit.txt)" variables

    git -C here tag GOOD
    git -C here commit --quiet --allow-empty -m 'Change nothing'
    sed -i 's/, 777}/, 770}/' here/game/tables/slots/rules.c
    git -C here commit --quiet -am 'Pay less'
    git -C here commit --quiet --allow-empty -m 'Change nothing again'
    shown goldens.md 3
    says "$(git -C here rev-parse HEAD~1) is the first bad commit"
}

test_the_recipes() {
    workflow_steps | bash -n
    block installing.md sh | bash -n
    block goldens.md sh | bash -n
}

if [[ -n ${REPRISE_LONG:-} ]]; then
    # Each takes minutes, so commits take turns.
    recipes=(long_installing long_workflow_and_bisect)
    run_tests "${recipes[$(git -C "$SOURCE" rev-list --count HEAD) % 2]}"
else
    run_tests "$@"
fi
