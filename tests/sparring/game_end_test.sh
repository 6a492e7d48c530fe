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
    check_equal "$claim" "$replies" "$(ask "$commands" "$SPARRING" --player tree:playouts=500 --seed 1 "$@")"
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

answers 'passes in the opening kill no stone' \
    'boardsize 9|komi 7.5|play b D3|play w A4|play b pass|play w pass|1 final_status_list dead|2 final_score' '=1|=2 W+7.5'
lone_stone='boardsize 9|komi 7.5|play b E5'
answers "a player's own pass gains it nothing" "$lone_stone|play b pass|play b pass|1 final_score" \
    "$(ask "$lone_stone|1 final_score" "$SPARRING" --seed 1)"

# ---- Passing and manners ----

# lacks CLAIM PATTERN 'COMMAND|...' ARGUMENT...: on three seeds, no reply matches, and none fails.
lacks() {
    claim=$1 pattern=$2 commands=$3
    shift 3
    replies=$(for seed in 1 2 3; do ask "$commands" "$SPARRING" --seed $seed "$@" | tr '|' '\n'; done)
    check_equal "$claim" '' "$(echo "${replies:-?}" | grep -E "^[?]|$pattern")"
}

# Black leads by 7 points of area, or by 6 of territory, before komi.
finished=$(position \
    '. . . X O . .' \
    '. X . X O . .' \
    '. . . X O O O' \
    'X X X X O . .' \
    '. . . X O O O' \
    '. X . X O . .' \
    '. . . X O . .')
# D4 is neutral.
with_dame=$(position \
    '. . X X O . .' \
    '. . X O O . .' \
    'X X X O O O O' \
    '. . X . O . .' \
    'X X X X O O O' \
    '. . . X O . .' \
    '. . . X O . .')
# Whoever plays C4 or D4 first takes the middle.
unfinished=$(position \
    '. X . . . O .' \
    'X X . . . O O' \
    '. X . . . O .' \
    'X X . . . O O' \
    '. X . . . O .' \
    'X X . . . O O' \
    '. X . . . O .')
# B7 decides whether the corner lives, and with it the game.
unsettled=$(position \
    '. . . O X . X' \
    'O O O O X X .' \
    'X X X X X X X' \
    'X X X X O O O' \
    'O O O O O . O' \
    '. O . O O O O' \
    'O O O O . O .')
lopsided=$(position \
    '. . . . X O .' \
    '. X . . X O O' \
    '. . . . X O .' \
    'X X X X X O O' \
    '. . . . X O .' \
    '. X . . X O O' \
    '. . . . X O .')

for player in tree:playouts=10 tree:playouts=300; do
    for komi in 0.5 4.5; do
        answers "$player agrees to stop, as winner or loser, at komi $komi" \
            "$finished|komi $komi|play b pass|1 reg_genmove w|play w pass|2 reg_genmove b" '=1 PASS|=2 PASS' \
            --player $player --rules japanese
    done
    answers "$player passes first rather than fill its territory" "$finished|1 genmove b" '=1 PASS' \
        --player $player --rules japanese
    answers "$player leaves a neutral point that counts for nothing" "$with_dame|play w pass|1 genmove b" '=1 PASS' \
        --player $player --rules japanese
    answers "$player fills one that wins by area" "$with_dame|komi 2.5|play w pass|1 genmove b" '=1 D4' --player $player
    lacks "$player does not end the game in the opening" PASS \
        'boardsize 9|komi 6.5|play b G7|play w D5|play b pass|1 genmove w' --player $player
    lacks "nor when only one colour has played" PASS \
        'boardsize 9|fixed_handicap 9|play w pass|1 genmove b|play b pass|2 genmove w' --player $player
    lacks 'nor while the middle is open' PASS "$unfinished|play w pass|1 genmove b" --player $player --rules japanese
done
answers 'tree kills a group that a pass would let live' "$unsettled|play w pass|1 genmove b" '=1 B7' --rules japanese
lacks 'and does not pass while its own needs a move' PASS "$unsettled|komi 6.5|1 genmove w" --player tree:playouts=500

