# shellcheck shell=sh disable=SC2034,SC2154 # the parts of tests/conform share their variables
# The command line.

engine='' files='' time_limit=10 verbose='' tap='' listing='' only=''
known_file='' saved_known_file='' script_file='' earlier_file=''

usage_error() {
    printf '%s: %s\n' "$program" "$1" >&2
    usage >&2
    exit 2
}

help() {
    say "$(usage)"
    exit
}

# set_option NAME VALUE
set_option() {
    [ -n "$2" ] || usage_error "expected a value after $1"
    case $1 in
    --only) only="$only $2" ;;
    --known) known_file=$2 ;;
    --save-known) saved_known_file=$2 ;;
    --script) script_file=$2 ;;
    esac
}

# Reads a word such as -v or -vt5, and the next if it needs to. Sets $words_used.
read_short_options() {
    letters=${1#-}
    while [ -n "$letters" ]; do
        case $letters in
        h*) help ;;
        v*) verbose=yes letters=${letters#v} ;;
        t)
            [ $# -gt 1 ] || usage_error 'expected seconds after -t'
            time_limit=$2 words_used=2 letters=''
            ;;
        t*) time_limit=${letters#t} letters='' ;;
        *) usage_error "unknown option $1" ;;
        esac
    done
}

add_operand() {
    case $engine$listing:$1 in
    :*) engine=$1 ;;
    *.checks | *.CHECKS) files=$files$1$newline ;;
    yes:*) engine=$1 ;;
    *) usage_error "'$1' is not a .checks file; put the engine's whole command in quotes" ;;
    esac
}

# Any other word after the engine's name is most likely the engine's own option, left unquoted.
read_words() {
    while [ $# -gt 0 ]; do
        words_used=1
        case $1 in
        --) shift && break ;;
        --help) help ;;
        --tap) tap=yes ;;
        --list) listing=yes ;;
        --only | --known | --save-known | --script) set_option "$1" "${2-}" && words_used=2 ;;
        --only=* | --known=* | --save-known=* | --script=*) set_option "${1%%=*}" "${1#*=}" ;;
        -?*) if [ -z "$engine" ]; then read_short_options "$@"; else add_operand "$1"; fi ;;
        *) add_operand "$1" ;;
        esac
        shift "$words_used"
    done
    for word; do add_operand "$word"; done
}

require_readable() {
    if [ ! -r "$1" ] || [ -d "$1" ]; then give_up "cannot read '$1'"; fi
}

# Says so before the run, and leaves a file that is there as it is.
require_writable() {
    if [ -e "$1" ]; then
        [ -w "$1" ] && [ ! -d "$1" ]
    else
        [ -d "$(dirname -- "$1")" ] && [ -w "$(dirname -- "$1")" ]
    fi || give_up "cannot write '$1'"
}

# The words of the engine's command that may name files, one a line: as the shell would unquote
# them, as they stand between its operators, as PATH finds them, and from the folder of a `cd`.
engine_files() {
    folder=. previous=''
    {
        printf '%s\n' "$engine" | xargs printf '%s\n' 2>/dev/null
        printf '%s\n' "$engine" | tr -s " \t\"'=<>|&;()" '[\n*]'
    } | while IFS= read -r word; do
        case $word in
        \~/* | \$HOME/* | \$\{HOME\}/*) word=$HOME/${word#*/} ;;
        \$PWD/* | \$\{PWD\}/*) word=${word#*/} ;;
        esac
        if [ "$previous" = cd ] && [ -d "$word" ]; then folder=$word; fi
        previous=$word
        printf '%s\n' "$word" "${word#*=}" "$folder/$word"
        command -v -- "$word"
    done
}

# require_output FILE INPUTS: the inputs are one a line.
require_output() {
    [ -n "$1" ] || return 0
    require_writable "$1"
    [ -f "$1" ] || return 0
    unread=$2$newline$(engine_files)$newline
    while [ -n "$unread" ]; do
        # shellcheck disable=SC3013 # every shell in use has -ef, and POSIX has since 2024
        if [ "$1" -ef "${unread%%"$newline"*}" ]; then give_up "'$1' is both an input and an output"; fi
        unread=${unread#*"$newline"}
    done
}

absolute() {
    (CDPATH='' cd -P -- "$(dirname -- "$1")" && printf '%s\n' "$PWD/${1##*/}")
}

# Sets the variables above. $files has a path a line.
read_arguments() {
    read_words "$@"
    case $time_limit in
    '' | 0* | *[!0-9]* | ??????????*) usage_error "expected seconds from 1, found '$time_limit'" ;;
    esac
    [ -n "$engine$listing" ] || usage_error 'expected the command that starts the engine'
    if [ -z "$files" ]; then
        for file in "$parts"/checks/*.checks; do files=$files$file$newline; done
    fi
    unread=$files
    while [ -n "$unread" ]; do
        require_readable "${unread%%"$newline"*}"
        unread=${unread#*"$newline"}
    done
    [ -z "$known_file" ] || require_readable "$known_file"
    require_output "$saved_known_file" "$files"
    require_output "$script_file" "$files$known_file$newline$saved_known_file"
    if [ -n "$script_file" ] && [ ! -e "$script_file" ] && [ -n "$saved_known_file" ] &&
        [ "$(absolute "$script_file")" = "$(absolute "$saved_known_file")" ]; then
        give_up "'$script_file' is named for two outputs"
    fi
    if [ -f "$saved_known_file" ]; then require_readable "$saved_known_file" && earlier_file=$saved_known_file; fi
}
