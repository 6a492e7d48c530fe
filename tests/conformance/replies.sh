# shellcheck shell=sh disable=SC2034,SC2154 # the parts of tests/conform share their variables
# Sends a check's commands as the engine takes them, and holds each reply against what the check
# expects. Descriptor 6 keeps the commands for the report.

resultless_commands='boardsize clear_board komi play undo set_free_handicap time_settings time_left'
small_letters=AaBbCcDdEeFfGgHhIiJjKkLlMmNnOoPpQqRrSsTtUuVvWwXxYyZz
reported_flaws='' untold='' unlogged='' to_move=''

# substitute NAME VALUE: replaces it in $text.
substitute() {
    case $text in *"$1"*) text=${text%%"$1"*}$2${text#*"$1"} ;; esac
}

# Sets $verb to the name of the last command.
find_verb() {
    verb=${last_command#[0-9]* }
    verb=${verb%% *}
}

# ---- Commands ----

# Checks write b, w, pass and A1. These are the words that the engine is sent for them.
use_known_spellings() {
    black=${play_colours%/*} white=${play_colours#*/} pass=$pass_word vertex=$vertex_example
    genmove_black=${genmove_colours%/*} genmove_white=${genmove_colours#*/}
    use_spelling ''
}

use_spelling() {
    case $1 in
    [Pp]*) pass=$1 spelling_kind=pass ;;
    *[0-9]) vertex=$1 spelling_kind=vertex ;;
    [Bb]*) black=$1 genmove_black=$1 spelling_kind=colour ;;
    [Ww]*) white=$1 genmove_white=$1 spelling_kind=colour ;;
    esac
    case $black$white$genmove_black$genmove_white$pass$vertex$takes_turns$lacks_empty_line in
    bwbwpassA1) is_adapted='' ;;
    *) is_adapted=yes ;;
    esac
}

# Respells the words of $text, which spaces or "\t" separate.
respell() {
    case $is_adapted$text in yes*play* | yes*genmove* | yes*time_left* | yes*set_free*) ;; *) return ;; esac
    rest=$text text=''
    while [ -n "$rest" ]; do
        token=${rest%%[ \\]*}
        rest=${rest#"$token"}
        case $text:$token:$vertex in
        *genmove*:b:*) token=$genmove_black ;;
        *genmove*:w:*) token=$genmove_white ;;
        *:b:??) token=$black ;;
        *:w:??) token=$white ;;
        *:pass:??) token=${pass:-pass} ;;
        *:[A-Z][0-9]:a1 | *:[A-Z][0-9][0-9]:a1)
            small=${small_letters#*"${token%%[0-9]*}"}
            token=${small%"${small#?}"}${token#?}
            ;;
        esac
        case $rest in '\t'*) gap='\t' ;; *) gap=${rest%"${rest#?}"} ;; esac
        text=$text$token$gap rest=${rest#"$gap"}
    done
}

# Prepares the engine for the command, or skips the check if there is no way to.
make_way_for() {
    case $pass:$lacks_empty_line:$1 in
    :*:play*' pass') skip_check 'the engine takes no spelling of pass' ;;
    *:yes:*list_commands | *:yes:showboard | *:yes:final_status_list*) skip_check 'first-reply failed' ;;
    esac
    case $takes_turns:$to_move:$1 in
    yes:b:play' w '* | yes:w:play' b '* | yes:b:*genmove' w' | yes:w:*genmove' b')
        kept_excuse=$excuse excuse=''
        exchange "play $to_move pass" =
        excuse=$kept_excuse
        ;;
    esac
    [ -n "$check" ]
}

follow_turn() {
    find_verb
    case $reply:$verb:$to_move in
    =*:boardsize:* | =*:clear_board:* | =*:play:w | =*:genmove:w | =*:undo:w) to_move=b ;;
    =*:*_handicap:* | =*:play:b | =*:genmove:b | =*:undo:b) to_move=w ;;
    =*:loadsgf:*) to_move=$(awk -F';[BW]' '{ print NF % 2 ? "b" : "w" }' "$work/game.sgf") ;;
    esac
}

# Sets $last_command for the report, and $text, with its counts spelled out, for the engine.
rewrite_command() {
    [ -z "$is_adapted" ] || make_way_for "$1" || return
    text=$1
    respell
    substitute '{file}' "$work/game.sgf"
    last_command=$text
    case $text in *'{'[0-9]*) text=$(text=$text awk -v size="$size" -f "$parts/expand.awk") && respell ;; esac
    return 0
}

send() {
    text=$1
    case $is_adapted$1 in
    yes* | *'{'*) rewrite_command "$1" || return ;;
    *) last_command=$1 ;;
    esac
    untold=$untold$joint$last_command joint='; ' unlogged=$unlogged$text$newline
    write_line "$text"
}

# A whole game is thousands of commands, so they are logged a step at a time.
log_commands() {
    printf '%s' "$untold" >&6
    printf '%s' "$unlogged" >&7
    untold='' unlogged=''
}

# ---- Replies ----

