# shellcheck shell=sh disable=SC2034,SC2154 # the parts of tests/conform share their variables
# Sends a check's commands, and holds each reply against what the check expects.
# Descriptor 6 keeps the commands as the check wrote them, and descriptor 7 as they were sent.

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
    case $text in *'{file}'*) substitute '{file}' "$work/game.sgf" ;; esac
    printf '%s%s' "$joint" "$text" >&6
    joint='; ' last_command=$text
    case $text in *'{'[0-9]*) expand_counts ;; esac
    printf '%b\n' "$text" >&7
    write_line "$text"
}

# Sets $body, and $objection if a form says what is wrong.
matches_one() {
    [ "${reply%% *}" = "${1%% *}" ] || return 1
    case $reply in *' '*) body=${reply#* } ;; *) body= ;; esac
    body=${body#"${body%%[! ]*}"}
    body=${body%"${body##*[! ]}"}
    case $1 in
    *' <any>') ;;
    *' <'*'>')
        said=$(form=${1#* } body=$body awk -v size="$size" -f "$parts/forms.awk" </dev/null) && return
        objection=${objection:-$said}
        return 1
        ;;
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
    objection=
    case $1$reply in '== ' | '??'' '*) return 0 ;; esac # nearly every reply of a whole game
    choices="$1 | "
    while [ -n "$choices" ]; do
        matches_one "${choices%%" | "*}" && return
        choices=${choices#*" | "}
    done
    return 1
}

# Sets $objection if the reply goes wrong before its text. Also sets $trouble if a space is missing.
examine_head() {
    wanted_id=${1%% *} got_id=${reply%%[ "$newline"]*}
    wanted_id=${wanted_id#?} got_id=${got_id#?}
    case $wanted_id:$got_id in
    "$got_id:$got_id") [ "$reply" = "${reply#[=?]"$got_id$newline"}" ] || trouble=unspaced ;;
    *:*[!0-9]*) trouble=unspaced ;;
    :*) case $reply in *' '*) objection='the command had no id' ;; *) trouble=unspaced ;; esac ;;
    *) objection="the reply must repeat the id $wanted_id" ;;
    esac
}

# The skip's reason is the text after " -> " in $excuse, or else the exchange itself.
excuse_check() {
    case $excuse in
    *' -> '*) skip_check "${excuse#* -> }" "$excuse_detail" ;;
    *) skip_check "$last_command: ${reply%%"$newline"*}" ;;
    esac
}

expect() {
    if ! read_reply; then
        fail_check "$1"
    elif [ -n "$excuse" ] && matches "${excuse%% -> *}"; then
        excuse_check
    elif ! matches "$1"; then
        examine_head "$1"
        fail_check "$1"
    fi
    case $1 in *'<move>'* | *'<except '* | *'<stones '*) vertices=$body ;; esac
    excuse='' excuse_detail=''
    [ -n "$check" ]
}

exchange() {
    send "$1"
    expect "$2"
}

# A reply too many would otherwise be blamed on the next check.
expect_nothing_more() {
    [ -n "$engine_pid" ] || return 0
    joint=$newline cause='' step_cause=''
    send protocol_version
    read_reply && [ "$reply" = "$greeting" ] && return
    [ -n "$trouble" ] || objection='an earlier line got a reply too many, or a reply holds an empty line'
    fail_check "$greeting"
}
