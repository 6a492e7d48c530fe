#!/bin/sh
# Replays commands recorded from GoGui 1.6.0, gogui-twogtp and Sabaki's engine code.
# In each .gtp file a comment gives the right reply, as a shell pattern with "/" between its lines.
# A command without one must get an empty success. The recorded opponents met the moves of seed 1.

. tests/lib/check.sh

# Prints the first reply that is wrong, missing or surplus.
first_difference() {
    sed 's/ *#.*//' "$1" | "$BROWN" 1 | fold_replies | tr '|' '\n' >"$scratch/replies"
    echo >>"$scratch/replies"
    {
        while read -r line; do
            read -r reply <&3
            case $line in
            *'# '*) expected=${line#*# } ;;
            *) expected='=' ;;
            esac
            case $expected in '?'*) expected="[?]${expected#?}" ;; esac
            # shellcheck disable=SC2254 # it is a pattern
            case $reply in
            $expected) ;;
            *) echo "$line, but got: $reply" && return ;;
            esac
        done <"$1"
        cat <&3
    } 3<"$scratch/replies"
}

for recording in tests/controllers/*.gtp; do
    check_equal "$recording gets the right replies" '' "$(first_difference "$recording")"
done

finish
