#!/bin/sh
# What each command does to the game.
. tests/lib/check.sh

# answers CLAIM 'COMMAND|...' 'REPLY|...'
answers() {
    check_equal "$1" "$3" "$(ask "$2" "$BROWN" 1)"
}

nine='boardsize 9|clear_board'
ko='boardsize 5|clear_board|play b B3|play b A2|play b B1|play w C3|play w D2|play w C1|play w B2|play b C2'

answers 'sizes run from 2 to 25' '1 boardsize 1|2 boardsize 2|3 boardsize 25|4 boardsize 26|5 boardsize 0' \
    '?1 unacceptable size|=2|=3|?4 unacceptable size|?5 unacceptable size'
answers 'komi starts at -3.14 and survives a new board' "$nine|1 final_score" '=1 B+3.14'
answers 'scattered stones cannot be undone' '1 undo|boardsize 9|2 undo|3 fixed_handicap 2' \
    '?1 cannot undo|?2 cannot undo|?3 board not empty'
answers 'a pass lifts the ko ban and undo restores it' "$ko|1 play w B2|play w pass|2 play w B2|undo|undo|3 play w B2" \
    '?1 illegal move|=2|?3 illegal move'
answers 'an occupied point is illegal' "$nine|play b A1|1 play w A1" '?1 illegal move'
answers 'suicide is accepted' "$nine|play b A2|play b B1|1 play w A1|2 final_status_list alive" '=1|=2 A2/B1'

answers '12x12 has its handicap on the third line, 13x13 on the fourth' \
    'boardsize 12|clear_board|1 fixed_handicap 2|boardsize 13|clear_board|2 fixed_handicap 5' \
    '=1 K10 C3|=2 D10 K10 G7 D4 K4'
answers '7x7 has four handicap stones at most' 'boardsize 7|clear_board|1 fixed_handicap 5' \
    '?1 invalid number of stones: size 7 has no fixed handicap of 5'
answers 'a free handicap leaves one point' "$nine|1 place_free_handicap 81|2 place_free_handicap 1" \
    '?1 invalid number of stones: expected 2 to 80|?2 invalid number of stones: expected 2 to 80'
answers 'a bad list names its fault' \
    'boardsize 2|clear_board|1 set_free_handicap A1 a1|2 set_free_handicap A1 pass|3 set_free_handicap A1 A2 B1 B2' \
    '?1 bad vertex list: A1 is repeated|?2 bad vertex list: PASS is not a stone|?3 bad vertex list: expected 2 to 3 stones'
for command in 'fixed_handicap 2' 'place_free_handicap 2' 'set_free_handicap A1 B2'; do
    answers "$command starts the history afresh" "$nine|play b pass|$command|1 undo" '?1 cannot undo'
done

all_black='boardsize 3|clear_board|play b B2'
for pair in 0=B+9.0 9=0 3.75=B+5.25 8.99=B+0.01 55=W+46.0 -1e2=B+109.0 9.0000001=W+0.0000001; do
    answers "komi ${pair%=*} is scored exactly" "$all_black|komi ${pair%=*}|1 final_score" "=1 ${pair#*=}"
done
answers 'a played-out game has dead stones and no seki' \
    'boardsize 3|clear_board|play b A1|play b B1|play b C1|play w A2|play w B3|play w C2|1 final_status_list dead|2 final_status_list seki' \
    '=1 A1 B1 C1|=2'

# Whatever these change would show in the board, the score, the history or the next move.
probe='1 showboard|2 final_score|3 genmove b|4 undo|5 undo|6 undo|7 showboard'
for setup in "$nine|play b pass" "$ko"; do
    untouched=$(ask "$setup|$probe" "$BROWN" 1)
    for command in 'reg_genmove b' 'boardsize 40' 'boardsize 9 13' 'komi 6 .5' 'komi 1x' 'genmove b b' \
        'play w B2 x' 'fixed_handicap 10' 'place_free_handicap 2147483647' 'place_free_handicap 2 2' \
        'set_free_handicap A1 B2 A1' 'set_free_handicap A1 B2 Z9' 'set_free_handicap A1' \
        'time_settings -1 0.5 0' 'time_left w -1.5 0'; do
        got=$(ask "$setup|9 $command|$probe" "$BROWN" 1)
        check_equal "$command changes nothing" "$untouched" "${got#*|}"
    done
done
check_equal 'reg_genmove foretells genmove' "$(ask '1 genmove w' "$BROWN" 5)" "$(ask '1 reg_genmove w' "$BROWN" 5)"
answers 'clocks may be negative or fractional' '1 time_settings -1 0.5 0|2 time_left w -1.5 0' '=1|=2'
finish
