#!/bin/sh
# brown-sparring --misbehave.
. tests/lib/check.sh

# faulty 'KIND[:MOVE] ...'
faulty() {
    # shellcheck disable=SC2046,SC2086
    "$SPARRING" --player brown --seed 1 $(printf ' --misbehave %s' $1)
}

# engine FAULTS 'COMMAND|...'
engine() {
    printf 'boardsize 9|%s\n' "$2" | tr '|' '\n' | faulty "$1"
}

# answers CLAIM FAULTS 'COMMAND|...' 'REPLY|...'
answers() {
    check_equal "$1" "$4" "$(ask "boardsize 9|$3" faulty "$2" 2>"$scratch/errors")"
}

refuses() {
    check_contains "--misbehave $1 is refused" "--misbehave takes $2" "$(engine "$1" name 2>&1)"
}

move=$(ask 'boardsize 9|1 genmove b' "$SPARRING" --player brown --seed 1 | cut -c4-)
second=$(ask 'boardsize 9|genmove w|clear_board|1 genmove w' "$SPARRING" --player brown --seed 1 | cut -c4-)

# These wait, so they run beside the rest.
printf 'name\ngenmove b\nquit\n' >"$scratch/commands"
"$SPARRING" --player brown --seed 1 --misbehave hang <"$scratch/commands" >"$scratch/hung" &
hung=$!
engine 'resign slow' '1 genmove b' >"$scratch/slow" &
slow=$!
# Each dd copies what one read gives it, and a "+" marks the end of that.
engine pieces '1 genmove b' | for _ in 1 2 3 4; do dd bs=999 count=1 2>/dev/null && printf +; done >"$scratch/pieces" &
pieces=$!
sleep 1
check_equal 'slow has not answered after a second' '' "$(grep '=1' "$scratch/slow")"

answers 'resign comes once in each game' resign '1 genmove b|2 genmove b|clear_board|3 kgs-genmove_cleanup w' \
    "=1 resign|=2 $move|=3 resign"
answers 'the moves of both colours count' resign:3 'play b A1|play w pass|1 genmove b' '=1 resign'
answers 'a move that falls to the opponent passes to the next' resign:2 '1 genmove b|play w pass|2 genmove b' \
    "=1 $move|=2 resign"
answers 'a bad request is refused, and the fault waits' resign '1 genmove x|2 genmove b' \
    "?1 syntax error: expected a colour, found 'x'|=2 resign"
answers 'reg_genmove behaves' resign '1 reg_genmove b|2 lz-genmove_analyze b 10' "=1 $move|=2/play resign"
answers 'illegal names a stone' illegal 'play w C3|1 genmove b|undo|2 undo' '=1 C3|?2 cannot undo'
answers 'or a point off an empty board' illegal '1 genmove b' '=1 A10'
answers 'malformed spoils one reply' malformed '1 genmove b|2 protocol_version' "my move =1 $move|=2 2"
answers 'flood answers properly' flood '1 genmove b' "=1 $move"
check 'after more than a pipe holds' test "$(wc -c <"$scratch/errors")" -ge 2000000
engine long '1 genmove b|2 protocol_version' >"$scratch/long"
check 'long is long' test "$(grep "^=1 $move " "$scratch/long" | wc -c)" -ge 2000000
check 'and the next reply is sound' grep -qx '=2 2' "$scratch/long"
answers 'die gives no reply' die:2 '1 genmove b|2 genmove w|3 name' "=1 $move"
check 'but has last words' grep -q dying "$scratch/errors"
engine die 'genmove b' >/dev/null 2>&1
check_equal 'and exits 1' 1 $?

answers 'refuse fails once, and plays nothing' refuse '1 genmove b|2 undo|3 genmove b' \
    "?1 cannot generate a move, as --misbehave asks|?2 cannot undo|=3 $move"
answers 'wrong-id spoils one reply in each game, and plays its move' wrong-id \
    '1 genmove w|2 list_stones w|clear_board|play b pass|3 lz-genmove_analyze 50 allow b A1 1|4 quit|5 name' \
    "=2147483647 $move|=2 $move|=2147483647/play $second|=4"
engine 'resign die-at-start' name >"$scratch/died" 2>/dev/null
check_equal 'die-at-start exits 1 without a reply' '1 ' "$? $(cat "$scratch/died")"

answers 'several faults each keep their move' 'illegal:4 resign:2 resign:5' \
    '1 genmove b|2 genmove w|play w pass|play b pass|3 genmove w|play w pass|4 genmove b' \
    "=1 $move|=2 resign|=3 $move|=4 resign"
answers 'of two that replace one move, the second waits' 'resign illegal' '1 genmove b|2 genmove b|3 genmove b' \
    "=1 A10|=2 resign|=3 $move"

refuses sulk "slow, flood, malformed, wrong-id, long, pieces, refuse, illegal, resign, hang, die, or die-at-start without a move, not 'sulk'"
refuses hangs:3 'slow, flood'
refuses die-at-start:3 'slow, flood'
check_contains 'too many faults are refused' 'takes at most 32 faults' "$(engine "$(yes die | head -n 33)" name 2>&1)"
refuses die:0 "a move from 1 to 10000 after the colon, not '0'"
refuses die: "a move from 1"

wait $slow $pieces
check 'slow answers in the end, with the other fault of that move' grep -qx '=1 resign' "$scratch/slow"
check 'pieces make a proper reply' test "$(tr -d + <"$scratch/pieces" | fold_replies)" = "=|=1 $move"
check 'but not in one read' grep -qE "^\+?=1 (\+$move|$move\+)" "$scratch/pieces"
check 'hang outlasts quit and the end of its input' kill $hung
check_equal 'having answered only what came before' '= Brown sparring brown' "$(cat "$scratch/hung")"
finish
