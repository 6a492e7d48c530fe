#!/bin/sh
# brown-sparring --misbehave.
. tests/lib/check.sh

# engine KIND[:MOVE] 'COMMAND|...'
engine() {
    printf 'boardsize 9|%s\n' "$2" | tr '|' '\n' | "$SPARRING" --player brown --seed 1 --misbehave "$1"
}

# answers CLAIM KIND[:MOVE] 'COMMAND|...' 'REPLY|...'
answers() {
    check_equal "$1" "$4" "$(ask "boardsize 9|$3" "$SPARRING" --player brown --seed 1 --misbehave "$2" 2>"$scratch/errors")"
}

refuses() {
    check_contains "--misbehave $1 is refused" "--misbehave takes $2" "$(engine "$1" name 2>&1)"
}

move=$(ask 'boardsize 9|1 genmove b' "$SPARRING" --player brown --seed 1 | cut -c4-)

# These two wait, so they run beside the rest.
printf 'name\ngenmove b\nquit\n' >"$scratch/commands"
"$SPARRING" --player brown --seed 1 --misbehave hang <"$scratch/commands" >"$scratch/hung" &
hung=$!
engine slow '1 genmove b' >"$scratch/slow" &
slow=$!
sleep 1
check_equal 'slow has not answered after a second' '' "$(grep '=1' "$scratch/slow")"

answers 'resign comes once in each game' resign '1 genmove b|2 genmove b|clear_board|3 kgs-genmove_cleanup w' \
    "=1 resign|=2 $move|=3 resign"
answers 'the moves of both colours count' resign:3 'play b A1|play w pass|1 genmove b' '=1 resign'
answers 'a move that falls to the opponent passes to the next' resign:2 '1 genmove b|play w pass|2 genmove b' \
    "=1 $move|=2 resign"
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

refuses sulk "hang, die, slow, resign, illegal, malformed, long or flood, not 'sulk'"
refuses hangs:3 'hang, die'
refuses die:0 "a move from 1 to 10000 after the colon, not '0'"
refuses die: "a move from 1"

wait $slow
check 'slow answers in the end' grep -qx "=1 $move" "$scratch/slow"
check 'hang outlasts quit and the end of its input' kill $hung
check_equal 'having answered only what came before' '= Brown sparring brown' "$(cat "$scratch/hung")"
finish
