# shellcheck shell=sh
# Assertions for the shell suites. A suite sources this file from the top of the
# checkout, makes its checks and ends with `finish`. $scratch is its own folder.

passed=0
failed=0
scratch=$(mktemp -d) || exit 1
trap 'rm -rf "$scratch"' EXIT
trap 'exit 1' HUP INT TERM

pass() {
    passed=$((passed + 1))
}

# fail CLAIM [DETAIL...]
fail() {
    failed=$((failed + 1))
    printf 'FAIL %s\n' "$1"
    shift
    [ $# -eq 0 ] || printf '  %s\n' "$@"
}

# check CLAIM COMMAND...
check() {
    check_claim=$1
    shift
    if "$@"; then pass; else fail "$check_claim"; fi
}

# check_equal CLAIM EXPECTED ACTUAL
check_equal() {
    if [ "$2" = "$3" ]; then pass; else fail "$1" "expected: $2" "got:      $3"; fi
}

# check_contains CLAIM PART TEXT
check_contains() {
    case $3 in
    *"$2"*) pass ;;
    *) fail "$1" "expected a part: $2" "got: $3" ;;
    esac
}

# Folds GTP output to one line: "|" between replies and "/" between a reply's lines.
fold_replies() {
    awk 'BEGIN { RS = "" } { gsub(/ *\n/, "/"); sub(/ $/, ""); printf "%s%s", (NR > 1 ? "|" : ""), $0 }'
}

# ask 'COMMAND|COMMAND...' ENGINE [ARGUMENT...]
# Prints the folded replies, less the successes without an id, which only set the scene.
ask() {
    ask_commands=$1
    shift
    printf '%s\n' "$ask_commands" | tr '|' '\n' | "$@" |
        awk 'BEGIN { RS = ""; ORS = "\n\n" } !/^= /' | fold_replies
}

finish() {
    echo "$passed passed, $failed failed"
    [ "$failed" -eq 0 ]
}
