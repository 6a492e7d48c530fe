#!/bin/sh
# No input makes brown grow.
. tests/lib/check.sh

# Sanitizers reserve far more address space than this, and not every shell can set the limit.
in_64_megabytes() (
    # shellcheck disable=SC3045
    [ -n "$SANITIZED" ] || ulimit -v 65536 2>/dev/null
    exec "$@"
)

check_equal 'a 200 MB line gets one reply' '?1 syntax error: the command is longer than 8192 bytes|=2 Brown' \
    "$({ printf '1 ' && dd if=/dev/zero bs=1000000 count=200 2>/dev/null | tr '\0' x && printf '\n2 name\n'; } |
        in_64_megabytes "$BROWN" 1 | fold_replies)"
check_equal 'a game of two million moves can be undone' '=1' \
    "$(awk 'BEGIN { while (n++ < 1000000) print "genmove b\nplay w pass"; print "1 undo" }' |
        in_64_megabytes "$BROWN" 1 | tail -n 2 | fold_replies)"
finish
