#!/bin/sh
# The levels: their names, and that no file changes them.

. tests/lib/check.sh
database=tests/sparring/patterns/version-1.patterns

opening() {
    ask 'boardsize 9|1 genmove b|2 genmove w|3 genmove b|4 genmove w|5 genmove b' "$SPARRING" --seed 3 "$@"
}

check_equal 'a level has a short name' '=1 Brown level 7' "$(ask '1 name' "$SPARRING" --level 7 --seed 1)"
check_equal 'its two spellings are one player' "$(opening --player level-7)" "$(opening --player level:level=7)"
check_equal 'its label reads back' '=1 level-7:manners=0,resign=1' \
    "$(ask '1 sparring-player' "$SPARRING" --player level-7:manners=0 --seed 1)"
for name in level-0 level-21 level- level-1.5 level-seven; do
    check_contains "$name is refused with the range" 'from 1 to 20' "$("$SPARRING" --player $name 2>&1)"
done
check_contains 'other players take no number' 'unknown player' "$("$SPARRING" --player tree-5 2>&1)"

check_equal 'a database does not change a level' "$(opening --level 12)" "$(opening --level 12 --patterns $database)"
check 'but it does change tree' \
    test "$(opening --player tree:playouts=14)" != "$(opening --player tree:playouts=14 --patterns $database)"

finish
