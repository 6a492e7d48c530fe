#!/bin/sh
# brown-sparring as a GTP engine.
. tests/lib/check.sh

# answers CLAIM 'COMMAND|...' 'REPLY|...' [ARGUMENT...]
answers() {
    claim=$1 commands=$2 replies=$3
    shift 3
    check_equal "$claim" "$replies" "$(ask "$commands" "$SPARRING" --player brown --seed 1 "$@")"
}

# refuses CAUSE ARGUMENT...
refuses() {
    cause=$1
    shift
    message=$("$SPARRING" "$@" </dev/null 2>&1)
    check_equal "$* exits 2" 2 $?
    check_contains "$* names the cause" "$cause" "$message"
}

refuses "unknown player 'kenny': the players are brown, random," --player kenny
refuses "unknown option 'depth': scorer has moves, replies" --player scorer:depth=2
refuses "unknown option 'x': eater has none" --player eater:x=1
refuses "option moves of scorer takes a whole number from 1 to 625, not '2.5'" --player scorer:moves=2.5
refuses "not ''" --player scorer:moves
refuses "--ko takes simple, positional or situational, not 'super'" --ko super
refuses '--seed needs a value' --seed
refuses '--cleanup takes no value' --cleanup=no
refuses "unknown option '--level'" --level 3
check_contains 'players lists options with their defaults' '  replies=3 ' "$("$SPARRING" players)"
check_contains 'tree is the default player' '=1 Brown sparring tree:playouts=0,' "$(ask '1 name' "$SPARRING" --seed 1)"

answers 'it starts empty on 19x19 with komi 7.5' '1 get_komi|2 fixed_handicap 2|boardsize 9|3 fixed_handicap 2' \
    '=1 7.5|=2 Q16 D4|=3 G7 C3'
answers 'name shows the player and all its options' '1 name' '=1 Brown sparring scorer:moves=20,replies=3' \
    --player scorer:moves=20
answers 'the player can be switched, and a failure keeps it' \
    'sparring-player scorer|sparring-options replies 5|1 sparring-player eater:x=1|2 sparring-player|3 sparring-options' \
    "?1 unknown option 'x': eater has none|=2 scorer:moves=10,replies=5|=3 [string] moves 10/[string] replies 5"
answers 'every player lists the analysis commands' \
    '1 known_command lz-analyze|2 lz-analyze|sparring-player tree|3 known_command lz-genmove_analyze' \
    '=1 true|=2|=3 true'
listed=$(ask '1 list_commands' "$SPARRING" --seed 1 | cut -c4- | tr / '\n')
check_equal 'no command is listed twice' '' "$(echo "$listed" | sort | uniq -d)"
check_equal "all of brown's are among them" 21 \
    "$({ ask '1 list_commands' "$BROWN" 1 | cut -c4- | tr / '\n' && echo && echo "$listed"; } | sort | uniq -d | grep -c .)"
check 'cputime is a number' test -n "$(ask '1 cputime' "$SPARRING" --seed 1 | grep -E '^=1 [0-9]+\.[0-9]{3}$')"

# Black's only move takes three stones, which leaves the board as it was after the first move.
ko='boardsize 2|play b A1|play w B2|play b B1|play w A2|play b A1|play w B1'
answers 'simple ko allows a return to an earlier position' "$ko|1 genmove b" '=1 A1' --ko simple
answers 'positional superko forbids it, but play does not' "$ko|1 reg_genmove b|2 play b A1" '=1 PASS|=2'

answers 'a free handicap starts on the star points' '1 place_free_handicap 4|2 place_free_handicap 4' \
    '=1 D16 Q16 D4 Q4|?2 board not empty'
check_equal 'and goes on beyond them' 14 "$(ask '1 place_free_handicap 13' "$SPARRING" --seed 1 | wc -w | tr -d ' ')"
answers 'gogui-setup is all or nothing' '1 gogui-setup b A1 w A1|2 fixed_handicap 2|3 gogui-setup w A1 b B1|4 undo|5 play b A1' \
    '?1 bad vertex list: A1 is not an empty point|=2 Q16 D4|=3|?4 cannot undo|?5 illegal move'
answers 'so is gogui-play_sequence' \
    '1 gogui-play_sequence b A1 w A1|2 undo|3 gogui-play_sequence b A1 w pass|4 undo|5 undo|6 undo' \
    '?1 illegal move: A1, number 2 of the sequence|?2 cannot undo|=3|=4|=5|?6 cannot undo'

answers 'clock commands are checked' \
    '1 kgs-time_settings none|2 kgs-time_settings byoyomi 60 10 3|3 kgs-time_settings absolute|4 kgs-time_settings fischer 1 1' \
    "=1|=2|?3 syntax error: expected a decimal number that fits a float, found nothing|?4 syntax error: expected none, absolute, byoyomi or canadian, found 'fischer'"
# total_visits 'COMMAND|...' PLAYER
total_visits() {
    ask "$1" "$SPARRING" --seed 1 --player "$2" | tr ' ' '\n' | awk 'last == "visits" { sum += $0 } { last = $0 } END { print sum }'
}

visits=$(total_visits 'boardsize 9|time_settings 1 0 0|time_left b -1 0|1 lz-genmove_analyze b' tree:playouts=5000)
check 'with no time left, tree stops at its first look at the clock' test "$visits" -le 32
check_equal 'a forced pass takes no thought' 32 \
    "$(total_visits 'boardsize 3|gogui-setup b A2 b B2 b C2 b B1 b B3|time_settings 0 10 1|1 lz-genmove_analyze w' tree)"
check_contains 'after a handicap, analysis is for White' ' O ' \
    "$(ask 'boardsize 7|fixed_handicap 2|lz-genmove_analyze|1 showboard' "$SPARRING" --seed 1 --player tree:playouts=9)"
answers 'quoted names stay ASCII' "1 sparring-options $(printf '\303\251') 1" "?1 unknown option '??': brown has none"

eyes='boardsize 3|gogui-setup b A2 b B2 b C2 b B1 b B3'
answers 'Benson life is displayed' "$eyes|1 sparring-benson" '=1/ 1.00  1.00  1.00/ 1.00  1.00  1.00/ 1.00  1.00  1.00'
answers 'Jiyu is displayed' 'boardsize 2|play w A1|1 sparring-jiyu' '=1/-0.25 -0.25/-1.00 -0.25'
answers 'ownership is displayed' "$eyes|1 sparring-ownership" '=1/ 1.00  1.00  1.00/ 1.00  1.00  1.00/ 1.00  1.00  1.00'
answers 'move scores are displayed' 'boardsize 2|play w A1|play b A2|1 sparring-move_scores b' \
    '=1 TEXT eater would play B1/COLOR #80e080 B1/LABEL B2 0 B1 1' --player eater
check_equal 'no display changes the next move' "$(ask 'boardsize 9|1 genmove b' "$SPARRING" --seed 1 --player tree:playouts=99)" \
    "$(ask 'boardsize 9|sparring-move_scores b|sparring-ownership|lz-analyze b 50|final_score|1 genmove b' \
        "$SPARRING" --seed 1 --player tree:playouts=99)"
finish
