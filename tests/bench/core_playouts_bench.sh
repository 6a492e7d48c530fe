#!/bin/sh
# 19x19 playouts per CPU second of the guide's Flat, and of the same on a plain board.
scratch=$(mktemp -d) || exit 1
trap 'rm -rf "$scratch"' EXIT
. tests/lib/guide.sh

block '/* flat.c */' >game.c
sed 's/game_brown_move(&scratch,/brown_move(\&scratch.board,/
     s/game_play(&scratch, mover, point)/board_play(\&scratch.board, mover, point), scratch.length++/' game.c >board.c
for source in game board; do
    for level in 0 2; do
        cc -O$level -DBROWN_NO_MAIN $source.c brown.c gtp.c interface.c -o $source-O$level || exit 1
    done
done
for _ in 1 2 3; do
    for run in 'board-O0 100' 'board-O2 300' 'game-O0 1000' 'game-O2 3000'; do
        # shellcheck disable=SC2086 # a program and its playouts
        (echo 'genmove b' | ./$run >reply 2>seed && times) |
            awk -v run="$run" 'END { split($1, time, "m"); print run, 60 * time[1] + time[2] }'
    done
done | awk '{ playouts[$1] += $2; seconds[$1] += $3 }
    END { for (run in playouts) printf "%s %.0f\n", run, playouts[run] / seconds[run] }' | sort
