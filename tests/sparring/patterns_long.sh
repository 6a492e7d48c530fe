#!/bin/sh
# The limit on a database's size, which takes many long games to reach.

. tests/lib/check.sh

"$SPARRING" match brown brown --size 25 --ko simple --games 200 --sgf "$scratch/long.sgf" >/dev/null 2>&1
check_contains 'work that cannot fit is refused at once' 'and the limit is 2000 MB' \
    "$("$SPARRING" learn "$scratch/db" "$scratch/long.sgf" --windows 9,10,11,12,13,14,15 2>&1)"
check 'and leaves no file' test ! -e "$scratch/db"
finish
