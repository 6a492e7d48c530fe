#!/bin/sh
# Light playouts per CPU second. LIBEGO_9 and LIBEGO_19 may name libego programs built for those
# sizes, and BASELINE_SPARRING another build of brown-sparring. Each then runs in turns with ours.
set -e
[ -d sparring ] || exit 0

median() {
    sort -n | awk '{ value[NR] = $1 } END { print value[int((NR + 1) / 2)] }'
}

# speed PROGRAM SIZE PLAYOUTS SEED
speed() {
    "$1" bench --size "$2" --playouts "$3" --seed "$4" | awk 'NR == 1 { print $1 }'
}

# yardstick NAME COLUMN: its median speed in $rounds, and the median of the rounds' ratios.
yardstick() {
    printf '; %s %s, paired ratio %s' "$1" "$(echo "$rounds" | cut -d' ' -f"$2" | median)" \
        "$(echo "$rounds" | awk -v column="$2" '{ printf "%.2f\n", $1 / $column }' | median)"
}

# measure SIZE PLAYOUTS LIBEGO
measure() {
    rounds=$(awk 'BEGIN { while (n++ < 31) print n }' | while read -r seed; do
        ours=$(speed "${SPARRING:-./brown-sparring}" "$1" "$2" "$seed")
        baseline=$([ -z "$BASELINE_SPARRING" ] || speed "$BASELINE_SPARRING" "$1" "$2" "$seed")
        libego=$([ -z "$3" ] || echo "benchmark $2" | "$3" | awk '$2 == "kpps" { print 1000 * $1 }')
        echo "$ours ${baseline:-0} ${libego:-0}"
    done)
    printf '%sx%s: %s playouts per CPU second' "$1" "$1" "$(echo "$rounds" | cut -d' ' -f1 | median)"
    [ -z "$BASELINE_SPARRING" ] || yardstick baseline 2
    [ -z "$3" ] || yardstick libego 3
    echo
}

measure 9 20000 "$LIBEGO_9"
measure 19 5000 "$LIBEGO_19"
