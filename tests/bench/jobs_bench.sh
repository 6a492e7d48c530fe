#!/bin/sh
# The wall time of a match with two jobs, as a share of that with one. It needs two idle cores, and
# takes the best of $ROUNDS (3) runs of each, since other work can only add to a time.
set -e
sparring=${SPARRING:-./brown-sparring}
if [ ! -x "$sparring" ] || ! command time -p true 2>/dev/null; then
    echo 'skipped: needs brown-sparring, and apt-get install time'
    exit
fi
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# compare ARGUMENT...
compare() {
    round=0
    while [ $((round += 1)) -le "${ROUNDS:-3}" ]; do
        for jobs in 1 2; do
            rm -f "$work"/*
            command time -p "$sparring" match "$@" --jobs $jobs --results "$work/games.tsv" \
                --sgf "$work/games.sgf" 2>&1 | sed -n "s/^real/$jobs/p"
        done
    done | awk -v games="$*" '!best[$1] || $2 < best[$1] { best[$1] = $2 }
        END { printf "%s: %.2f s with one job, %.2f s with two, ratio %.2f\n", games, best[1], best[2], best[2] / best[1] }'
}

compare level-13 level-12 --games 80
compare eater brown --games 4000
