#!/bin/sh
# Runs brown under GoGui's match runner and its regression tool, where they are on the PATH.

. tests/lib/check.sh

available() {
    command -v "$1" >/dev/null && return
    echo "SKIP $1: not on the PATH; it comes with GoGui (https://github.com/Remi-Coulom/gogui)"
    return 1
}

# match NAME GAMES OPTION...: brown plays Black. Leaves a row for each game in $scratch/rows.
match() {
    name=$1 games=$2
    shift 2
    gogui-twogtp -auto -black "\"$BROWN\" 1" -games "$games" -komi 6.5 -sgffile "$scratch/$name" \
        "$@" >"$scratch/log" 2>&1
    grep -v '^#' "$scratch/$name.dat" >"$scratch/rows"
    check_equal "$name: every game ends without an error" "$games" "$(count_rows 'error == 0')"
}

count_rows() {
    awk -F '\t' "{ black = \$2; white = \$3; referee = \$4; moves = \$7; error = \$12 }
        $1 { rows++ } END { print rows + 0 }" "$scratch/rows"
}

agreed='black == white && black ~ /^[BW]\+[0-9]+\.5$/ && moves > 50'

if available gogui-twogtp; then
    match self-play 10 -white "\"$BROWN\" 2" -size 9 -alternate
    check_equal 'both sides give the same score' 10 "$(count_rows "$agreed")"

    match handicap 2 -white "\"$BROWN\" 2" -size 19 -handicap 4
    check_equal 'both sides give the same score with a handicap' 2 "$(count_rows "$agreed")"

    gnu_go='gnugo --mode gtp --level 0 --seed 1 --chinese-rules --capture-all-dead'
    match gnu-go 1 -white "$gnu_go" -referee "$gnu_go" -size 9
    check_equal "brown's score is the referee's" 1 "$(count_rows 'black == referee && moves > 50')"
fi

if available gogui-regress; then
    report=$(gogui-regress -long -output "$scratch" "\"$BROWN\" 1" tests/interop/regress.tst 2>&1)
    check_equal 'gogui-regress succeeds' 0 $?
    check_equal 'gogui-regress passes every test' "$(grep -c '^#?' tests/interop/regress.tst)" \
        "$(printf '%s\n' "$report" | grep -c ' passed')"
fi

finish
