#!/usr/bin/env bash
# The manual is complete, and its links lead somewhere.
# shellcheck source=tests/support/shell.sh
source "$SOURCE/tests/support/shell.sh"

test_the_controls_page_names_every_control() {
    local control
    for control in $("$HEADLESS" describe | jq -r '.controls[], .axes[]'); do
        says "\`$control\`" "$SOURCE/docs/playing.md"
    done
}

test_every_link_leads_to_a_file() {
    local page target count=0
    for page in "$SOURCE/README.md" "$SOURCE"/docs/*.md "$SOURCE"/docs/*/*.md; do
        while read -r target; do
            [[ -e $(dirname "$page")/$target ]] || fail "$page links to $target"
            count=$((count + 1))
        done < <(grep -oE '\]\([^):#]+[)#]' "$page" | sed 's/^..//; s/.$//')
    done
    ((count > 20)) || fail 'hardly any link was found'
}

run_tests "$@"
