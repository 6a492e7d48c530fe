#!/bin/sh
# Both programs pass the whole conformance suite, which also copes with hangs and interruptions, and
# runs once installed.

. tests/conformance/testing

# shellcheck disable=SC2153 # tests/run sets it
brown="'$BROWN' 1"
cat >"$scratch/two.checks" <<'END'
check 6.3.1 version
> version
= <any>
check 6.3.1 The run goes on
> name
= Brown
END

# These wait for the time limit, so they run beside the rest.
conform hangs -t 5 "$altered hangs" "$scratch/two.checks" &
conform never-flushes -t 1 "$altered never-flushes" "$scratch/two.checks" &
conform omits-empty-line -t 5 "$altered omits-empty-line" "$scratch/two.checks" &

conform brown "$brown"
total=$(($(cat "$checks"/*.checks | grep -c '^check ') + 1))
loadsgf=$(sed -n 's/^SKIP \([0-9]*\) checks: loadsgf is not listed$/\1/p' "$scratch/brown")
check_equal 'brown skips only what it lacks' "SKIP 1 check: the engine counts every stone as alive
SKIP $loadsgf checks: loadsgf is not listed
$((total - loadsgf - 1)) passed, 0 failed, $((loadsgf + 1)) skipped
exit 0" "$(grep -v '^note: ' "$scratch/brown")"

if [ -d sparring ]; then
    conform brown-sparring "'$SPARRING' --player brown --seed 1"
    reports brown-sparring ' passed, 0 failed, ' 'exit 0'
fi

# ---- One habit costs few checks ----

# For want of optional commands, the sound engine skips checks too.
build_flawed "${CFLAGS--O2}"
conform sound "'$flawed'"
reports sound ' 0 failed, ' 'exit 0'

checks_run() {
    awk '/ passed, / { print $1 + $3 }' "$scratch/$1"
}

for pair in knows-only-capital-b:colour-meaning knows-only-long-colours:colour-names \
    knows-only-small-letters:vertex-case lacks-known_command:known_command lacks-komi:komi \
    lacks-protocol_version:protocol_version lacks-list_commands:list_commands \
    lacks-clear_board:clear_board ignores-colour:play-colour; do
    habit=${pair%:*}
    conform "$habit" "'$flawed' $habit"
    fails "$habit" "${pair#*:}"
    check "85% of the checks run under $habit" \
        [ $(($(checks_run "$habit") * 100)) -ge $(($(checks_run sound) * 85)) ]
done

# ---- Processes ----

# The engine's last child interrupts the suite as it waits for a reply. The suites run with SIGINT
# ignored, so this sends SIGTERM, which has the same trap. The pipe closes when all have ended.
for shell in sh bash; do
    command -v $shell >/dev/null || continue
    mkdir "$scratch/$shell"
    check_equal "nothing outlives an interrupted run under $shell" 'exit 2' "$(
        TMPDIR=$scratch/$shell $shell tests/conform -t 90 "
            survive() { sleep 30 && echo survived >&9; }
            survive & survive &
            read -r command; sleep 1; kill \$PPID; wait" 9>&1
        echo "exit $?"
    )$(ls "$scratch/$shell")"
done

if [ -d /proc/self/fd ]; then
    check_equal 'an orphan of the engine does not outlive the run' '' "$(
        sh tests/conform -t 90 --only name \
            "({ sleep 30 && echo survived >&9; } &); exec $brown" 9>&1 >/dev/null
    )"
fi

# ---- Installing ----

mkdir -p "$scratch/source/tests"
cp -R tests/conform tests/conformance "$scratch/source/tests"
prefix="$scratch/it's a place"
(cd "$scratch/source" && sh tests/conformance/install "$scratch/a stage" "$prefix/bin" "$prefix/share/brown-conform")
rm -r "$scratch/source"

# runs_installed COMMAND
runs_installed() {
    check_equal "$1 runs" '1 passed, 0 failed, 0 skipped' "$(cd / && "$1" -t 90 --only game-size-5 "$brown")"
}

runs_installed "$scratch/a stage$prefix/bin/brown-conform"
mv "$scratch/a stage$prefix" "$prefix"
runs_installed "$prefix/bin/brown-conform"
ln -s "$prefix/bin/brown-conform" "$scratch/link"
runs_installed "$scratch/link"
check_contains 'the installed name' 'usage: brown-conform ' "$("$scratch/link" --help)"

wait
reports hangs 'FAIL 6.3.1 version' 'nothing for 5 s' '2 passed, 1 failed' 'exit 1'
reports never-flushes 'FAIL 2.6' 'flushed' 'nothing for 1 s' 'exit 1'
reports omits-empty-line 'FAIL 2.6' 'got:      = 2' 'then nothing for 5 s'

finish
