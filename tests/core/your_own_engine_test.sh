#!/bin/sh
# The examples in docs/your-own-engine.md, built by the page's own lines from the five files alone.
. tests/lib/check.sh

page=$PWD/docs/your-own-engine.md
cp brown.[ch] gtp.[ch] interface.c "$scratch"
cd "$scratch" || exit 1

# block START: the page's fenced block whose first line starts so.
block() {
    awk -v start="$1" '
        /^```/ { if (found) exit; first = !inside; inside = !inside; next }
        first { found = index($0, start) == 1; first = 0 }
        found' "$page"
}

# The page says cc, and make may have been given another compiler.
# shellcheck disable=SC2086,SC2317 # each variable holds several words, and eval calls this
cc() {
    command ${CC:-cc} $CFLAGS "$@" $LDFLAGS
}

for example in glutton counter; do
    block "/* $example.c */" >$example.c
    eval "$(block "cc -DBROWN_NO_MAIN $example.c")"
    check "the page's line builds $example" test -x $example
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

check_equal 'Counter has its command beside the standard ones' '=1 Counter|=2 true|=3 3|=4 0' \
    "$(ask '1 name|2 known_command liberties|play b A1|play b A2|3 liberties A1|4 liberties pass' ./counter 2>seed)"
check_contains 'and names its seed' 'counter: seed ' "$(cat seed)"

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
