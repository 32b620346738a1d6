# shellcheck shell=bash
# Sourced by the tests that run what the manual shows.
# shellcheck source=tests/support/shell.sh
source "$SOURCE/tests/support/shell.sh"

# block PAGE LANGUAGE [N]: the Nth block of that language on a page of docs/, or all of them.
block() {
    awk -v fence="\`\`\`$2" -v wanted="${3:-0}" '
        $0 == "```" { inside = 0 }
        inside && (wanted == 0 || wanted == count) { print }
        $0 == fence { inside = 1; count++ }' "$SOURCE/docs/$1" | grep ''
}

# shown PAGE N [CODE]...: runs a page's Nth shell block, or with 0 all of them, in the folder `here`.
# The CODEs are those of its commands that are meant to fail. The output is left in `all`.
shown() {
    block "$1" sh "$2" >commands.sh
    mkdir -p here
    : >codes
    (
        set +eu
        exec 9>codes
        cd here && PATH=$BUILD/bin:$PATH
        # Sourcing would count the last command's failure twice.
        eval "trap 'echo \$? >&9' ERR; $(<../commands.sh)"$'\n:'
    ) >all 2>&1
    [[ $(xargs <codes) == "${*:3}" ]] ||
        fail "$1, block $2: exit codes '$(xargs <codes)', not '${*:3}':"$'\n'"$(cat all)"
}
