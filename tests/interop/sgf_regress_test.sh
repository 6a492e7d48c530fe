#!/bin/sh
# gogui-regress on positions that loadsgf sets up, where GoGui is on the PATH.

. tests/lib/check.sh

if ! command -v gogui-regress >/dev/null; then
    echo 'SKIP gogui-regress with loadsgf: it comes with GoGui, which is not on the PATH'
    finish
    exit
fi

echo '(;SZ[9]KM[6.5];B[ba];W[aa];B[hi];W[ii];B[ab];W[ee])' >"$scratch/ataris.sgf"
cat >"$scratch/captures.tst" <<END
loadsgf $scratch/ataris.sgf 3
1 reg_genmove black
#? [A8]

loadsgf $scratch/ataris.sgf
2 reg_genmove black
#? [J2]

3 get_komi
#? [6\.5]
END
report=$(gogui-regress -long -output "$scratch" "\"$SPARRING\" --player eater --seed 1" \
    "$scratch/captures.tst" 2>&1)
check_equal 'gogui-regress succeeds' 0 $?
check_equal 'gogui-regress passes every test' 3 "$(printf '%s\n' "$report" | grep -c ' passed')"

finish
