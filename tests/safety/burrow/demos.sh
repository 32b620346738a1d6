# shellcheck shell=bash
# Burrow's command line, and demos to try it on.
# shellcheck source=tests/support/shell.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../support/shell.sh"

burrow() {
    "$BUILD/tests/burrow" "$@"
}

# Makes one/0001, and the history two/0001 and two/0002.
record_demos() {
    printf '1 tap dig\n2 tap stash\n5 tap dig\n+0 capture rich\n19 end\n' >one.txt
    printf '1 tap dig\n3 tap sleep\n6 tap stash\n9 end\n' >two.txt
    exits 0 burrow record one.txt -o one --trace
    exits 0 burrow record two.txt -o two
}

# No command may leave a draft, or anything among the temporary files.
left_no_litter() {
    same "$(find . -name '.draft-*' && ls -A "$TMPDIR")" ""
}
