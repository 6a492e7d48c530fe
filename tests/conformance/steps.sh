# shellcheck shell=sh disable=SC2034,SC2154 # the parts of tests/conform share their variables
# Carries out the steps that load.awk wrote. docs/conformance.md describes them.

columns='A B C D E F G H J K L M N O P Q R S T U V W X Y Z'
tries_of_genmove=8
mute='' size=9 family=''

# ---- The first reply ----

require_engine() {
    start_engine && return
    untold=$untold$newline$greeter unlogged=$greeter$newline last_command=$greeter
    [ "$id" = first-reply ] || is_restart=yes
    fail_check '= 2 and an empty line, flushed while the input is still open'
}

# An engine that ignores what it does not know may only lack protocol_version.
find_other_greeter() {
    greeter='list_commands\nname'
    start_engine || { greeter=protocol_version && return 1; }
    case $greeting in *play*) greeter=list_commands ;; *) greeter=name ;; esac
    stop_engine
}

meet_engine() {
    id=first-reply weight=games place='' likes=''
    open_check '2.6 The engine answers its first command'
    if ! require_engine; then
        case $trouble:$reply in
        silent:[=?]*) lacks_empty_line=yes reported_flaws=stray ;;
        *) if find_other_greeter; then open_check "$title"; else mute=yes; fi ;;
        esac
    fi
    if [ -z "$check" ] || grep -q '^first-reply ' "$work/list"; then end_round && close_check; fi
    [ -n "$mute" ] || probe_engine
}

# ---- Steps ----

step_needs() {
    for word; do
        has "$word" "$offered" || { skip_check "$word is not listed" && return; }
    done
}

# Looking for descendants is slow, and a sound engine that had none the first time needs no more of it.
step_restart() {
    if [ -z "$family" ] && [ -n "$engine_pid" ]; then
        if [ -n "$(descendants "$engine_pid")" ]; then family=several; else family=alone; fi
    fi
    stop_engine "$family"
    require_engine
}

# How the engine words a refusal has a check of its own.
step_resize() {
    size=${1:-$usual_size} to_move=b is_wrong_size=''
    [ "${only_size:-$size}" = "$size" ] || is_wrong_size=yes
    [ -z "$needs_restart" ] || step_restart || return
    if ! has boardsize "$missing"; then
        excuse=${1:+? -> the engine refuses the size} excuse_detail=${1-}
        exchange "boardsize $size" = || return
    fi
    has clear_board "$missing" || exchange clear_board =
}

takes_size() {
    [ "${only_size:-$1}" = "$1" ] || return 1
    has boardsize "$missing" || { exchange "boardsize $1" '= | ?' && [ "${reply#=}" != "$reply" ]; }
}

