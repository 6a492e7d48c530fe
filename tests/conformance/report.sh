# shellcheck shell=sh disable=SC2034,SC2154 # the parts of tests/conform share their variables
# Verdicts. A check runs in one or more rounds, and a round lasts while $check is set. The check's
# $verdict is the worst of its rounds', and goes to $work/verdicts for summary.awk. If it is not a
# pass, $work/excuses/ID says why the checks that need this one are skipped.

blindness='play refuses no illegal move, which hides the board; run brown-sparring compare --legal-only'
check='' verdicts=0 failed_ids='' broken_ids='' hung_ids='' symptoms='' known='' has_new_failure=''

start_report() {
    mkdir "$work/excuses"
    while read -r known_id; do
        [ "$known_id" = first-reply ] || known="$known $known_id"
    done <"$work/known"
    for file in failed-scripts held-breakdowns held-specification held-wording; do : >"$work/$file"; done
    [ -z "$tap" ] || say 'TAP version 13'
}

remark() {
    say "${tap:+# }note: $1"
}

# ---- Rounds ----

open_check() {
    title=$1 verdict='' reason='' detail='' blocks='' is_begun='' spelling='' failed_spellings=''
    open_round "$title"
}

open_round() {
    check=$1 excuse='' excuse_detail='' vertices='' cause='' step_cause='' objection='' subject=''
    is_blind='' is_wrong_size='' is_malformed='' is_restart='' takes_turns=$alternates
    untold='' unlogged="$unlogged#$newline"
    use_known_spellings
    exec 6>"$work/transcript"
}

end_round() {
    [ -n "$check" ] && expect_nothing_more || return 0
    if has "$id" "$missing"; then
        objection='it is not listed, and an unknown command gets the same reply' is_malformed=yes
        reply='=' && fail_check 'a command that has an effect'
    elif [ -n "$is_blind" ]; then
        check='' verdict=${verdict:-skipped} reason=${reason:-$blindness}
    else
        check=''
        case $verdict in '' | skipped) verdict=passed blocks='' ;; esac
    fi
    return 0
}

# skip_check REASON [DETAIL]
skip_check() {
    check=''
    [ -n "$verdict$is_probe" ] || verdict=skipped reason=$1 detail=${2-} blocks=yes
}

# The check has met a fault that is already reported.
repeat_failure() {
    check=''
    [ "$verdict" = failed ] || verdict=repeated reason=$1 detail=${2-} blocks=yes
}

# ---- One fault, one failure ----

# find_culprit PATTERN IDS
find_culprit() {
    for culprit in $2; do
        # shellcheck disable=SC2254 # it is a pattern
        case $culprit in $1) return 0 ;; esac
    done
    return 1
}

# pass_on_excuse ID HOW
pass_on_excuse() {
    { read -r inherited_reason && read -r inherited_detail; } <"$work/excuses/$1"
    "$2" "$inherited_reason" "$inherited_detail"
}

# Skips the check if one that it needs did not pass, or if a failed one fits its pattern. A "~" marks
# what only its steps need. It is not worth waiting for a hang that is already reported, either.
bases_hold() {
    for base in $bases; do
        case $base in
        '~'*) base=${base#?} && has "$base" "$worked_around" && continue ;;
        *'*'*) find_culprit "$base" "$failed_ids" && base=$culprit ;;
        esac
        [ -f "$work/excuses/$base" ] || continue
        pass_on_excuse "$base" skip_check
        return 1
    done
    for like in ${hung_ids:+$likes}; do
        find_culprit "$like" "$hung_ids" && pass_on_excuse "$culprit" skip_check && return 1
    done
    return 0
}

# A wrong reply elsewhere does not explain a crash or a hang.
is_like_a_failure() {
    if [ -n "$trouble" ]; then suspects=$broken_ids; else suspects=$failed_ids; fi
    for like in $likes; do
        find_culprit "$like" "$suspects" && return
    done
    return 1
}

