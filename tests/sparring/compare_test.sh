#!/bin/sh
# compare finds each fault of a test engine, and accepts each lawful variation of its rules.
# THOROUGH=yes adds the slow cases. The engine's traits and the flags are meant to split.
# shellcheck disable=SC2016,SC2086

. tests/lib/check.sh

engine=$scratch/engine
script=$scratch/script.gtp
export engine
${CC:-cc} -O1 tests/sparring/compare/faulty_engine.c gtp.c -o "$engine" || exit 1

# compare TRAITS [FLAG...]: sets $report and $status.
compare() {
    traits=$1
    shift
    rm -f "$script"
    report=$("$SPARRING" compare "exec \"\$engine\" $traits" --script "$script" --timeout 300 "$@" 2>&1)
    status=$?
}

replies() {
    "$engine" "$@" <"$script" 2>&1
}

# finds 'RULE... FAULT' DIFFERENCE MOST_COMMANDS [FLAG...]
# The script must get other replies from the engine with the fault than from the one without.
finds() {
    given=$1 difference=$2 most=$3
    shift 3
    compare "$given" "$@"
    check_equal "$given: exit status" 1 "$status"
    check_contains "$given: the difference" "Difference: $difference" "$report"
    check "$given: the script is short" test "$(wc -l <"$script")" -le "$most"
    check "$given: the script shows it" \
        test "$(replies $given)" != "$(replies "sound" ${given%"${given##* }"})"
}

# accepts TRAITS RULE [FLAG...]
accepts() {
    given=$1 rule=$2
    shift 2
    compare "$given" --games 30 "$@"
    check_equal "$given: exit status" 0 "$status"
    check_contains "$given: its rules" "$rule" "$report"
    check "$given: no script" test ! -e "$script"
}

refused='a legal move is refused'
occupied='a move is accepted on an occupied point'
ko='the ko rule is not the same'
score='the score is wrong'

finds dies-at-100 'the engine breaks down' 102
check_contains 'a crash comes with the last commands' 'exit status 3' "$report"
finds genmove-retakes 'the engine retakes a ko' 20
for seed in 2 3 4; do
    check_equal "a random genmove repeats its fault with seed $seed" \
        "$(replies genmove-retakes)" "$(replies genmove-retakes $seed)"
done
finds captures-two 'a ' 20
finds joins-two 'a ' 20
finds undo-forgets-ko "$ko" 16 --games 60
finds pass-keeps-ko "$ko" 30 --games 60
finds neutral-for-black "$score" 20
check_contains 'both counts are given' 'by area, or' "$report"

finds plays-on-stones "$occupied" 4
check_contains 'a fault in the first game keeps its size' '  sizes 9' "$report"
finds 'required-only captures-three' 'a ' 25
finds 'required-only joins-three' 'a ' 20
finds liberties-not-restored 'a ' 20
finds edge-wraps 'a ' 15
finds size-17 'a ' 10 --size 17
finds ko-after-two "$refused" 12
check_contains 'the story of the point is told' 'its stone was taken off by command' "$report"
finds ko-in-snapback "$refused" 12
finds ko-binds-both "$refused" 10
finds ko-lasts "$refused" 12
finds refusal-lifts-ko "$ko" 12 --games 60
finds 'positional superko-forgets' "$ko" 45 --games 100
finds suicide-before-capture "$refused" 10
finds suicide-stays "$refused" 10
check_contains 'a suicide is part of that story' 'its stone was taken off by command' "$report"
finds clear-keeps-ko "$refused" 12
finds clear-keeps-history 'undo succeeds' 6
finds 'territory clear-keeps-prisoners' "$score" 40
finds genmove-forgets '' 15
finds genmove-takes-nothing '' 15
finds genmove-column-i 'the engine does not name a move' 900 --size 9
finds undo-skips-pass "$occupied" 8
finds undo-takes-handicap '' 6
finds 'territory undo-keeps-prisoners' "$score" 40
finds handicap-13 'the handicap is wrong' 3 --size 13
finds whole-komi "$score" 20
finds score-removes-stones "$occupied" 15
finds status-lists-heads 'the status of a stone is wrong' 15

# Its second process hangs, and that one is the first to get a shortened script.
report=$("$SPARRING" compare "cd '$scratch'"'
    if mkdir first || ! mkdir second; then exec "$engine" joins-two; fi
    for text in 2 play; do read -r _; printf "= %s\n\n" $text; done
    exec sleep 1000' --script "$script" --timeout 300 --without genmove 2>&1)
check 'a hang does not stop the shortening' test "$(wc -l <"$script")" -le 20

# These take many games to meet, or long scripts to show.
if [ -n "${THOROUGH-}" ]; then
    finds liberties-in-a-byte 'a ' 400
    finds capture-in-a-byte 'a ' 400
    finds ko-in-a-byte "$ko" 30
    finds dies-at-1025 'the engine breaks down' 1100
    finds refusal-enters-history '' 10
    finds genmove-suicide 'suicide is sometimes accepted' 30
    finds genmove-forgets-pass '' 200
    finds undo-ten-deep '' 50
    finds clear-loses-komi "$score" 20
    finds score-keeps-dead "$score" 30
    finds 'compensates clear-keeps-handicap' "$score" 30
    finds 'territory prisoners-in-a-byte' "$score" 2500
    report=$("$SPARRING" compare \
        'while read -r line; do sleep 2; echo "$line"; done | "$engine"' --timeout 300 2>&1)
    check_equal 'too slow to be checked at all' 2 $?
fi

accepts 'compensates' 'suicide: refused
  ko: simple ko
  counting: area'
accepts 'suicide positional territory' 'suicide: accepted for two stones or more
  ko: positional superko
  counting: territory'
accepts 'any-suicide situational all-alive' 'suicide: accepted
  ko: situational superko'
accepts 'tolerant short-history' 'ko: play is tolerant'
accepts 'alternates two-passes-end' 'play refuses two moves in a row'
accepts 'only-9 required-only' 'Not checked, since unlisted or left out: reg_genmove, undo'
accepts 'resigns' 'always declined: genmove'
check_contains 'a resignation is no move' ' 0 moves of its own choice' "$report"
accepts 'undo-skips-pass' 'left out: reg_genmove, undo' --without undo
accepts 'ko-binds-both' 'Covered, in 30 games' --in-turn

report=$("$SPARRING" compare "\"\$BROWN\" 1" --games 100 2>&1)
check_equal 'brown has no difference' 0 $?
check_equal 'a seed repeats a run' "$(echo "$report" | grep -v 'so far')" \
    "$("$SPARRING" compare "\"\$BROWN\" 1" --games 100 2>/dev/null)"

compare only-9 --size 7
check_equal 'a size that the engine refuses' 2 "$status"
check_contains 'is named as the cause' 'refuses that board size' "$report"
compare sound --script "$scratch/no/such/folder"
check_equal 'a script that cannot be written' 2 "$status"

finish
