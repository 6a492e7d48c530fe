#!/bin/sh
# The subcommands that play games: match, rate and bench.
. tests/lib/check.sh

tab=$(printf '\t')
cd "$scratch" || exit 1

quietly() {
    "$SPARRING" "$@" 2>/dev/null
}

# refuses STATUS CAUSE ARGUMENT...
refuses() {
    status=$1 cause=$2
    shift 2
    "$SPARRING" "$@" </dev/null >out 2>error
    check_equal "$* exits $status" "$status" $?
    check_contains "$* names the cause" "$cause" "$(cat error)"
}

summary=$("$SPARRING" match crawler brown --games 20 --size 7 --komi=0.5 --results a.tsv --sgf a.sgf 2>progress)
check_equal 'a whitewash has a Wilson interval' \
    'crawler wins 100.0% against brown (95% interval 83.9% to 100.0%)' "$(echo "$summary" | head -n 1)"
check_contains 'progress goes to stderr' '20 of 20 games' "$(cat progress)"
check_equal 'colours alternate' 'black crawler brown crawler ' "$(head -n 4 a.tsv | cut -f5 | tr '\n' ' ')"
check_equal 'a row and a record for each game' '21 20' "$(grep -c . a.tsv) $(grep -c '^(;' a.sgf)"
check_equal "the first record, loaded and scored, gives its result" "=1 $(sed -n 2p a.tsv | cut -f7)" \
    "$(ask 'loadsgf a.sgf|1 final_score' "$SPARRING" --seed 1)"
quietly match crawler brown --games 5 --size 7 --komi 0.5 --results b.tsv >/dev/null
check_equal 'a game depends on its seed and number alone' "$(head -n 6 a.tsv)" "$(cat b.tsv)"
quietly match crawler brown --games 5 --size 7 --komi 0.5 --seed 2 --results c.tsv >/dev/null
check 'another seed gives other games' test "$(cut -f7,8 b.tsv)" != "$(cut -f7,8 c.tsv)"
check_contains 'the cap ends a game, and draws count half' \
    'wins 50.0% against brown (95% interval 15.0% to 85.0%)
0 won, 0 lost, 4 drawn; 4 reached the move cap' "$(quietly match brown brown --games 4 --moves 2 --komi 0)"

field='brown eater crawler student:lessons=50 --games 6 --size 5'
# shellcheck disable=SC2086
{
    whole=$(quietly rate $field --results whole.tsv --svg whole.svg)
    printf '%s\n' 25-99 1-7 8-24 | xargs -I{} "$SPARRING" rate $field --range {} --results part-{}.tsv 2>/dev/null
}
check_equal 'a split run plays the same games' "$(sort -u whole.tsv)" "$(sort -u part-*.tsv)"
check_equal 'and merges to the same ratings' "$whole" "$(quietly rate --merge part-*.tsv --svg merged.svg)"
check 'and the same chart' cmp whole.svg merged.svg
check_equal 'the chart has a dot for each player' 4 "$(grep -c '<circle' whole.svg)"
check_equal 'brown is the anchor' '0 0 18' "$(echo "$whole" | awk '$1 == "brown" { print $2, $3, $4 }')"
cat part-*.tsv whole.tsv | awk '{ print $0 "\r" }' >joined.tsv
check_equal 'joined files, CRLF and repeated games change nothing' "$whole" "$(quietly rate --merge joined.tsv)"

printf '%s\n' '1 1 9 7.5 a<b brown B+R 10 resignation' '2 1 9 7.5 brown a<b 0 10 passes' | tr ' ' "$tab" >kept.tsv
check_equal 'a stored file rates as it always did' 'a<b 120 ' \
    "$(quietly rate --merge kept.tsv --svg kept.svg | awk 'NR > 2 { elo[$1] = $2 } END { printf "a<b %d ", elo["a<b"] }')"
check_contains 'labels are escaped in the chart' 'a&#60;b' "$(cat kept.svg)"
sed 's/10/12/' kept.tsv >other.tsv
check_contains 'other games under the same numbers count too' ' 4 games' "$(quietly rate --merge kept.tsv other.tsv)"
cp kept.tsv precious.tsv
refuses 1 'cannot create no/such.sgf' match brown brown --results precious.tsv --sgf no/such.sgf
refuses 1 'will not draw over precious.tsv' rate --merge --svg precious.tsv kept.tsv
refuses 2 'precious.tsv is named for two outputs' match brown brown --results precious.tsv --sgf precious.tsv
check 'and none of those harms the file' cmp kept.tsv precious.tsv

sed "s/${tab}9$tab/${tab}0$tab/" kept.tsv >bad.tsv
refuses 1 'line 1: the size must be from 2 to 25' rate --merge bad.tsv
refuses 1 'missing.patterns' match patterns brown --patterns missing.patterns
refuses 2 '--results FILE' match brown brown --output x
sed '$s/0/won/' kept.tsv >bad.tsv
refuses 1 'bad.tsv, line 2: the result must be' rate --merge bad.tsv
refuses 1 'a.tsv, line 2: the size or the komi differs' rate --merge kept.tsv a.tsv
refuses 1 'cannot open missing.tsv' rate --merge missing.tsv
refuses 1 'cannot create no/such.tsv' match brown brown --results no/such.tsv
refuses 2 'brown is named twice' rate brown brown
refuses 2 '--range needs --results' rate brown eater --range 1-5
refuses 2 "not '5-1'" rate --range 5-1
refuses 2 'no use for --size' rate --merge a.tsv --size 9
refuses 2 'a match needs two players' match brown
refuses 2 "--size takes a whole number from 2 to 25, not '26'" match brown brown --size 26
refuses 2 "--komi takes a decimal number, not '6,5'" match brown brown --komi 6,5
refuses 2 "unknown subcommand 'mtach'" mtach

check_contains 'a 9x9 playout lasts about 110 moves' 'yes' \
    "$(quietly bench --size 9 --playouts 3000 | awk '/moves on average/ && $1 > 108 && $1 < 112 { print "yes" }')"
finish