# The commands since the round began. With "all", since the engine did.
logged_commands() {
    awk -v all="$1" '$0 == "#" { if (!all) count = 0; next } { line[++count] = $0 }
        END { for (i = 1; i <= count; i++) print line[i] }' "$work/session"
}

# Whether a new process lives through the commands that ended the old one.
survives_afresh() (
    engine_pid=''
    trap stop_engine EXIT
    start_engine || exit
    while IFS= read -r command; do
        case $command in '#'*) continue ;; *\\* | *quit) exit 1 ;; esac
        write_line "$command" && read_reply '[=?]*' || exit
    done <"$work/script"
)

# find_symptom EXPECTED: sets $symptom to what marks this breakdown, whichever check meets it.
find_symptom() {
    find_verb
    case $last_command in *'#'*) oddity=comment ;; *) oddity=${spelling:+$spelling_kind} ;; esac
    symptom=${trouble:+$trouble $verb ${1%"${1#?}"} $oddity}
    case $trouble:$verb:$is_malformed:$reply in
    :genmove:yes:= | :genmove:yes:=' '*) symptom="no move $reply" ;;
    esac
    [ "$trouble" = closed ] || return 0
    tail -n 5 "$work/stderr" >"$work/last-words"
    assertion=$(grep -i assert "$work/last-words" | tr '\n' ' ')
    case $assertion in *Error*) assertion='' ;; esac # the name of an exception tells no two apart
    symptom="${assertion:-$symptom} $engine_status"
    if [ -n "$is_used" ] && ! has_shown_symptom; then
        logged_commands all >"$work/whole-script"
        survives_afresh && symptom=age && mv "$work/whole-script" "$work/script"
    fi
}

# Sets $culprit if a check of no less weight broke down in the same way.
has_shown_symptom() {
    [ -n "$symptom" ] || return 1
    for earlier_weight in games specification wording; do
        case $symptoms in *"$newline$earlier_weight $symptom$newline"*)
            culprit=${symptoms#*"$newline$earlier_weight $symptom$newline"}
            culprit=${culprit%%"$newline"*}
            return 0
            ;;
        esac
        [ "$earlier_weight" != "$weight" ] || return 1
    done
}

# fail_check EXPECTED [FLAW]: the next round gets a new engine, since this one may be out of step.
fail_check() {
    check=''
    if [ -n "$is_probe" ]; then
        [ -z "$trouble" ] || stop_engine
        return 1
    fi
    stop_engine
    log_commands
    logged_commands '' >"$work/script"
    find_symptom "$1"
    if [ "$trusting $trouble$verb $1" = 'anything play ?' ] && [ "$id" != play-occupied ]; then
        skip_check "$blindness"
    elif has_shown_symptom && [ "$culprit" != "$id" ] && ! is_absent; then
        skip_check "the engine breaks down as in $culprit"
        [ "$symptom" != age ] && [ -z "$is_restart" ] || blocks=''
        [ -z "$spelling" ] || [ "$verdict" = failed ] || repeat_failure "the engine breaks down as in $culprit"
    elif [ -z "$2" ] && is_like_a_failure; then
        pass_on_excuse "$culprit" repeat_failure
    else
        [ "$verdict" = failed ] || note_failure "$@"
        failed_spellings="$failed_spellings${spelling:+ $spelling}"
    fi
    return 1
}

# Whether the check is named after a command that the engine does not have.
is_absent() {
    has "$id" "$missing" && return
    [ "$id" = "$verb" ] || return 1
    describe_answer
    says_unknown
}

