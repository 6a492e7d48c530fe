# shellcheck shell=sh disable=SC2034,SC2154 # the parts of tests/conform share their variables
# Verdicts. A check is open while $check holds its section and title, and gets one verdict.

passed=0 failed=0 skipped=0
check=

open_check() {
    check=$1 check_place=$2 transcript=''
}

pass_check() {
    passed=$((passed + 1))
    [ -z "$verbose" ] || printf 'ok   %s\n' "$check"
    check=
}

# skip_check REASON
skip_check() {
    skipped=$((skipped + 1))
    printf 'SKIP %s (%s)\n' "$check" "$1"
    check=
}

# show LABEL TEXT
show() {
    printf '%s\n' "$2" | fold -s -w 88 | awk -v label="$1" '
        NR > 30 && label != "sent:" { printf "  %-9s ...\n", ""; exit }
        { printf "  %-9s %s\n", (NR == 1 ? label : ""), $0 }'
}

describe_trouble() {
    case $trouble in
    stray) echo '(a reply must start with = or ?)' ;;
    endless) echo "(no empty line in $most_reply_lines lines)" ;;
    closed) echo "(the engine ended, with status $engine_status)" ;;
    silent) echo "(${reply:+then }nothing for $time_limit s)" ;;
    esac
}

# fail_check EXPECTED: the next check gets a new engine, since this one may be out of step.
fail_check() {
    failed=$((failed + 1))
    stop_engine
    printf 'FAIL %s\n' "$check"
    [ -z "$check_place" ] || show check: "$check_place"
    show sent: "${transcript#"$newline"}"
    show expected: "$1"
    show got: "$reply${reply:+${trouble:+$newline}}$(describe_trouble)"
    if [ "$trouble" = closed ] && [ -s "$work/stderr" ]; then
        show stderr: "$(tail -n 5 "$work/stderr")"
    fi
    check=
    return 1
}

summarize() {
    echo "$passed passed, $failed failed, $skipped skipped"
    [ "$failed" -eq 0 ]
}
