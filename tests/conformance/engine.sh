# shellcheck shell=sh disable=SC2034,SC2154 # the parts of tests/conform share their variables
# The engine under test: starting and stopping it, and reading its replies within the time limit.
# Descriptor 3 writes to it, descriptor 4 reads from it, and descriptor 7 logs what it was sent.

carriage_return=$(printf '\r')
time_is_up="<conform.$$: time is up>$carriage_return"
most_reply_lines=2000
engine_pid='' watchdog_pid=''
greeter=protocol_version # the command that shows the engine to be ready, and in step
lacks_empty_line=''      # set if no reply ends in one, so that each is taken to be one line

launch_engine() {
    rm -f "$work/commands" "$work/replies"
    mkfifo "$work/commands" "$work/replies" || give_up 'cannot make a named pipe'
    LC_ALL=$engine_locale sh -c "$engine" <"$work/commands" >"$work/replies" 2>"$work/stderr" \
        5<&- 6>&- 7>&- 8<&- &
    engine_pid=$!
    echo "$engine_pid" >"$work/pid"
    exec 3>"$work/commands" 4<"$work/replies" 7>"$work/session"
    is_greeted='' is_used='' unlogged=''
}

descendants() {
    ps -A -o pid= -o ppid= 2>/dev/null | awk -v root="$1" '
        function descend(ancestor,    pid) {
            for (pid in parent)
                if (parent[pid] == ancestor) { print pid; descend(pid + 0) }
        }
        { parent[$1] = $2 }
        END { descend(root) }'
}

# kill_engine PID [alone]: ends its descendants too, since the command may be a pipeline or a
# wrapper. A child that it has left behind is no descendant any more, but on Linux its standard
# error gives it away.
kill_engine() (
    # shellcheck disable=SC2046 # a list of numbers
    kill -s KILL "$1" $([ "$2" = alone ] || descendants "$1")
    set +f
    for process in /proc/[0-9]*; do
        # shellcheck disable=SC3013 # a shell without -ef only misses the orphans
        if [ "$process/fd/2" -ef "$work/stderr" ]; then kill -s KILL "${process#/proc/}"; fi
    done
)

# stop_engine [alone]: sets $engine_status.
stop_engine() {
    [ -n "$engine_pid" ] || return 0
    {
        kill_engine "$engine_pid" "${1-}"
        wait "$engine_pid"
    } 2>/dev/null
    engine_status=$?
    engine_pid=
    : >"$work/pid"
    exec 3>&- 4<&-
}

# The shell's read cannot time out. So the suite makes the file "progress" at each exchange, and
# this loop removes it once a second. When it stays away, the loop writes a marker among the
# replies. If even that does not help, the suite is stuck in a write, and the engine must go.
# The loop also keeps the time, and tidies up if the suite is killed outright.
watch_progress() {
    idle=0 ticks=0
    trap 'kill $!; exit' TERM
    while { sleep 1 & wait $!; } && kill -0 $$; do
        echo $((ticks += 1)) 1<>"$work/clock"
        if rm "$work/progress"; then idle=0; else idle=$((idle + 1)); fi
        if [ "$idle" -eq "$time_limit" ]; then
            echo "$time_is_up" 1<>"$work/replies" &
        elif [ "$idle" -gt "$((time_limit + 1))" ]; then
            kill_running_engine
        fi
    done
    kill -0 $$ || { kill_running_engine; rm -rf "$work"; }
}

kill_running_engine() {
    read -r running <"$work/pid" && kill_engine "$running"
}

start_timer() {
    read -r timer_start <"$work/clock"
}

# A check stops asking for moves after a third of the time that one reply may take.
has_time() {
    read -r seconds <"$work/clock"
    [ $((seconds - timer_start)) -le $((time_limit / 3)) ]
}

start_watchdog() {
    echo 0 >"$work/clock"
    watch_progress </dev/null >/dev/null 2>&1 &
    watchdog_pid=$!
}

stop_watchdog() {
    [ -n "$watchdog_pid" ] || return 0
    kill "$watchdog_pid"
    wait "$watchdog_pid"
} 2>/dev/null

# Takes printf's %b escapes. If the engine is dead, the next read says so.
write_line() {
    printf '%b\n' "$1" >&3 2>&-
}

# Reads $line as section 3.1 tells a controller to. Fails, and sets $trouble, if there is none.
read_line() {
    IFS= read -r line || trouble=closed
    case $line in *[[:cntrl:]]*) drop_control_characters ;; esac
    case $trouble in ?*) return 1 ;; esac
}

drop_control_characters() {
    case $line in *"$time_is_up") line=${line%"$time_is_up"} trouble=silent ;; esac
    line=${line%"$carriage_return"}
    line=${line#"$carriage_return"}
    case $line in
    *[[:cntrl:]]*) line=$(printf '%s' "$line" | tr '\t' ' ' | tr -d '[:cntrl:]') ;;
    esac
}

# read_reply [PATTERN]: reads $reply, from the first line that matches to the next empty line.
# On failure, $reply is as much as came and $trouble is closed, silent, stray or endless.
read_reply() {
    [ -e "$work/progress" ] || : >"$work/progress"
    trouble='' reply=''
    while read_line; do
        # shellcheck disable=SC2254 # it is a pattern
        case $line in ${1:-*[! ]*}) break ;; *[!\ ]*) reply=$line ;; esac
    done
    reply=${line:-$reply}
    case $trouble:$lacks_empty_line:$reply in
    ::[=?]*) ;;
    :yes:[=?]*) return 0 ;;
    *) trouble=${trouble:-stray} && return 1 ;;
    esac
    reply_lines=0
    while read_line; do
        case $line in '') return 0 ;; esac
        reply=$reply$newline$line
        [ $((reply_lines += 1)) -lt "$most_reply_lines" ] || { trouble=endless && return 1; }
    done
    reply=$reply${line:+$newline$line}
    return 1
} <&4

# Starts the engine unless it is running. This passes over a banner, which has a check of its own,
# and sets $greeting to the engine's answer.
start_engine() {
    [ -z "$engine_pid" ] || return 0
    launch_engine
    write_line "$greeter"
    read_reply '[=?]*' && greeting=$reply is_greeted=yes
}
