#!/bin/sh
# Light playouts per CPU second. LIBEGO_9 and LIBEGO_19 may name libego programs built for those
# sizes; each then runs in turns with ours, and the median ratio is printed.
set -e
[ -d sparring ] || exit 0

median() {
    sort -n | awk '{ value[NR] = $1 } END { print value[int((NR + 1) / 2)] }'
}

# measure SIZE PLAYOUTS PEER
measure() {
    rounds=$(awk 'BEGIN { while (n++ < 31) print n }' | while read -r seed; do
        ours=$("${SPARRING:-./brown-sparring}" bench --size "$1" --playouts "$2" --seed "$seed" | awk 'NR == 1 { print $1 }')
        theirs=$([ -z "$3" ] || echo "benchmark $2" | "$3" | awk '/kpps/ { print 1000 * $1 }')
        echo "$ours $theirs"
    done)
    printf '%sx%s: %s playouts per CPU second' "$1" "$1" "$(echo "$rounds" | median)"
    [ -z "$3" ] || printf ', libego %s, ratio %s' "$(echo "$rounds" | awk '{ print $2 }' | median)" \
        "$(echo "$rounds" | awk '{ printf "%.2f\n", $1 / $2 }' | median)"
    echo
}

measure 9 20000 "$LIBEGO_9"
measure 19 5000 "$LIBEGO_19"
