#!/bin/sh
# Whatever an external engine does is reported, and nothing outlives the run.
# The engines are shell text, which expands its own variables.
# shellcheck disable=SC2016,SC2089,SC2090

. tests/lib/check.sh

pids=$scratch/pids
TMPDIR="$scratch/a b'c\"\$d"
mkdir "$TMPDIR"
export TMPDIR pids

# A process that has ended, but that nobody has waited for, counts as gone.
are_gone() {
    while read -r pid; do
        kill -0 "$pid" 2>/dev/null || continue
        ps -A -o pid= -o stat= 2>/dev/null | awk "\$1 == $pid && !/Z/ { exit 1 }" || return 1
    done <"$pids"
}

# check_tidy CLAIM: a process that was sent SIGKILL may need a moment to be scheduled.
check_tidy() {
    for _ in 1 2 3 4 5 6 7 8 9 10; do
        are_gone || sleep 1
    done
    check "$1: started something" test -s "$pids"
    check "$1: leaves no process" are_gone
    check_equal "$1: leaves no file" '' "$(ls -A "$TMPDIR")"
}

# try CLAIM STATUS PART ENGINE [FLAG...]
try() {
    claim=$1 wanted=$2 part=$3 engine='echo $$ >>"$pids"; '$4
    shift 4
    : >"$pids"
    report=$("$SPARRING" compare "$engine" --games 2 --timeout 300 "$@" 2>&1)
    check_equal "$claim: exit status" "$wanted" $?
    check_contains "$claim: report" "$part" "$report"
    check_tidy "$claim"
}

child='sleep 1000 & echo $! >>"$pids"; '
greets='while read -r word _ && [ "$word" != boardsize ]; do printf "= 2\n\n"; done; '
endless='while :; do printf "= 2\n\n"; done'

try 'no such program' 2 'could not find the program' 'no-such-engine'
try 'early death' 2 'no weights file' 'echo no weights file >&2; exit 1'
try 'silence' 2 'no reply to '\''protocol_version'\'' within 0.2 s' 'exec sleep 1000' --timeout 0.2
check_contains 'silence: the usual cause is named' 'does it flush' "$report"
try 'no space after =' 2 "a reply starts with '= '" 'printf "=2\n\n"; exec sleep 1000' --timeout 2
try 'ignoring SIGTERM' 2 'no reply' "trap '' TERM; $child wait" --timeout 1
try 'a flood' 2 'a megabyte of output' 'while :; do printf "%9999s\n" x; done'
try 'a flood of errors' 0 'No difference' \
    'awk "BEGIN { while (n++ < 99999) print n }" >&2; exec "$BROWN" 1'
try 'endless replies' 2 'more replies than' "$endless"
try 'endless empty replies' 2 'more replies than' 'while :; do printf "= \n\n"; done'
try 'a stray line' 1 "with 'thinking', which does not start" \
    "$child $greets while echo thinking && read -r _; do :; done" --size 9
try 'death with a child on the pipe' 1 'exit status 9' "$child $greets exit 9" --size 9
try 'a banner and CR LF' 0 'No difference' \
    'echo "=== Welcome ==="; "$BROWN" 1 | while IFS= read -r line; do printf "%s\r\n" "$line"; done'
try 'children' 0 'No difference' "$child"'exec "$BROWN" 1'
if [ -d /proc/self/fd ] && command -v setsid >/dev/null; then
    try 'a child in a session of its own' 0 'No difference' \
        '(setsid sleep 1000 >/dev/null 2>&1 & echo $! >>"$pids"); exec "$BROWN" 1'
fi

for signal in TERM KILL; do
    : >"$pids"
    (
        sh -c 'export owner=$$; exec "$SPARRING" compare "$1"' sh \
            "$child"'echo $$ >>"$pids"; kill -s '$signal' $owner; wait'
        :
    ) 2>&1 | cat >/dev/null
    check_tidy "SIG$signal"
done

# Ended between the making of the pipes and their opening.
mkdir "$scratch/ambush"
cat >"$scratch/ambush/mkfifo" <<'END'
#!/bin/sh
echo $PPID >>"$pids"
kill -s TERM "$owner"
exec "$mkfifo" "$@"
END
chmod +x "$scratch/ambush/mkfifo"
: >"$pids"
(
    mkfifo=$(command -v mkfifo) PATH=$scratch/ambush:$PATH \
        sh -c 'export owner=$$; exec "$SPARRING" compare "$BROWN"'
    :
) 2>&1 | cat >/dev/null
check_tidy 'a signal during start-up'

# A process that is slow to start still has its parent's input, which strangers may share.
mkdir "$scratch/slow"
cat >"$scratch/slow/tail" <<'END'
#!/bin/sh
exec 3<&0 <"$shared"
"$tail" "$@" <&3
exec sleep 1
END
chmod +x "$scratch/slow/tail"
sleep 1000 2>"$scratch/shared" &
shared=$scratch/shared tail=$(command -v tail) PATH=$scratch/slow:$PATH \
    "$SPARRING" compare "$BROWN" --games 1 >/dev/null
kill -s TERM $!
wait $! 2>/dev/null
check_equal 'a stranger lives until the test ends it' TERM "$(kill -l $?)"

# The supervisor under other shells, and where there is no setsid, as on macOS.
mkdir "$scratch/bin"
for tool in awk mkdir mkfifo ps rm sleep tail; do
    ln -s "$(command -v $tool)" "$scratch/bin/$tool"
done
for shell in dash bash; do
    if ! command -v $shell >/dev/null || ! command -v ps >/dev/null; then continue; fi
    ln -sf "$(command -v $shell)" "$scratch/bin/sh"
    : >"$pids"
    report=$(PATH=$scratch/bin "$SPARRING" compare "$child $endless" 2>&1)
    check_contains "$shell without setsid: report" 'more replies than' "$report"
    check_tidy "$shell without setsid"
done

report=$(TMPDIR=$scratch/none "$SPARRING" compare "$BROWN" 2>&1)
check_equal 'a missing TMPDIR: exit status' 2 $?
check_contains 'a missing TMPDIR: report' "cannot set up named pipes in $scratch/none" "$report"

name=$(printf 'g\303\270')
try 'a path outside ASCII' 2 "cannot open $name.bin" "echo 'cannot open $name.bin' >&2"

finish
