# shellcheck shell=sh disable=SC2034,SC2154 # the parts of tests/conform share their variables
# Learns what the engine accepts, before any check runs, so that one fault does not hide the rest.
# A probe is made of the same steps as a check, but reports nothing: each fault that is found here
# has a check of its own, which goes without the workaround.

required_commands='protocol_version name version known_command list_commands quit boardsize
clear_board komi play genmove'
optional_commands='fixed_handicap place_free_handicap set_free_handicap undo time_settings time_left
final_score final_status_list loadsgf reg_genmove showboard'
colour_pairs='b/w B/W black/white BLACK/WHITE Black/White'
most_silences=4

listed='' unlisted='' offered='' missing='' # commands
unknown_answer=''                           # what an unknown command gets, once it has been asked
query='' answer=''                          # a command with a known result, for the checks of framing
usual_size=9 only_size=''                   # only_size is set if boardsize has no effect
play_colours=b/w genmove_colours=b/w pass_word=pass vertex_example=A1
trusting=''                                 # play accepts illegal "moves" or "anything", or one is "fatal"
refusal=''                                  # what play answers to an illegal move
alternates=''                               # set if the colours must take turns
needs_restart=''                            # set if only a new process has an empty board
colour_test=''                              # the step that shows two colours to differ
worked_around=''                            # the checks whose failure stops no step
is_probe='' silences=0

# has WORD LIST
has() {
    case " $2 " in *[[:space:]]"$1"[[:space:]]*) return 0 ;; esac
    return 1
}

# try STEP...: whether the engine goes through it. An engine that keeps hanging is not tried again.
try() {
    [ "$silences" -lt "$most_silences" ] && start_engine || return 1
    open_round probe
    "$@"
    [ "$trouble" != silent ] || silences=$((silences + 1))
    [ -z "$engine_pid" ] || (is_in_step) || stop_engine
    [ -n "$check" ]
}

is_in_step() {
    write_line "$greeter" && read_reply '[=?]*' && [ "$reply" = "$greeting" ]
}

# ---- Commands ----

# Sets $text to how the engine met the last command, in a form that does not depend on its name.
describe_answer() {
    text=$trouble:${reply%"${reply##*[! ]}"}
    for mark in ' ' "'" '"'; do
        substitute "$mark$last_command" "$mark"
        substitute "$mark${last_command%% *}" "$mark"
    done
}

ask() {
    try exchange "$1" '= <any> | ?'
    describe_answer
}

meet_unknown_command() {
    [ -n "$unknown_answer" ] || { ask conform-unknown; unknown_answer=$text; }
}

# Whether the answer in $text is the one for an unknown command.
says_unknown() {
    case $text in "$unknown_answer" | *[Uu]nknown?[Cc]ommand*) return 0 ;; esac
    return 1
}

# Waiting for each command of an engine that ignores what it does not know would take long.
is_unknown() {
    meet_unknown_command
    case $unknown_answer in silent:*) has play "$listed" && text=$unknown_answer && return ;; esac
    ask "$1"
    says_unknown
}

# An engine that agrees to every command gives no sign of lacking one that has no result.
is_missing() {
    ! has "${1%% *}" "$listed${listed:+ list_commands}" && is_unknown "$1" || return 1
    case $text:$1 in
    :=:boardsize* | :=:clear_board) return 1 ;;
    :=:komi* | :=:name | :=:version) has play "$listed" ;;
    esac
}

# A list that lacks `play` is no list of what the engine can do.
is_offered() {
    has "$1" "$listed" && return
    ! has play "$listed" || return 1
    if [ "$answer" = true ]; then
        try exchange "known_command $1" '= true'
    else
        meet_unknown_command
        case $unknown_answer in :*) ! is_unknown "$1" ;; *) return 1 ;; esac
    fi
}

find_commands() {
    if try exchange list_commands '= <any>'; then
        for word in $body; do listed="$listed $word"; done
    fi
    for sample in protocol_version name version 'known_command play' list_commands 'boardsize 19' \
        clear_board 'komi 6.5'; do
        if is_missing "$sample"; then missing="$missing ${sample%% *}"; fi
    done
    for name in $required_commands; do
        has "$name" "$missing" || offered="$offered $name"
    done
    present=$offered descriptive=''
    for name in protocol_version name version list_commands; do
        has "$name" "$missing" || descriptive="$descriptive $name"
    done
}

find_optional_commands() {
    for name in $optional_commands; do
        has "$name" "$listed" || unlisted="$unlisted $name"
        if is_offered "$name"; then offered="$offered $name"; fi
    done
}

find_query() {
    for query in 'known_command play' protocol_version name list_commands; do
        has "${query%% *}" "$missing" && continue
        try exchange "$query" '= <any>' || continue
        case $query:$body in
        known*:true | [pn]*:?*) answer=$body ;;
        list*:*play*) answer='<including play>' ;;
        *) continue ;;
        esac
        if has "$greeter" "$missing"; then greeter=$query greeting=$raw_reply; fi
        return
    done
    query=''
}

# ---- Moves ----

