# shellcheck shell=sh
# For suites that run brown-sparring's subcommands in their scratch folder.
. tests/lib/check.sh

# shellcheck disable=SC2034 # the suites use them
here=$PWD/tests/sparring tab=$(printf '\t')
cd "$scratch" || exit 1

# Leaves the messages in the file `error`.
quietly() {
    "$SPARRING" "$@" 2>error
}

# refuses STATUS CAUSE ARGUMENT...
refuses() {
    status=$1 cause=$2
    shift 2
    "$SPARRING" "$@" </dev/null >out 2>error
    check_equal "$* exits $status" "$status" $?
    check_contains "$* names the cause" "$cause" "$(cat error)"
}

# cells FILE COLUMNS: those columns of a result file's games, on one line.
cells() {
    sed 1d "$1" | cut -f "$2" | tr '\t\n' ' |'
}
