#!/bin/sh
# Both programs pass the conformance suite, and the suite catches engines that are broken.

. tests/lib/check.sh

checks=tests/conformance/checks
altered='sh tests/conformance/altered-engine'

# conform NAME ARGUMENT...: leaves the report, and then the exit status, in $scratch/NAME.
conform() {
    report=$scratch/$1
    shift
    sh tests/conform "$@" >"$report" 2>&1
    echo "exit $?" >>"$report"
}

# reports NAME TEXT...
reports() {
    report=$(cat "$scratch/$1") claim="the report on '$1'"
    shift
    for part; do check_contains "$claim" "$part" "$report"; done
}

# catches FAULT FILE CHECK: runs that check alone, which brown passes.
catches() {
    awk -v check="check $3" 'BEGIN { RS = ""; ORS = "\n\n" } /(^|\n)define / || index($0, check)' \
        "$checks"/??-"$2".checks >"$scratch/$1.checks"
    conform "$1" "$altered $1" "$scratch/$1.checks"
    reports "$1" "FAIL $3" '1 passed, 1 failed, 0 skipped
exit 1'
}

cat >"$scratch/two.checks" <<'END'
check 6.3.1 version
> version
= <any>
check 6.3.1 The run goes on
> name
= Brown
END

# These wait for the time limit, so they run beside the rest.
conform hangs -t 2 "$altered hangs" "$scratch/two.checks" &
conform never-flushes -t 1 "$altered never-flushes" &
conform omits-empty-line -t 2 "$altered omits-empty-line" &

conform brown "'$BROWN' 1"
total=$(($(cat "$checks"/*.checks | grep -c '^check ') + 1))
loadsgf=$(grep -c '^SKIP .*(loadsgf is not listed)$' "$scratch/brown")
reports brown "$((total - loadsgf)) passed, 0 failed, $loadsgf skipped
exit 0"

if [ -d sparring ]; then
    conform brown-sparring "'$SPARRING' --player brown --seed 1"
    reports brown-sparring ' passed, 0 failed, ' 'exit 0'
fi

conform unusual "$altered unusual" "$checks"/0[1269]-*.checks "$checks"/1[02]-*.checks
reports unusual ' 0 failed, ' 'exit 0'
conform narrow "$altered narrow" "$checks"/0[3457]-*.checks
reports narrow ' 0 failed, ' '(undo is not listed)' '(boardsize 9: ? unacceptable size)' 'exit 0'

catches greets framing '1.3 The engine writes nothing before'
catches omits-space framing '2.6 A success is'
catches drops-ids framing '3.5 An unknown command'
catches answers-comments preprocessing '2.10 A line that is only a comment'
catches answers-twice administration '6.3.1 version is'
catches forgets-to-clear board '6.3.2 clear_board removes'
catches rewords play '6.3.3 Playing on the other'
catches allows-anything play '6.3.3 Retaking a ko at once'
catches only-suggests genmove '6.3.3 genmove plays the stone'
catches plays-suggestions genmove '6.3.5 reg_genmove names a move'
catches ignores-undo undo '6.3.3 undo takes back the last move'
catches shifts-handicap fixed-handicap '4.1.1 12x12'
catches ignores-komi scoring '4.3 A draw'
reports rewords '  sent:     boardsize 9; clear_board
            play b C3
            play w C3
  expected: ? illegal move
  got:      ? Illegal move!'

conform dies "$altered dies" "$scratch/two.checks"
reports dies 'FAIL 6.3.1 version' 'ended' 'stderr:   out of memory' '2 passed, 1 failed'

conform absent "$scratch/no-such-engine"
reports absent 'status 127' "0 passed, 1 failed, $((total - 1)) skipped" 'exit 1'

# fits FORM REPLY
fits() {
    LC_ALL=C form=$1 body=$(printf '%b' "$2") awk -v size=9 -f tests/conformance/forms.awk
}

while IFS='|' read -r form good bad; do
    if fits "$form" "$good"; then pass; else fail "'$good' is $form"; fi
    if fits "$form" "$bad"; then fail "'$bad' is not $form"; else pass; fi
done <<'END'
<ascii>||caf\0351
<move>|j9|I9
<move>|Pass|A10
<among pass A1>|a1|A
<vertices C3 G7>|g7 C3|C3 C3
<vertices C3 G7>|C3 G7|C3\nG7
<stones 2 3>|A1 b1 C1|A1 a1
<stones 2 3>|A1 B1|A1 pass
<stones 2 3>|A1 B1|A1 B1 C1 D1
<strings A1 A2, C1>|c1\nA2 A1|A1 A2 C1
<score B+31>|B+31.0|W+31
<score W+2.5>|W+2.50|W+2.5x
<names play>|name\nplay|name play
<diagram>|2 . .\n1 . .|A B C D E F G H I
<diagram>|a picture|1\n2\n3\n4\n5
END

printf 'check 1 A title\nblcak A1\n' >"$scratch/typo.checks"
conform typo "'$BROWN'" "$scratch/typo.checks"
reports typo "typo.checks:2: unknown step 'blcak'" ':1: the check expects nothing' 'exit 2'
conform unquoted engine --mode gtp
reports unquoted 'in quotes' 'exit 2'
conform bad-limit -t 0.5 engine
reports bad-limit "found '0.5'" 'exit 2'

wait
reports hangs 'FAIL 6.3.1 version' 'nothing for 2 s' '2 passed, 1 failed' 'exit 1'
reports never-flushes 'FAIL 2.6' 'flushed' 'nothing for 1 s' 'exit 1'
reports omits-empty-line 'FAIL 2.6' 'got:      = 2' 'then nothing for 2 s'

finish
