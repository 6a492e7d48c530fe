# shellcheck shell=sh disable=SC2034,SC2154 # the parts of tests/conform share their variables
# Verdicts. A check is open while $check holds its section and title, and gets one verdict, which
# goes to $work/verdicts for summary.awk. If it does not pass, $work/excuses/ID says why the checks
# that build on it are skipped.

check='' verdicts=0 failed_ids='' symptoms='' known='' has_new_failure=''

start_report() {
    mkdir "$work/excuses"
    while read -r known_id; do
        [ "$known_id" = first-reply ] || known="$known $known_id"
    done <"$work/known"
    : >"$work/failed-scripts"
    [ -z "$tap" ] || echo 'TAP version 13'
}

open_check() {
    check=$1 excuse='' excuse_detail='' vertices='' cause='' step_cause='' objection='' subject=''
    exec 6>"$work/transcript" 7>"$work/script"
}

is_known() {
    case "$known " in *" $id "*) return 0 ;; esac
    return 1
}

remark() {
    printf '%s%s\n' "${tap:+# }" "note: $1"
}

# print_tap RESULT DIRECTIVE: a "#" in a title would start the directive.
print_tap() {
    text=$check
    while [ "$text" != "${text#*\#}" ]; do substitute '#' 'no. '; done
    printf '%s %s - %s: %s%s\n' "$1" "$verdicts" "$id" "$text" "${2:+ # $2}"
}

# record VERDICT [REASON [DETAIL]]
record() {
    verdicts=$((verdicts + 1))
    is_known && knowledge=known || knowledge=new
    printf '%s\t' "$1" "$knowledge" "$id" "$weight" "${2-}" "${3-}" >>"$work/verdicts"
    printf '%s\n' "$check" >>"$work/verdicts"
}

pass_check() {
    record passed
    if [ -n "$tap" ]; then
        if is_known; then print_tap ok 'TODO known failure'; else print_tap ok ''; fi
    elif [ -n "$verbose" ]; then
        printf 'ok   %s [%s]\n' "$check" "$id"
    fi
    check=
}

# skip_check REASON [DETAIL]
skip_check() {
    record skipped "$@"
    printf '%s\n' "$1" "${2-}" >"$work/excuses/$id"
    if [ -n "$tap" ]; then
        print_tap ok "SKIP $1${2:+ $2}"
    elif [ -n "$verbose" ]; then
        printf 'skip %s [%s] (%s)\n' "$check" "$id" "$1${2:+ $2}"
    fi
    check=
}

# ---- One fault, one failure ----

# Skips the check if one that it builds on did not pass, or if a failed one fits its pattern.
bases_hold() {
    for base in $bases; do
        for culprit in $failed_ids; do
            # shellcheck disable=SC2254 # it is a pattern
            case $culprit in $base) base=$culprit && break ;; esac
        done
        [ -f "$work/excuses/$base" ] || continue
        { read -r reason && read -r detail; } <"$work/excuses/$base"
        skip_check "$reason" "$detail"
        return 1
    done
}

# Sets $symptom to what marks this breakdown, whichever check meets it; or to nothing.
find_symptom() {
    symptom=${last_command#[0-9]* }
    symptom="$trouble ${symptom%% *}"
    case $trouble in
    '') symptom= ;;
    unspaced) symptom=$trouble ;;
    stray) symptom="$trouble ${reply%%[ 0-9]*}" ;;
    closed)
        assertion=$(tail -n 5 "$work/stderr" | grep -i assert | tr '\n' ' ')
        symptom="${assertion:-$symptom} $engine_status"
        ;;
    esac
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

# ---- Failures ----

describe_cause() {
    case $trouble:$last_command in
    stray:*) echo 'a reply must start with = or ?; other output belongs on standard error' ;;
    unspaced:*) echo 'a space must stand between the = or ?, with its id, and the text' ;;
    silent:*genmove* | silent:final_* | silent:place_*) echo 'if the engine is thinking, raise -t' ;;
    :*)
        text=${cause:-${objection:-$step_cause}}
        [ -z "$subject" ] || substitute @ "$subject"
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

# explain_failure EXPECTED
explain_failure() {
    {
        label check && printf '%s\n' "$place"
        label sent && cat "$work/transcript"
        label expected && printf '%s\n' "$1"
        label got && describe_reply
        label cause && describe_cause
        [ "$trouble" != closed ] || { label stderr && tail -n 5 "$work/stderr"; }
        label board && replay draw
    } | awk -v margin="${tap:+#}" -f "$parts/layout.awk"
}

report_failure() {
    if [ -n "$tap" ]; then
        if is_known; then print_tap 'not ok' 'TODO known failure'; else print_tap 'not ok' ''; fi
    elif is_known; then
        printf 'KNOWN %s [%s]\n' "$check" "$id"
    else
        printf 'FAIL %s [%s]\n' "$check" "$id"
    fi
    is_known || has_new_failure=yes
    if [ -n "$verbose" ] || ! is_known; then explain_failure "$1"; fi
    {
        printf '# %s: %s\n' "$id" "$check"
        cat "$work/script"
        printf '# expected: %s\n\n' "${1%%"$newline"*}"
    } >>"$work/failed-scripts"
}

# fail_check EXPECTED: the next check gets a new engine, since this one may be out of step.
fail_check() {
    stop_engine
    find_symptom
    if has_shown_symptom; then
        skip_check "the engine breaks down as in $culprit"
        return 1
    fi
    symptoms="$symptoms$newline$weight $symptom$newline$id$newline"
    failed_ids="$failed_ids $id"
    printf '%s failed\n\n' "$id" >"$work/excuses/$id"
    record failed
    report_failure "$1"
    check=
    return 1
}

# ---- The end ----

# save FILE: from standard input.
save() {
    [ -z "$1" ] || cat >"$1" || give_up "cannot write '$1'"
}

summarize() {
    [ -z "$tap" ] || echo "1..$verdicts"
    known_file=$known_file awk -v margin="${tap:+# }" -v list="$work/failures" \
        -f "$parts/summary.awk" <"$work/verdicts"
    save "$script_file" <"$work/failed-scripts"
    [ -n "$mute" ] || save "$saved_known_file" <"$work/failures"
    [ -z "$has_new_failure" ]
}