# note_failure EXPECTED [FLAW]: a flaw, a crash of old age or a failure to start says nothing against
# this check's subject, and so holds up no other check.
note_failure() {
    verdict=failed reason="$id failed" detail='' blocks=yes breakdown=$trouble
    symptoms="$symptoms$newline$weight $symptom$newline$id$newline"
    if [ -n "$2" ]; then
        blocks=''
    elif [ "$symptom" = age ]; then
        blocks='' title='2.14 The engine crashes in the course of a long session'
    elif [ -n "$is_restart" ]; then
        blocks='' title='2.6 The engine does not answer when it is started again'
    elif is_absent; then
        reason="$id is missing" title="${title%% *} The command $id is missing"
        if has "$id" "$required_commands"; then title="6.1 The required command $id is missing"; fi
    elif [ "$id" = play-occupied ] && [ -n "$trusting" ]; then
        reason=$blindness
    elif [ "$id:$pass_word" = pass-case: ]; then
        title='6.3.3 The engine takes no spelling of pass'
    elif [ -n "$is_wrong_size" ]; then
        weight=games
    fi
    describe_failure "$@" >"$work/failure"
    {
        printf '# %s: %s\n' "$id" "$title"
        while IFS= read -r command; do printf '%b\n' "$command"; done <"$work/script"
        printf '# expected: %s\n\n' "${1%%"$newline"*}"
    } >>"$work/failed-scripts"
}

# ---- What went wrong ----

# Whether the reply is the very mistake that the check's cause explains, and not some other one.
shows_cause() {
    [ -z "$is_malformed" ] || return 1
    case $1:$reply in
    '?'*:=*) ;;
    =*:'?'*[Ii]llegal?[Mm]ove*) ;;
    =*:'?'*) [ "$verb" = play ] && [ "${reply%%[:,.0-9]*}" = "${refusal%%[:,.0-9]*}" ] ;;
    '= '*:=*' '*[!\ ]*) ;;
    *) return 1 ;;
    esac
}

# describe_cause EXPECTED [FLAW]
describe_cause() {
    case ${2:-$trouble}:$symptom:$verb in
    stray:*) echo 'a reply must start with = or ?; other output belongs on standard error' ;;
    unspaced:*) echo 'a space must stand between the = or ?, with its id, and the text' ;;
    refusal-as-success:*) echo 'a refusal must start with ?, or a controller takes it for a success' ;;
    result-as-failure:*) echo 'the result is right, but a success must start with =' ;;
    needless-result:*) echo "$verb has no result, so nothing may follow the =" ;;
    silent:*:protocol_version) case $reply in [=?]*) echo 'a reply must end with an empty line' ;; esac ;;
    closed:age:*) echo 'a new process survives these commands, so the crash builds up or comes by chance' ;;
    silent:*:genmove | silent:*:reg_genmove | silent:*:final_* | silent:*:place_*) echo 'if the engine is thinking, raise -t' ;;
    :*)
        if [ -n "$is_wrong_size" ]; then
            echo "boardsize $size was accepted, but the board stays ${only_size}x$only_size"
            return
        fi
        text=''
        if shows_cause "$1"; then text=$cause; [ -n "$cause$objection" ] || text=$step_cause; fi
        [ -z "$subject" ] || substitute @ "$subject"
        case $text:$objection in :* | *:'the count'*) printf '%s\n' "$objection" ;; esac
        printf '%s\n' "$text"
        ;;
    esac
}

describe_reply() {
    [ -z "$reply" ] || printf '%s\n' "$reply"
    case $trouble in
    endless) echo "(no empty line in $most_reply_lines lines)" ;;
    closed) echo "(the engine ended, with status $engine_status)" ;;
    silent)
        case $reply in
        '' | [=?]*) echo "(${reply:+then }nothing for $time_limit s)" ;;
        *) echo "(no line that starts with = or ? in $time_limit s)" ;;
        esac
        ;;
    esac
}

label() {
    printf '\n\001%s:\n' "$1"
}

# describe_failure EXPECTED [FLAW]: for layout.awk.
describe_failure() {
    label check && printf '%s\n' "$place"
    label sent && cat "$work/transcript"
    label expected && printf '%s\n' "$1"
    label got && describe_reply
    label cause && describe_cause "$@"
    [ "$trouble" != closed ] || { label stderr && cat "$work/last-words"; }
    label board && replay -v task=draw <"$work/script"
}

# ---- The verdict ----

is_known() {
    has "$id" "$known"
}

# tap_line RESULT DIRECTIVE: a "#" in a title would start the directive.
tap_line() {
    text=$title
    while [ "$text" != "${text#*\#}" ]; do substitute '#' 'no. '; done
    say "$1 $verdicts - $id: $text${2:+ # $2}"
}