ignored="$finished|play b pass|play w A7"
lacks 'a search whose pass is ignored captures the invader' PASS "$ignored|1 genmove b" --level 14
answers 'but not where that would cost points' "$ignored|1 genmove b" '=1 PASS' --player level-14 --rules japanese

for player in brown kilgore patterns scorer; do
    lacks "$player ignores a pass" PASS "$with_dame|play w pass|1 genmove b" --player $player --rules japanese
    answers "--manners makes $player answer it" "$with_dame|play w pass|1 genmove b" '=1 PASS' \
        --player $player --rules japanese --manners
    answers 'and keep out of both territories' "$with_dame|1 genmove b|2 genmove w|3 genmove b" '=1 D4|=2 PASS|=3 PASS' \
        --player $player --manners
    lacks 'but play on in an open game' 'PASS|resign' "$unfinished|play w pass|1 genmove b" --player $player --manners
done
answers 'manners resign a hopeless game' "$lopsided|1 genmove w" '=1 resign' --player random --manners
answers 'and so do the levels, with a reason' "$lopsided|1 sparring-reason w" '=1 resign: the game is hopeless' --player level-3
answers 'resign=0 plays the game out, with manners' "$lopsided|1 genmove w" '=1 PASS' --player level-3:resign=0
for player in level-3 tree:playouts=100,resign=0.1; do
    answers "and so does the dialog, for $player" \
        "$lopsided|sparring-opponent resign 0|1 reg_genmove w|sparring-opponent resign 1|2 reg_genmove w" '=1 PASS|=2 resign' --player $player
done
answers 'a hopeless game is counted once the opponent has passed' "$lopsided|play b pass|1 genmove w" '=1 PASS' --player random --manners
answers 'and let a close one be counted' "$finished|1 genmove w" '=1 PASS' --player random --manners
lacks 'White does not give up early in a handicap game' 'PASS|resign' \
    "boardsize 9|fixed_handicap 9$(awk 'BEGIN { while (n++ < 8) printf "|1 genmove w|2 genmove b" }')" --player crawler --manners
lacks 'manners allow an answer to an invasion' PASS "$finished|play w A7|1 genmove b" --player kilgore --manners
# White's corner lives in most rollouts, and B1 is its vital point.
at_risk=$(position \
    '. . . . X O O . O' \
    '. . . X . X O O .' \
    '. . . . X X O . O' \
    '. . X X O O . . O' \
    'X X . X X O O O .' \
    'X O X X X O . . .' \
    'O O O X X X O . .' \
    '. O . O X X O . .' \
    '. . . O O X O . .')
answers 'manners let a search defend a group at risk' "$at_risk|komi 7.5|1 genmove w" '=1 B1' --player level-15

twelve_moves=$(awk 'BEGIN { while (n++ < 12) printf "|genmove b" }')
answers 'manners leave a dead stone' "$invaded|play w pass|1 genmove b" '=1 PASS' --player kilgore --manners
answers 'unless they must clean up' "$invaded|play w pass$twelve_moves|1 final_status_list dead|2 final_score|3 genmove b" \
    '=1|=2 B+6.5|=3 PASS' --player kilgore --manners --cleanup
answers 'and then they fill neutral points, and do not resign' "$with_dame|komi 50|play w pass|1 kgs-genmove_cleanup b" '=1 D4' \
    --player random --manners
for flag in --manners --cleanup; do
    lacks "$flag keeps a simple player out of a seki" 'A7|E7' "$seki|komi 4.5|1 reg_genmove b|2 reg_genmove w" --player kilgore $flag
done
for player in tree:playouts=100 randy 'random --manners'; do
    # shellcheck disable=SC2086
    lacks "$player avoids a pass when asked to" 'play (pass|PASS|resign)' \
        "$finished|play w pass|1 lz-genmove_analyze b avoid b pass 1" --player $player
done
finish