# step_board [SIZE...]: uses the first size that the engine takes.
step_board() {
    while [ $# -gt 1 ] && ! takes_size "$1"; do
        [ -n "$check" ] || return 1
        shift
    done
    if [ -n "$1" ] && [ "${only_size:-$1}" != "$1" ]; then
        skip_check 'the engine ignores the size' "$1"
        return 1
    fi
    step_resize "$@"
}

step_komi() {
    has komi "$missing" || exchange "komi $1" '= | ?'
}

# for_each COMMAND REPLY WORD...
for_each() {
    before=${1%%@*} behind=${1#*@} wanted=$2
    shift 2
    for subject; do
        exchange "$before$subject$behind" "$wanted" || return
    done
}

step_for() {
    loop=${1#*: }
    # shellcheck disable=SC2086 # a list of words
    for_each "${loop% -> *}" "${loop##* -> }" ${1%%: *}
}

step_moves() {
    colour=b
    for subject; do
        exchange "play $colour $subject" = || return
        if [ "$colour" = b ]; then colour=w; else colour=b; fi
    done
}

# A trusting play shows nothing of the board. The check goes on, for the other faults that it can
# find, but cannot pass.
step_occupied() {
    is_blind=$trusting step_cause='a stone should stand on @' colour=w
    [ -z "$takes_turns" ] || colour=${to_move:-w}
    [ -n "$is_blind" ] || for_each "play $colour @" '?' "$@"
}

step_empty() {
    is_blind=${is_blind:-${trusting#fatal}} step_cause='@ should be empty' colour=b
    case $1 in [bw]) colour=$1 && shift ;; esac
    for_each "play $colour @" = "$@"
}

# Runs a step whose claim stands without a look at the board.
keep_sight() {
    was_blind=$is_blind
    "$@" && is_blind=$was_blind
}

step_handicap() {
    step_resize "$size" && exchange "fixed_handicap $#" "= <vertices $*>" && keep_sight step_occupied "$@"
}

# step_surround COLOUR SIZE: fills the board but for a square of that size at A1.
step_surround() {
    row=0 outside=''
    while [ $((row += 1)) -le "$size" ]; do
        column=0
        for letter in $columns; do
            [ $((column += 1)) -le "$size" ] || break
            if [ "$row" -gt "$2" ] || [ "$column" -gt "$2" ]; then outside="$outside $letter$row"; fi
        done
    done
    # shellcheck disable=SC2086 # a list of words
    for_each "play $1 @" = $outside
}

# Three ways to see that b and w are different colours. The probes choose one.
differ_in_capture() {
    step_board && excuse='? -> the engine refuses the spelling' && exchange 'play w A1' = &&
        excuse='? -> the engine refuses the spelling' && for_each 'play b @' = A2 B1 &&
        cause="A1 was not captured, so $black and $white did not give the two colours" && step_empty A1
}

differ_in_diagram() {
    step_board && exchange 'play b C3' = && exchange showboard '= <any>' && diagram=$body &&
        step_board && exchange 'play w C3' = && exchange showboard '= <any>' || return
    [ "$body" = "$diagram" ] || return 0
    cause="the diagram is the same, so $black and $white did not give the two colours"
    fail_check '= a diagram that differs from the first'
}

# An engine may overlook the capture by chance, so it gets several tries.
differ_in_genmove() {
    tries=0
    start_timer
    while [ $((tries += 1)) -le "$tries_of_genmove" ]; do
        step_board && step_surround b 1 && exchange 'genmove w' '= <move>' || return
        case $body in [Aa]1) return ;; esac
        has_time || { skip_check 'the engine thinks too long; a larger -t allows more' && return 1; }
    done
    cause="A1 was never played to capture all, so $black and $white did not give the two colours"
    fail_check '= A1'
}

step_colours_differ() {
    case $colour_test:$trusting in
    :) skip_check 'the engine captures in no spelling' ;;
    :*) is_blind=yes ;;
    *) "$colour_test" ;;
    esac
}

step_closed() {
    if read_reply '[=?]*' || [ "$trouble" != closed ] || [ "${reply#[=?]}" != "$reply" ]; then
        fail_check 'the end of the output'
    fi
    stop_engine
}

run_generated_steps() {
    while read -r step argument <&8 && [ -n "$check" ]; do
        run_step "$step" "$argument"
    done 8<"$work/generated"
}

# step_game MOVES [ko] [undo]
step_game() {
    awk -v size="$size" -v most="$1" -v tests="$*" -f "$parts/board.awk" -f "$parts/game.awk" \
        </dev/null >"$work/generated" || give_up 'awk cannot make a game'
    run_generated_steps
}

# White takes every liberty of these stones, which captures them if they are Black's.
step_capture() {
    replay -v task=capture -v size="$size" -v stones="$*" </dev/null >"$work/generated"
    run_generated_steps
}