print_failure() {
    if [ -n "$tap" ]; then
        tap_line 'not ok' "$todo"
    elif is_known; then
        say "KNOWN $title [$id]"
    else
        say "FAIL $title [$id]"
    fi
    [ -n "$verbose" ] || ! is_known || return 0
    [ -z "$failed_spellings" ] || { label 'fails as' && echo "${failed_spellings# }"; } >>"$work/failure"
    say "$(awk -v margin="${tap:+#}" -f "$parts/layout.awk" <"$work/failure")"
}

# A failure that breaks games is shown at once, and the others wait their turn.
report_failure() {
    is_known || has_new_failure=yes
    case $tap$verbose:$weight:$breakdown in
    yes* | :games:*) print_failure ;;
    *:) print_failure >>"$work/held-$weight" ;;
    *) print_failure >>"$work/held-breakdowns" ;;
    esac
}

close_check() {
    verdicts=$((verdicts + 1)) knowledge=new todo=''
    if is_known; then knowledge=known todo='TODO known failure'; fi
    if [ -n "$blocks" ]; then printf '%s\n' "$reason" "$detail" >"$work/excuses/$id"; fi
    case $blocks:$verdict in yes:failed | yes:repeated) failed_ids="$failed_ids $id" ;; esac
    case $blocks:$verdict:$breakdown in
    yes:failed:silent) broken_ids="$broken_ids $id" hung_ids="$hung_ids $id" ;;
    yes:failed:?*) broken_ids="$broken_ids $id" ;;
    esac
    case $verdict:$tap:$verbose in
    failed:*) detail=$breakdown && report_failure ;;
    passed:yes:*) tap_line ok "$todo" ;;
    passed::yes) say "ok   $title [$id]" ;;
    *:yes:*) tap_line ok "SKIP $reason${detail:+ $detail}" ;;
    *::yes) say "skip $title [$id] ($reason${detail:+ $detail})" ;;
    esac
    [ "$verdict" != repeated ] || verdict=skipped
    printf '%s\t%s\t%s\t%s\t%s\t%s\t%s\n' "$verdict" "$knowledge" "$id" "$weight" "$reason" "$detail" "$title" \
        >>"$work/verdicts"
}

# ---- The end ----

# save FILE SOURCE: a plain file is replaced in one step, so that a full disk loses none of it.
save() {
    if [ -f "$1" ] && [ ! -h "$1" ] && cp -p -- "$1" "$1.$$" 2>/dev/null; then
        cat "$2" >"$1.$$" && mv -f -- "$1.$$" "$1" && return
        rm -f -- "$1.$$"
    elif [ -h "$1" ] || [ ! -f "$1" ] || [ ! -w "$(dirname -- "$1")" ]; then
        cat "$2" >"$1" && return
    fi
    give_up "cannot write '$1'"
}

save_known_failures() {
    earlier=${earlier_file:-$known_file}
    [ -f "$earlier" ] || earlier=/dev/null
    verdicts=$work/verdicts awk -f "$parts/known.awk" <"$earlier" >"$work/failures" ||
        give_up "cannot write '$saved_known_file'"
    save "$saved_known_file" "$work/failures"
}

summarize() {
    [ -z "$tap" ] || say "1..$verdicts"
    known_file=$known_file awk -v margin="${tap:+# }" -v choices="$work/choices" -v unrun="$work/unrun" \
        -f "$parts/summary.awk" <"$work/verdicts" >"$work/summary" || give_up 'cannot sum up the run'
    show "$work/held-breakdowns" "$work/held-specification" "$work/held-wording" "$work/summary"
    [ -z "$script_file" ] || save "$script_file" "$work/failed-scripts"
    [ -n "$mute" ] || [ -z "$saved_known_file" ] || save_known_failures
    [ -z "$has_new_failure" ] || exit 1
    [ ! -s "$work/unrun" ] || give_up "$(cat "$work/unrun")"
}
