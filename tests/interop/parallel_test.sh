#!/bin/sh
# The recipe of docs/matches.md for sharing a match out with GNU parallel.

page=$PWD/docs/matches.md
. tests/lib/sparring.sh

if [ ! -x "$SPARRING" ] || ! parallel --version 2>/dev/null | grep -q GNU; then
    echo 'SKIP the recipe for GNU parallel: it needs brown-sparring, and apt-get install parallel'
    finish
    exit
fi

export PARALLEL_HOME="$scratch"
ln -s "$SPARRING" brown-sparring
sed -n '/^parallel /,/^```/p' "$page" | sed '$d' >recipe
merged=$(sh -e recipe 2>error | sed -n '/Elo with/,$p')
quietly match eater brown --games 300 --random-opening 4 --results whole.tsv >/dev/null
check_contains 'the recipe rates all the games' '300 games' "$merged"
check_equal 'as one run would' "$(quietly rate --merge whole.tsv)" "$merged"
check_equal 'from the same rows' "$(sort -u whole.tsv)" "$(sort -u part-*.tsv)"

head -n 20 part-101-200.tsv >short && mv short part-101-200.tsv
check_equal 'running it again finishes a part that was broken off' "$merged" \
    "$(sh -e recipe 2>error | sed -n '/Elo with/,$p')"
check_contains 'from where it was' 'resuming after 19 games' "$(cat error)"
finish
