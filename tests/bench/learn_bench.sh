#!/bin/sh
# Learning from Debian's goban-original-games: time and size, accuracy on held-out games, and the
# time for ten times as many games.
set -e
records=/usr/share/goban
sparring=${SPARRING:-./brown-sparring}
if [ ! -d $records ] || [ ! -x "$sparring" ]; then
    echo 'skipped: needs brown-sparring, and apt-get install goban-original-games'
    exit
fi
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export LC_ALL=C

# Writes a game's moves in a line, after its file's name: "FILE Bpd Wdp ...".
moves_of() {
    printf '%s ' "$1"
    tr -d ' \r\n' <"$1" | tr ';' '\n' | sed -n 's/^\([BW]\)\[\([a-s][a-s]\)\].*/\1\2/p' | tr '\n' ' '
    echo
}

# timed_learn LIST: prints the games, CPU seconds, time a game and size of a fresh database.
timed_learn() {
    ("$sparring" learn "$1.patterns" - <"$1" 2>"$work/log" && times) >"$work/report"
    awk -v bytes="$(wc -c <"$1.patterns")" '/^learnt/ { games = $2 }
        END {
            split($0, time, /[ms ]+/)
            seconds = 60 * (time[1] + time[3]) + time[2] + time[4]
            printf "%d games: %.1f s, %.1f ms a game, %.1f MB\n", games, seconds,
                1000 * seconds / games, bytes / 1e6
        }' "$work/report"
}

printf '%s\n' $records/* >"$work/all"
timed_learn "$work/all"

while read -r file; do moves_of "$file"; done <"$work/all" >"$work/moves"

# Every tenth file is held out. Records that share 30 moves go where the first of them went.
awk -v work="$work" '{
    opening = ""
    for (i = 2; i <= 31; i++) opening = opening $i
    if (!(opening in side)) side[opening] = NR % 10 == 0 ? "held-out" : "training"
    print $1 >(work "/" side[opening])
}' "$work/moves"
"$sparring" learn "$work/training.patterns" - <"$work/training" >"$work/log" 2>&1
echo 'held out:'
"$sparring" patterns predict "$work/training.patterns" - <"$work/held-out"

# A copy of a game would not be learnt, nor would a mirror image. So each is shifted, with its
# edges wrapped round, in ten ways.
awk 'function shifted(letter, by) { return substr(line line, index(line, letter) + by, 1) }
    BEGIN { line = "abcdefghijklmnopqrs" }
    {
        for (by = 0; by < 10; by++) {
            printf "("
            for (i = 2; i <= NF; i++)
                printf ";%s[%s%s]", substr($i, 1, 1), shifted(substr($i, 2, 1), by),
                    shifted(substr($i, 3, 1), 2 * by)
            print ")"
        }
    }' "$work/moves" >"$work/shifted.sgf"
echo "$work/shifted.sgf" >"$work/tenfold"
timed_learn "$work/tenfold"