# Sets $body. If a form says what is wrong, sets $objection, and $is_malformed if it is the syntax.
matches_one() {
    [ "${reply%% *}" = "${1%% *}" ] || return 1
    case $reply in *' '*) body=${reply#* } ;; *) body= ;; esac
    body=${body#"${body%%[! ]*}"}
    body=${body%"${body##*[! ]}"}
    case $1 in
    *' <any>' | *" <vertices $body>") ;;
    *' <'*'>')
        # A pass is the commonest move here, and needs no awk.
        case $body:$1 in [Pp][Aa][Ss][Ss]:*' <move>' | [Pp][Aa][Ss][Ss]:*' <among pass '*) return 0 ;; esac
        said=$(form=${1#* } body=$body awk -v size="$size" -f "$parts/forms.awk" </dev/null) && return
        [ $? -eq 1 ] || is_malformed=yes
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
    objection='' is_malformed=''
    choices="$1 | "
    while [ -n "$choices" ]; do
        matches_one "${choices%%" | "*}" && return
        choices=${choices#*" | "}
    done
    return 1
}

# Sets $objection if the reply's id is wrong.
examine_id() {
    wanted_id=${1%% *} got_id=${reply%%[ "$newline"]*}
    wanted_id=${wanted_id#?} got_id=${got_id#?}
    case $wanted_id:$got_id in
    "$got_id:$got_id") return ;;
    :*) objection='the command had no id' ;;
    *) objection="the reply must repeat the id $wanted_id" ;;
    esac
    is_malformed=yes
}

# Reads on to the reply, if other output came first. To learn at once whether a reply is coming at
# all, it sends the greeter after the command.
read_past_chatter() {
    [ "$trouble" = stray ] || return 1
    chatter=$reply flaws=stray
    case $is_greeted:$last_command in
    :* | *\\* | *quit | *"$greeter"*) read_reply '[=?]*' ;;
    *)
        write_line "$greeter"
        if read_reply '[=?]*' && [ "$reply" = "$greeting" ]; then
            trouble=stray reply=''
        elif [ -z "$trouble" ]; then
            first_reply=$reply
            read_reply '[=?]*'
            reply=$first_reply
        fi
        ;;
    esac
    reply=${reply:-$chatter}
    [ -z "$trouble" ]
}

# repair EXPECTED: rewrites a reply whose meaning is plain though its form is wrong, and adds each
# flaw to $flaws.
repair() {
    find_verb
    head=${reply%"${reply#?}"}${last_command%%[!0-9]*}
    case $head:$reply in
    ?:?[0-9]*' '*) ;;
    *:"$head"[!\ ]*) flaws="$flaws unspaced" reply="$head ${reply#"$head"}" ;;
    esac
    case $1:$reply in
    *:=*[Ii]llegal* | *:=*[Ii]nvalid* | *:=*[Ee]rror* | *:=*[Uu]nknown* | *:=*[Cc]annot*)
        flaws="$flaws refusal-as-success" reply="?${reply#=}"
        ;;
    '= <'[mesv]*:'? '* | '= <among'*:'? '*) flaws="$flaws result-as-failure" reply="=${reply#?}" ;;
    *:=*' '*[!\ ]*) ! has "$verb" "$resultless_commands" || flaws="$flaws needless-result" reply=$head ;;
    esac
    [ "$reply" != "$raw_reply" ]
}

# A flaw fails the first check that meets it, and is passed over from then on.
report_new_flaw() {
    [ -n "$check" ] && [ -z "$is_probe" ] && [ "$id" != first-reply ] || return 0
    for flaw in $flaws; do
        has "$flaw" "$reported_flaws" && continue
        [ -z "$is_greeted" ] || reported_flaws="$reported_flaws $flaw" # a banner is a fault apart
        if [ "$flaw" = stray ]; then reply=$chatter; else reply=$raw_reply; fi
        fail_check "$1" "$flaw"
        return
    done
}

# Whether the reply is the expected one, or the one in $excuse, which skips the check. The skip's
# reason is the text after " -> ", or else the exchange itself.
settles() {
    if [ -n "$excuse" ] && matches "${excuse%% -> *}"; then
        case $excuse in
        *' -> '*) skip_check "${excuse#* -> }" "$excuse_detail" ;;
        *) skip_check "$last_command: ${reply%%"$newline"*}" ;;
        esac
    else
        matches "$1"
    fi
}

judge() {
    raw_reply=$reply
    if settles "$1" || { repair "$1" && settles "$1"; }; then
        report_new_flaw "$1"
    else
        examine_id "$1"
        reply=$raw_reply
        fail_check "$1"
    fi
    case $1 in *'<move>'* | *'<except '* | *'<stones '* | *'<points>'*) vertices=$body ;; esac
}

expect() {
    flaws=''
    if read_reply || read_past_chatter; then
        # Nearly every reply of a whole game needs no judging.
        case $flaws$takes_turns$1$reply:$excuse in
        '== :' | '?? '*:) return 0 ;;
        '== :? -> '*) excuse='' excuse_detail='' && return ;;
        esac
        judge "$1"
        [ -z "$takes_turns" ] || follow_turn
    else
        fail_check "$1"
    fi
    excuse='' excuse_detail=''
    [ -n "$check" ]
}

exchange() {
    send "$1" && expect "$2"
}

# A reply too many would otherwise be blamed on the next check.
expect_nothing_more() {
    [ -n "$engine_pid" ] || return 0
    untold=$untold$newline$greeter unlogged=$unlogged$greeter$newline last_command=$greeter
    cause='' step_cause='' flaws=''
    write_line "$greeter"
    if { read_reply || read_past_chatter; } && [ "$reply" = "$greeting" ]; then
        report_new_flaw "$greeting"
    else
        objection='an earlier line got a reply too many, or a reply holds an empty line' is_malformed=yes
        fail_check "$greeting"
    fi
    is_used=yes is_greeted=yes
    [ -n "$check" ]
}
