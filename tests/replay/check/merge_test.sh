#!/usr/bin/env bash
# bless, after a merge of two branches that both blessed.
# shellcheck source=tests/fixtures/toy/toy.sh
source "$SOURCE/tests/fixtures/toy/toy.sh"

export TOY_VARIANT=moments GIT_AUTHOR_NAME=a GIT_AUTHOR_EMAIL=a@b GIT_COMMITTER_NAME=a GIT_COMMITTER_EMAIL=a@b

commit() {
    git add goldens && git commit -qm "$1"
}

# branches OURS THEIRS: two that have each blessed a fault, with the first checked out.
branches() {
    git init -q -b main
    golden goldens/scripted '5 tap earn' '5 capture paid' '7 tap save' '9 end'
    record_lines goldens/plain '5 tap earn' '9 end'
    exits 0 "$TOY" bless goldens
    commit first
    git checkout -qb other
    exits 0 with "$2" bless goldens --force
    commit theirs
    git checkout -q main
    exits 0 with "$1" bless goldens --force
    commit ours
}

test_one_bless_resolves_it_and_tells_of_each_parent() {
    branches pixel moment
    exits 1 git merge other
    exits 3 with pixel+moment verify goldens
    exits 0 with pixel+moment bless goldens
    says "goldens/plain/0001: it was in conflict"
    says "against HEAD: the moments differ from tick 5 (0:00.08); where it had 'wage.paid 50'"
    says "against MERGE_HEAD: only pixels differ, from tick 5"
    says "against MERGE_HEAD, 0001: only pixels differ, from tick 5"
    says "'git add'"
    exits 0 with pixel+moment verify goldens
    exits 1 grep -r '<<<<<<<' goldens
    commit merged
}

test_a_rebase_too() {
    branches pixel note
    exits 1 git rebase other
    exits 0 with pixel+note bless goldens
    says "against HEAD: only pixels differ"
    says "against REBASE_HEAD: only the sound differs"
}

test_an_outcome_that_neither_parent_had_is_refused() {
    branches pixel note
    exits 1 git merge other
    exits 1 with moment bless goldens
    says "refused      goldens/plain/0001"
    says '<<<<<<<' goldens/plain/0001/demo.json
    exits 0 with moment bless goldens --force
}

test_a_plain_demo_that_was_played_differently_is_refused() {
    branches pixel note
    rm -r goldens/plain
    record_lines goldens/plain '6 tap earn' '9 end'
    commit another
    exits 1 git merge other
    exits 3 "$TOY" bless goldens --force
    says "were played differently"
}

run_tests "$@"
