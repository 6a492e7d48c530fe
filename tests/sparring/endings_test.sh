#!/bin/sh
# Games that end as people end them: dead stones, seki, counting, passing and cleaning up.
. tests/lib/check.sh

# position ROW...: the commands that set up a diagram.
position() {
    printf '%s\n' "$@" | awk -v size=$# '
        BEGIN { printf "boardsize %d|komi 0.5|gogui-setup", size }
        { for (i = 1; i <= NF; i++) if ($i != ".") printf " %s %s%d", $i == "X" ? "b" : "w", substr("ABCDEFGHJ", i, 1), size + 1 - NR }'
}

# answers CLAIM 'COMMAND|...' 'REPLY|...' [ARGUMENT...]
answers() {
    claim=$1 commands=$2 replies=$3
    shift 3
    check_equal "$claim" "$replies" "$(ask "$commands" "$SPARRING" --player tree:playouts=2000 --seed 1 "$@")"
}

invaded=$(position \
    '. X . X O . .' \
    'X X X X O O O' \
    '. . . X O . .' \
    '. O . X O O O' \
    '. . . X O . .' \
    'X X X X O O O' \
    '. X . X O . .')
answers 'a stone with liberties can be dead' "$invaded|1 final_status_list dead|2 final_status_list seki|3 final_score" \
    '=1 B4|=2|=3 B+6.5'
answers 'territory counts prisoners and no stones' "$invaded|1 final_score" '=1 B+5.5' --rules territory
answers 'tree passes when the game is decided' "$invaded|1 reg_genmove b|2 reg_genmove w" '=1 PASS|=2 PASS'
answers 'and resigns when told to' "$invaded|1 genmove w|2 undo" '=1 resign|?2 cannot undo' \
    --player tree:playouts=500,resign=0.1
for command in reg_genmove lz-genmove_analyze sparring-move_scores; do
    check_contains "$command spells a resignation" ' resign' \
        "$(ask "$invaded|1 $command w" "$SPARRING" --player tree:playouts=500,resign=0.1 --seed 1)"
done

# cleans_up PLAYER POSITION SCORE
cleans_up() {
    rounds=$(awk 'BEGIN { while (n++ < 12) printf "|genmove b" }')
    end='1 final_status_list dead|2 final_score|3 genmove b'
    answers "$1 leaves a dead stone" "$2|1 genmove b" '=1 PASS' --player "$1"
    answers "--cleanup makes $1 capture it" "$2$rounds|$end" "=1|=2 $3|=3 PASS" --player "$1" --cleanup
    answers 'so does kgs-genmove_cleanup' "$2$(echo "$rounds" | sed 's/genmove/kgs-&_cleanup/g')|$end" \
        "=1|=2 $3|=3 PASS" --player "$1"
}

cleans_up tree:playouts=500 "$invaded" B+6.5
cleans_up randy "$(position \
    '. O . X .' \
    'X X X X X' \
    'O O O O O' \
    'O O O O O' \
    '. O . O .')" W+5.5
answers 'a stone set up without liberties is dead' 'boardsize 5|gogui-setup w A1 b A2 b B1 b B2 b C3|1 final_status_list dead' '=1 A1'

seki=$(position \
    '. X X X . O X' \
    'O O O O O O X' \
    'X X X X X X X' \
    '. X . X . X .' \
    'X X X X X X X' \
    'O O O O O O O' \
    '. O . O . O .')
answers 'a seki is found, and its liberties count for neither' \
    "$seki|1 final_status_list seki|2 final_status_list dead|3 final_score" '=1 B7 C7 D7/F7 A6 B6 C6 D6 E6 F6|=2|=3 B+4.5'
answers 'and nobody breaks it, even to clean up' "$seki|1 reg_genmove b|2 reg_genmove w" '=1 PASS|=2 PASS' --cleanup

nakade=$(position \
    '. X . O X . X' \
    'O O O O X X .' \
    'X X X X X X X' \
    'O O O O O O O' \
    '. O . O . O .' \
    'O O O O O O O' \
    '. O . O . O .')
answers 'a group with a stone on its vital point is dead' "$nakade|1 final_status_list dead" '=1 D7 A6 B6 C6 D6'

handicap='boardsize 7|komi 0.5|fixed_handicap 4|play w pass'
for pair in area=48.5 chinese=44.5 aga=45.5 new_zealand=48.5 japanese=44.5; do
    answers "four handicap stones under ${pair%=*} rules" "$handicap|kgs-rules ${pair%=*}|1 final_score" "=1 B+${pair#*=}"
done
answers 'a handicap may come as moves' 'boardsize 7|komi 0.5|play b C3|play b E5|play w pass|1 final_score' '=1 B+46.5' \
    --rules chinese
finish
