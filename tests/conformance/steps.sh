# shellcheck shell=sh disable=SC2034,SC2154 # the parts of tests/conform share their variables
# Carries out the steps that load.awk wrote. docs/conformance.md describes them.

optional_commands='fixed_handicap place_free_handicap set_free_handicap undo time_settings time_left
final_score final_status_list loadsgf reg_genmove showboard'
columns='A B C D E F G H J K L M N O P Q R S T U V W X Y Z'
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
    last_command=protocol_version
    printf '\n%s' "$last_command" >&6
    echo "$last_command" >&7
    fail_check '= 2 and an empty line, flushed while the input is still open'
}

meet_engine() {
    id=first-reply weight=games place=''
    open_check '2.6 The engine answers its first command'
    require_engine || { mute=yes && return; }
    if grep -q '^first-reply ' "$work/list"; then pass_check; fi
    if query list_commands; then
        case $reply in =*) for word in ${reply#=}; do listed="$listed $word"; done ;; esac
    fi
    for word in $optional_commands; do
        lists "$word" || unlisted="$unlisted $word"
    done
    for candidate in 9 13 19 7 8 10 11 12 14 15 16 17 18 20 21 22 23 24 25; do
        query "boardsize $candidate" || break
        case $reply in =*) usual_size=$candidate && break ;; esac
    done
}

# ---- Steps ----

step_needs() {
    for word; do
        lists "$word" || { skip_check "$word is not listed" && return; }
    done
}

# How the engine words a refusal has a check of its own.
step_board() {
    size=${1:-$usual_size}
    excuse=${1:+? -> the engine refuses the size} excuse_detail=$size
    exchange "boardsize $size" = && exchange clear_board =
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

step_occupied() {
    step_cause='a stone should stand on @'
    for_each 'play w @' '?' "$@"
}

step_handicap() {
    exchange clear_board = && exchange "fixed_handicap $#" "= <vertices $*>" && step_occupied "$@"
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

step_closed() {
    if read_reply || [ "$trouble" != closed ] || [ -n "$reply" ]; then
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

# A check stops asking for moves after a third of the time that one reply may take.
has_time() {
    read_clock
    [ $((seconds - check_start)) -le $((time_limit / 3)) ]
}

step_selfplay() {
    colour=b played=0 passes=0
    while [ "$played" -lt "$1" ] && [ "$passes" -lt 2 ]; do
        exchange "genmove $colour" '= <any>' || return
        printf '# %s %s\n' "$colour" "$body" >&7
        case $body in
        resign) break ;;
        [Pp][Aa][Ss][Ss]) passes=$((passes + 1)) ;;
        *) passes=0 ;;
        esac
        if [ "$colour" = b ]; then colour=w; else colour=b; fi
        played=$((played + 1))
        has_time || { remark "$id stops at move $played; a larger -t allows more" && break; }
    done
    if replay referee >"$work/generated"; then
        run_generated_steps
    else
        reply=$(cat "$work/generated") objection=''
        fail_check 'a game of legal moves'
    fi
}

replay() {
    awk -v task="$1" -f "$parts/board.awk" -f "$parts/replay.awk" <"$work/script"
}

# shellcheck disable=SC2086 # $text is a list of words
run_step() {
    text=$2 joint=$newline step_cause=''
    case $text in *'{'*)
        substitute '{vertices}' "$vertices"
        substitute '{listed}' "$listed"
        substitute '{unlisted}' "$unlisted"
        ;;
    esac
    case $1 in
    '>') send "$text" ;;
    [=?]*) expect "$1${text:+ $text}" ;;
    unless) excuse=$text ;;
    cause) cause=$text ;;
    needs) step_needs $text ;;
    board) step_board $text ;;
    moves) step_moves $text ;;
    black) for_each 'play b @' = $text ;;
    white) for_each 'play w @' = $text ;;
    empty) step_cause='@ should be empty' && for_each 'play b @' = $text ;;
    occupied) step_occupied $text ;;
    surround) step_surround $text ;;
    handicap) step_handicap $text ;;
    for) step_for "$text" ;;
    game) step_game $text ;;
    selfplay) step_selfplay "$text" ;;
    file) printf '%b\n' "$text" >"$work/game.sgf" ;;
    restart) stop_engine && require_engine ;;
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
        require_engine && read_clock && check_start=$seconds
    fi
}

end_check() {
    [ -n "$check" ] && expect_nothing_more && pass_check
}

# Starts another round of the check, as if it were the first.
step_again() {
    if has_time; then open_check "$check"; else end_check; fi
}

run_checks() {
    while read -r step argument <&5; do
        case $step in
        id) id=$argument ;;
        weight) weight=$argument ;;
        place) place=$argument ;;
        bases) bases=$argument ;;
        check) begin_check "$argument" ;;
        again) [ -z "$check" ] || step_again ;;
        end) end_check ;;
        *) [ -z "$check" ] || run_step "$step" "$argument" ;;
        esac
    done 5<"$work/steps"
}
