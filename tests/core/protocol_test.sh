#!/bin/sh
# Lines, words and replies, with the exact text of each failure.
. tests/lib/check.sh

# answers CLAIM 'COMMAND|...' 'REPLY|...'
answers() {
    check_equal "$1" "$3" "$(ask "$2" "$BROWN" 1)"
}

# answers_bytes CLAIM PRINTF_FORMAT 'REPLY|...'
answers_bytes() {
    # shellcheck disable=SC2059
    check_equal "$1" "$3" "$(printf "$2" | "$BROWN" 1 | fold_replies)"
}

repeat() {
    awk -v text="$1" -v times="$2" 'BEGIN { while (times--) printf "%s", text }'
}

expected='syntax error: expected'
nine='boardsize 9|clear_board'

check_equal 'an empty reply keeps its space and ends in one empty line' '= $$=7 $$' \
    "$(printf 'clear_board\n7 clear_board\n' | "$BROWN" 1 | tr '\n' '$')"
answers 'ids are echoed as typed' '0 name|007 name|99999999999 name' '=0 Brown|=007 Brown|=99999999999 Brown'
answers 'only digits make an id' '-5 name|+5 name|5x name' '? unknown command|? unknown command|? unknown command'
answers 'an id needs a command' '5|6 name' "?5 $expected a command after the id, found nothing|=6 Brown"
answers_bytes 'control bytes are dropped' '1 na\0m\001\177e\r\n\r2\t\033name\f\n' '=1 Brown|=2 Brown'
answers_bytes 'blank lines and comments get no reply' '\n \t\n# c\n1 name#c\n  # c' '=1 Brown'
answers_bytes 'a UTF-8 byte-order mark is skipped' '\357\273\2771 name\n' '=1 Brown'
answers_bytes 'so is one in UTF-16' '\377\3761\0 \0n\0a\0m\0e\0\n\0' '=1 Brown'
answers_bytes 'the last line needs no newline' '1 name' '=1 Brown'
answers_bytes 'quoted words stay ASCII' '1 genmove b\351\n' "?1 $expected a colour, found 'b?'"
answers 'nothing is answered after quit' '1 quit|2 name' '=1'

answers 'comments and blanks have any length' "1$(repeat ' ' 20000)name #$(repeat x 20000)" '=1 Brown'
answers 'a command may have 8,192 bytes' "1 name $(repeat x 8185)  " '=1 Brown'
answers 'a longer one gets one failure' "1 name $(repeat x 8186)|2 name" \
    '?1 syntax error: the command is longer than 8192 bytes|=2 Brown'
answers 'a long word is quoted in part' "1 genmove $(repeat x 5000)" \
    "?1 $expected a colour, found '$(repeat x 40)...'"

for word in A1x B C+3 D4.7 E4294967301 I5 A0 A10 K1 passx resign; do
    answers "$word is no vertex on 9x9" "$nine|1 play b $word" \
        "?1 $expected a vertex from A1 to J9, found '$word'"
done
for word in 9x 9.5 -9 +9 2147483648 4294967305; do
    answers "$word is no int" "1 boardsize $word" \
        "?1 $expected a whole number from 0 to 2147483647, found '$word'"
done
for word in nan inf 6,5 0x10 . - 1e 1e+ 1.2.3 --1 3.5e38 1e999 1e-50; do
    answers "$word is no float" "1 komi $word" \
        "?1 $expected a decimal number that fits a float, found '$word'"
done
answers 'floats take a sign and an exponent' '1 komi +.5|2 komi -7.|3 komi 65E-1|4 komi 3.4028235e38' '=1|=2|=3|=4'
answers 'colours and vertices ignore case' "$nine|1 play BLACK PaSs|2 play W j9" '=1|=2'

for command in 'boardsize 9' 'komi 6' 'fixed_handicap 2' 'place_free_handicap 2' 'play b A1' 'genmove b' \
    'reg_genmove b' 'time_settings 1 2 3' 'time_left b 1 2' 'final_status_list dead'; do
    answers "$command refuses a surplus argument" "$nine|1 $command 13" \
        "?1 $expected no more arguments, found '13'"
    check_contains "$command misses its last argument" 'found nothing' "$(ask "$nine|1 ${command% *}" "$BROWN" 1)"
done
answers 'commands without arguments ignore any' '1 name x|2 clear_board x|3 protocol_version x' '=1 Brown|=2|=3 2'
answers 'known_command never fails' '1 known_command|2 known_command undo x|3 known_command loadsgf' \
    '=1 false|=2 true|=3 false'
check_equal 'the 21 standard commands are listed' 21 "$(ask '1 list_commands' "$BROWN" 1 | tr / '\n' | grep -c .)"

# Batch input would hide a missing flush. Here the second command waits for the first reply.
mkfifo "$scratch/commands" "$scratch/replies"
"$BROWN" 1 <"$scratch/commands" >"$scratch/replies" &
engine=$!
(sleep 20 && kill "$engine") >/dev/null 2>&1 &
watchdog=$!
exec 3>"$scratch/commands" 4<"$scratch/replies"
for id in 1 2; do
    echo "$id name" >&3
    read -r reply <&4 && read -r _ <&4
    check_equal 'a reply arrives while the pipe stays open' "=$id Brown" "$reply"
done
exec 3>&- 4<&-
check 'the end of input exits 0' wait "$engine"
kill "$watchdog"
finish
