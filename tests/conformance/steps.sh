# shellcheck shell=sh disable=SC2034,SC2154 # the parts of tests/conform share their variables
# Reads the .checks files and carries out their steps. docs/conformance.md describes the format.

optional_commands='fixed_handicap place_free_handicap set_free_handicap undo time_settings time_left
final_score final_status_list loadsgf reg_genmove showboard'
mute='' listed='' unlisted='' usual_size=9 size=9

# ---- What the engine offers ----

query() {
    start_engine && write_line "$1" && read_reply && return
    stop_engine
    return 1
}

lists() {
    case " $listed " in *" $1 "*) return 0 ;; esac
    return 1
}

require_engine() {
    start_engine && return
    transcript=protocol_version
    fail_check '= 2 and an empty line, flushed while the input is still open'
}

meet_engine() {
    open_check '2.6 The engine answers its first command' ''
    if ! require_engine; then
        echo 'No other check can run without that.'
        mute=yes
        return
    fi
    pass_check
    if query list_commands; then
        for word in ${reply#=}; do listed="$listed $word"; done
    fi
    for word in $optional_commands; do
        lists "$word" || unlisted="$unlisted $word"
    done
    for candidate in 9 13 19 7 8 10 11 12 14 15 16 17 18 20 21 22 23 24 25; do
        query "boardsize $candidate" || break
        case $reply in =*) usual_size=$candidate && break ;; esac
    done
}

# ---- Sending ----

# substitute NAME VALUE: replaces it in $text.
substitute() {
    case $text in *"$1"*) text=${text%%"$1"*}$2${text#*"$1"} ;; esac
}

# Spells out {COUNT*TEXT} and {COUNT points} in $text.
expand_counts() {
    text=$(text=$text awk -v size="$size" -f "$parts/expand.awk")
}

send() {
    text=$1
    substitute '{file}' "$work/game.sgf"
    transcript=$transcript$joint$text
    joint='; '
    case $text in *'{'[0-9]*) expand_counts ;; esac
    write_line "$text"
}

# ---- Expecting ----

matches_one() {
    [ "${reply%% *}" = "${1%% *}" ] || return 1
    case $reply in *' '*) body=${reply#* } ;; *) body= ;; esac
    body=${body#"${body%%[! ]*}"}
    body=${body%"${body##*[! ]}"}
    case $1 in
    *' <any>') ;;
    *' <'*'>') form=${1#* } body=$body awk -v size="$size" -f "$parts/forms.awk" </dev/null ;;
    *' '*...)
        opening=${1#* }
        [ "${body#"${opening%...}"}" != "$body" ]
        ;;
    *' '*) [ "$body" = "${1#* }" ] ;;
    '?'*) ;;
    *) [ -z "$body" ] ;;
    esac
}

# matches 'REPLY | REPLY...'
matches() {
    choices="$1 | "
    while [ -n "$choices" ]; do
        matches_one "${choices%% | *}" && return
        choices=${choices#* | }
    done
    return 1
}

expect() {
    if ! read_reply; then
        fail_check "$1"
    elif [ -n "$excuse" ] && matches "$excuse"; then
        skip_check "${transcript##*"$newline"}: $reply"
    elif ! matches "$1"; then
        fail_check "$1"
    fi
    case $1 in *'<move>'* | *'<stones '*) vertices=$body ;; esac
    excuse=
    [ -n "$check" ]
}

exchange() {
    send "$1"
    expect "$2"
}

# A reply too many would otherwise be blamed on the next check.
expect_nothing_more() {
    [ -n "$engine_pid" ] || return 0
    joint=$newline
    send protocol_version
    read_reply && [ "$reply" = "$greeting" ] && return
    fail_check "$greeting (one reply to each command, and no more)"
}

# ---- Steps ----

step_needs() {
    for word; do
        lists "$word" || { skip_check "$word is not listed" && return; }
    done
}

step_board() {
    size=${1:-$usual_size}
    excuse=${1:+? unacceptable size}
    exchange "boardsize $size" = && exchange clear_board =
}

# for_each COMMAND REPLY WORD...
for_each() {
    template=$1 wanted=$2
    shift 2
    for word; do
        exchange "${template%%@*}$word${template#*@}" "$wanted" || return
    done
}

step_for() {
    loop=${1#*: }
    # shellcheck disable=SC2086 # a list of words
    for_each "${loop% -> *}" "${loop##* -> }" ${1%%: *}
}

step_moves() {
    colour=b
    for word; do
        exchange "play $colour $word" = || return
        if [ "$colour" = b ]; then colour=w; else colour=b; fi
    done
}

step_handicap() {
    exchange clear_board = && exchange "fixed_handicap $#" "= <vertices $*>" &&
        for_each 'play w @' '?' "$@"
}

step_closed() {
    if read_reply || [ "$trouble" != closed ] || [ -n "$reply" ]; then
        fail_check 'the end of the output'
    fi
    stop_engine
}

step_use() {
    while read -r used_step used_argument && [ -n "$check" ]; do
        run_step "$used_step" "$used_argument"
    done <"$work/defined-$1"
}

# shellcheck disable=SC2086 # $text is a list of words
run_step() {
    text=$2 joint=$newline
    substitute '{vertices}' "$vertices"
    substitute '{listed}' "$listed"
    substitute '{unlisted}' "$unlisted"
    case $1 in
    '>') send "$text" ;;
    [=?]*) expect "$1${text:+ $text}" ;;
    unless) excuse=$text ;;
    needs) step_needs $text ;;
    board) step_board $text ;;
    moves) step_moves $text ;;
    black | empty) for_each 'play b @' = $text ;;
    white) for_each 'play w @' = $text ;;
    occupied) for_each 'play w @' '?' $text ;;
    handicap) step_handicap $text ;;
    for) step_for "$text" ;;
    file) printf '%b\n' "$text" >"$work/game.sgf" ;;
    restart) stop_engine && require_engine ;;
    relaunch) stop_engine && launch_engine ;;
    closed) step_closed ;;
    use) step_use "$text" ;;
    esac
}

# ---- Files ----

begin_check() {
    open_check "$1" "$2"
    excuse='' vertices=''
    if [ -n "$mute" ]; then
        skipped=$((skipped + 1)) check=''
    else
        require_engine
    fi
}

end_check() {
    [ -n "$check" ] && expect_nothing_more && pass_check
}

run_file() {
    number=0 definition=''
    while read -r step argument <&5 || [ -n "$step" ]; do
        number=$((number + 1))
        case $step in
        '' | '#'*) ;;
        check | define)
            end_check
            definition=
            if [ "$step" = check ]; then
                begin_check "$argument" "$1:$number"
            else
                definition=$work/defined-$argument
                : >"$definition"
            fi
            ;;
        *)
            [ -z "$definition" ] || printf '%s %s\n' "$step" "$argument" >>"$definition"
            [ -z "$check" ] || run_step "$step" "$argument"
            ;;
        esac
    done 5<"$1"
    end_check
}
