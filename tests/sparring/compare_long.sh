#!/bin/sh
# The faults that take compare many games to meet, or long scripts to show.
# shellcheck disable=SC2016

. tests/sparring/compare/helpers.sh

games=
finds dies-at-100 'the engine breaks down' 102 --games 40
finds liberties-in-a-byte 'a ' 400
finds capture-in-a-byte 'a ' 400
finds ko-in-a-byte "$ko" 30
finds dies-at-1025 'the engine breaks down' 1100
finds refusal-enters-history '' 12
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

lists 'trusting capitals stays-on-9 required-only' "$colour|$size|$occupied"

finds dies-of-old-age 'the engine breaks down' 4000 --games 100
check_contains 'the cause is named' 'builds up from game to game' "$report"
replies dies-of-old-age >/dev/null
check_equal 'the script ends the engine' 3 $?

# Its second process hangs, and that one is the first to get a shortened script.
report=$("$SPARRING" compare "cd '$scratch'"'
    if mkdir first || ! mkdir second; then exec "$engine" joins-two; fi
    for text in 2 play; do read -r _; printf "= %s\n\n" $text; done
    exec sleep 1000' --script "$script" --timeout 300 --without genmove --games 40 2>&1)
check 'a hang does not stop the shortening' test "$(wc -l <"$script")" -le 20

finish