find_usual_size() {
    for usual_size in 9 13 19 7 8 10 11 12 14 15 16 17 18 20 21 22 23 24 25; do
        try step_board && return
        [ -z "$trouble" ] || break
    done
    usual_size=9
    return 1
}

two_stones() {
    step_board && step_moves C3 D4
}

find_accepted_colours() {
    for play_colours in $colour_pairs; do
        try two_stones && return
        if needs_restart=yes && try two_stones; then return; fi
        needs_restart=''
    done
    return 1
}

refuses_occupied() {
    two_stones && exchange 'play b D4' '?' && refusal=$reply
}

# An engine that misreads a vertex may accept it all the same, but will not refuse it a second time.
find_vertex_case() {
    accepted=''
    for vertex_example in A1 a1; do
        find_accepted_colours || continue
        find_clearing
        try refuses_occupied && return
        [ -n "$accepted" ] || accepted="$vertex_example $play_colours" is_fatal=$trouble
    done
    vertex_example=A1 play_colours=b/w
    [ -n "$accepted" ] || return 1
    vertex_example=${accepted% *} play_colours=${accepted#* } trusting=moves
    if [ -n "$is_fatal" ]; then trusting=fatal; elif try accepts_nonsense; then trusting=anything; fi
}

accepts_nonsense() {
    step_board && exchange 'play b Z99' = && exchange 'play red' =
}

find_clearing() {
    try two_stones && return
    needs_restart=yes
    try two_stones || needs_restart=''
}

a_pass() {
    step_board && step_moves C3 pass D4
}

find_pass() {
    for pass_word in pass PASS Pass; do
        try a_pass && return
    done
    pass_word=''
}

out_of_turn() {
    step_board && for_each 'play w @' = C3 D4
}

find_turns() {
    try out_of_turn && return
    alternates=yes
    try out_of_turn || alternates=''
}

a_genmove() {
    step_board && exchange 'genmove b' '= <any>' && [ -n "$body" ] || check=''
}

find_genmove_colours() {
    for genmove_colours in "$play_colours" $colour_pairs; do
        try a_genmove && return
        [ "$trouble" != silent ] || break
    done
    genmove_colours=$play_colours
}

# ---- The real size ----

# accepts_beyond SIZE VERTEX
accepts_beyond() {
    step_resize "$1" && exchange "play b $2" =
}

# refuses_within SIZE VERTEX...
refuses_within() {
    step_resize "$1" && shift && for_each 'play b @' '?' "$@"
}

# On a board of this size that is full but for A1, any other point is beyond its edge.
moves_beyond() {
    step_resize "$1" && step_surround b 1 && size=25 && exchange 'genmove w' '= <except pass resign>' &&
        size=$1 && ! matches '= <move>' || check=''
}

find_only_size() {
    if try accepts_beyond 5 G7 && try moves_beyond 5; then
        for only_size in 9 13 19; do
            try moves_beyond "$only_size" || break
        done
    elif [ "$usual_size$trusting" = 9 ] && try refuses_within 13 K1 A10; then
        only_size=9
    fi
    usual_size=${only_size:-$usual_size}
}

# ---- What the colours mean ----

# Some engines take every word but one for White, and some take the colour from the turn.
find_distinct_colours() {
    first_colours=$play_colours first_genmove_colours=$genmove_colours first_alternates=$alternates
    for alternates in "$first_alternates" ${pass_word:+yes}; do
        for play_colours in "$first_colours" ${colour_pairs#"$first_colours"}; do
            [ "$first_genmove_colours" != "$first_colours" ] || genmove_colours=$play_colours
            try "$1" && colour_test=$1 && return
            [ "$1" != differ_in_genmove ] || has_time || break 2
        done
    done
    play_colours=$first_colours genmove_colours=$first_genmove_colours alternates=$first_alternates
    return 1
}

find_colour_test() {
    case $trusting in '' | fatal) find_distinct_colours differ_in_capture && return ;; esac
    if has showboard "$offered"; then
        find_distinct_colours differ_in_diagram
    elif [ -n "$trusting" ]; then
        find_distinct_colours differ_in_genmove
    fi
}

# ---- All together ----

probe_board() {
    silences=0
    find_usual_size && worked_around=boardsize || return
    find_vertex_case || return
    find_pass
    find_turns
    if grep -q -e genmove -e selfplay "$work/steps"; then find_genmove_colours; fi
    find_only_size
    find_colour_test
    worked_around="boardsize play ${alternates:+play-out-of-turn}"
    if [ -n "$needs_restart" ] || has clear_board "$missing"; then worked_around="$worked_around clear_board"; fi
    [ -z "$trusting" ] || worked_around="$worked_around play-occupied"
}

probe_engine() {
    is_probe=yes
    find_commands
    find_query
    find_optional_commands
    probe_board
    is_probe=''
    [ -z "$trusting" ] || stop_engine # it may have taken a move that broke its board
    spelled="${play_colours%/*} $vertex_example, ${play_colours#*/} ${pass_word:-pass}"
    [ "$spelled" = 'b A1, w pass' ] || remark "moves are written as this engine takes them: $spelled"
    [ -z "$alternates" ] || remark 'a pass is put between two moves of one colour'
}