step_selfplay() {
    colour=b played=0 passes=0
    while [ "$played" -lt "$1" ] && [ "$passes" -lt 2 ]; do
        exchange "genmove $colour" '= <any>' || return
        unlogged="$unlogged# $colour ${body%%"$newline"*}$newline"
        case $body in
        resign) break ;;
        [Pp][Aa][Ss][Ss]) passes=$((passes + 1)) ;;
        *) passes=0 ;;
        esac
        if [ "$colour" = b ]; then colour=w; else colour=b; fi
        played=$((played + 1))
        has_time || { remark "$id stops at move $played; a larger -t allows more" && break; }
    done
    log_commands
    if logged_commands '' | replay -v task=referee >"$work/generated"; then
        keep_sight run_generated_steps
    else
        reply=$(cat "$work/generated") objection=''
        fail_check 'a game of legal moves'
    fi
}

replay() {
    awk "$@" -f "$parts/board.awk" -f "$parts/replay.awk"
}

expand_macros() {
    case $query:$text in :*'{query'*) skip_check 'no command has a result to look for' && return 1 ;; esac
    substitute '{vertices}' "$vertices"
    substitute '{listed}' "$listed"
    substitute '{unlisted}' "$unlisted"
    substitute '{required}' "${present# }"
    substitute '{descriptive}' "$descriptive"
    substitute '{size}' "$usual_size"
    substitute '{area}' $((size * size))
    substitute '{area-1}' $((size * size - 1))
    substitute '{area+1}' $((size * size + 1))
    substitute '{query-start}' "${query%??}"
    substitute '{query-end}' "${query#"${query%??}"}"
    for _ in first second; do
        substitute '{query}' "$query"
        substitute '{answer}' "$answer"
    done
}

# shellcheck disable=SC2086 # $text is a list of words
run_step() {
    case $1 in '>' | [=?]* | unless | cause) ;; *) log_commands ;; esac
    text=$2 joint=$newline step_cause=''
    case $text in *'{'[a-z]*) expand_macros || return ;; esac
    case $1 in
    '>') send "$text" ;;
    [=?]*) expect "$1${text:+ $text}" ;;
    unless) excuse=$text ;;
    cause) cause=$text ;;
    needs) step_needs $text ;;
    board) step_board $text ;;
    resize) step_resize $text ;;
    komi) step_komi "$text" ;;
    moves) step_moves $text ;;
    passes) [ -z "$pass" ] || step_moves pass pass ;;
    out-of-turn) takes_turns='' ;;
    black) for_each 'play b @' = $text ;;
    white) for_each 'play w @' = $text ;;
    empty) step_empty $text ;;
    occupied) step_occupied $text ;;
    surround) step_surround $text ;;
    capture) step_capture $text ;;
    colours-differ) step_colours_differ ;;
    handicap) step_handicap $text ;;
    for) step_for "$text" ;;
    game) step_game $text ;;
    selfplay) step_selfplay "$text" ;;
    file) printf '%b\n' "$text" >"$work/game.sgf" ;;
    restart) step_restart ;;
    relaunch) stop_engine && launch_engine ;;
    closed) step_closed ;;
    esac
}

# ---- Checks ----

begin_check() {
    open_check "$1"
    if [ -n "$mute" ]; then
        skip_check 'first-reply failed'
    elif bases_hold; then
        is_begun=yes
        require_engine && start_timer
    fi
}

# Starts the check over, unless it has had its share of time.
step_again() {
    if has_time; then open_round "$title"; else end_round; fi
}

# Starts the check over in another spelling, whatever came of the last.
step_spelling() {
    if [ -n "$spelling" ]; then
        end_round
        case $id in *genmove* | reg-*) has_time || return 0 ;; esac
    fi
    open_round "$title"
    spelling=$1
    use_spelling "$spelling"
    require_engine
}

run_checks() {
    while read -r step argument <&5; do
        case $step in
        id) id=$argument ;;
        weight) weight=$argument ;;
        place) place=$argument ;;
        bases) bases=$argument ;;
        likes) likes=$argument ;;
        check) begin_check "$argument" ;;
        again) [ -z "$check" ] || step_again ;;
        spelling) [ -z "$is_begun" ] || step_spelling "$argument" ;;
        end) end_round && close_check ;;
        *) [ -z "$check" ] || run_step "$step" "$argument" ;;
        esac
    done 5<"$work/steps"
}
