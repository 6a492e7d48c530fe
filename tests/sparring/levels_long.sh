#!/bin/sh
# The levels are in order of strength.
. tests/lib/check.sh

win_rate() {
    "$SPARRING" match "$@" 2>/dev/null | awk 'NR == 1 { printf "%d", $3 }'
}

rate=$(win_rate level-1 brown --games 200)
check "level 1 is as weak as brown, with $rate%" test $((rate > 35 && rate < 65)) = 1
for level in 1 5 9; do
    rate=$(win_rate level-$((level + 4)) level-$level --games 12)
    check "four levels above $level win most games, with $rate%" test "$rate" -ge 66
done

finish
