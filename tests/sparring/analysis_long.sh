#!/bin/sh
# lz-analyze ends by itself. The budget here would last for most of an hour.
. tests/lib/check.sh

# spends LEAST MOST [FLAG...]: an analysis reports, and uses that much processor time.
spends() {
    least=$1 most=$2
    shift 2
    printf 'lz-analyze b\ncputime\n' | "$SPARRING" --seed 1 --player tree:playouts=10000000 "$@" >"$scratch/replies"
    check "lz-analyze $* reports" grep -q '^info move' "$scratch/replies"
    check_equal "and takes from $least to $most seconds" '' \
        "$(awk -v least="$least" -v most="$most" '/^= [0-9]/ { spent = $2 } END { if (spent < least || spent > most) print spent + 0 }' "$scratch/replies")"
}

# A busy machine ends it early, by the wall clock, so the least is small.
spends 0.05 2.5
spends 0.05 1.3 --analysis-time 1
finish
