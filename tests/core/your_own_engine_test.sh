#!/bin/sh
# The examples in docs/your-own-engine.md, built by the page's own lines from the five files alone.
. tests/lib/check.sh
. tests/lib/guide.sh

for example in glutton flat; do
    check "the page's line builds $example" build_example $example
done

check_equal 'Brown gives the reply that the page follows' "$(block '7 genmove w' | sed 1d)" \
    "$(ask 'boardsize 3|clear_board|play b B2|7 genmove w' "$BROWN" 1)"
check_equal 'Glutton gives the replies that the page shows' "$(block '= Glutton' | fold_replies)" \
    "$(eval "$(block printf)" | fold_replies)"
check_equal 'it has its own name and version' 'Glutton 1.0 =1 Glutton|=2 1.0' \
    "$(./glutton --version) $(ask '1 name|2 version' ./glutton 1)"
check_contains 'and its own name in messages' "glutton: unexpected option '--x' usage: glutton" \
    "$(./glutton --x 2>&1 | tr '\n' ' ')"
check_equal 'it starts on an empty 19x19 board with komi 7.5, and scatters no stones' \
    '=1 W+7.5|=2|=3' "$(ask '1 final_score|2 play b T19|boardsize 9|3 final_status_list alive' ./glutton 1)"
check_equal 'it prefers the larger capture' '=1 C1|=2 C1|=3 B19' \
    "$(ask 'play w A19|play b A18|play w A1|play w B1|play b A2|play b B2|1 reg_genmove b|2 genmove b|3 genmove b' \
        ./glutton 1)"

awk 'BEGIN { print "boardsize 9"
             while (n++ < 200) { colour = n % 2 ? "b" : "w"; print "1 reg_genmove " colour "\n2 genmove " colour }
             print "3 final_score" }' | ./glutton 7 >game
sed -n 's/^=2 //p' game >moves
check_equal 'it answers every genmove of a game' 200 "$(grep -c . moves)"
check_equal 'its reg_genmove agrees with its genmove' "$(cat moves)" "$(sed -n 's/^=1 //p' game)"
check_equal 'Brown accepts all those moves and gives the same score' "$(grep '^=3' game)" \
    "$(ask "boardsize 9|clear_board|komi 7.5|$(awk '{ printf "play %s %s|", (NR % 2 ? "b" : "w"), $0 }' moves)3 final_score" \
        "$BROWN" 1)"

check_equal 'Flat replaces a standard command, and lists it once' 'time_left' \
    "$(echo list_commands | ./flat 2>seed | grep time_left)"
check_contains 'it names its seed' 'flat: seed ' "$(cat seed)"
check_contains 'it refuses a bad option' 'usage: flat' "$(./flat many 2>&1)"
check_contains 'and a bad time' '?1 syntax error' "$(ask '1 time_left b soon 0' ./flat 2>seed)"

three='boardsize 3|set_free_handicap A2 B2 C2'
check_equal 'it takes the centre of 3x3 for either colour' '=1 B2|=2 B2' \
    "$(ask 'boardsize 3|komi 0|1 reg_genmove b|2 genmove w' ./flat 20000 2>seed)"
check_equal 'it resigns a hopeless game, and the board stays as it was' \
    '=1 resign|=2 resign|?3 cannot undo' \
    "$(ask "$three|komi 30|1 reg_genmove b|2 genmove b|3 undo" ./flat 2>seed)"
check_equal 'with no time left it moves without a playout, and so cannot resign' '=1 ok' \
    "$(ask "$three|komi 30|time_left b 0 0|1 genmove b" ./flat 2>seed | sed 's/[A-C][13]$/ok/')"

# shellcheck disable=SC2016 # the backquotes are Markdown's
tr -cs 'A-Za-z0-9_`' '\n' <"$page" | sed -n 's/^`\([a-z]*_[a-z_]*\)`*$/\1/p' | sort -u >names
check 'the page names some functions' test "$(grep -c . names)" -gt 10
while read -r name; do
    cat ./*.c | grep -q "[ *]$name(" || echo "$name"
done <names >unknown
check_equal 'every function that the page names exists' '' "$(cat unknown)"

# A player's mistake must not damage the game. A1 is point 609 of the grid.
sed 's/return best;/return colour == BLACK ? POINT(1, 19) : -best;/' glutton.c >faulty.c
cc -DBROWN_NO_MAIN faulty.c brown.c gtp.c interface.c -o faulty
check_contains 'an illegal move fails the command and is not played' \
    '=1 A1|?2 the player chose an illegal move, at point 609 of the grid|=3|?4 cannot undo|?5 the player chose an illegal' \
    "$(ask '1 genmove b|2 genmove b|3 undo|4 undo|5 reg_genmove w' ./faulty 1)"
finish
