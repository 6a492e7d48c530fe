#!/bin/sh
# brown's commands per CPU second, beside the floor: a program that gives every line the same reply.
# BASELINE_BROWN may name another build of brown, which then runs in turns with them.
set -e
build=$(mktemp -d)
trap 'rm -rf "$build"' EXIT

for program in floor drive; do
    # shellcheck disable=SC2086
    ${CC:-cc} $CPPFLAGS ${CFLAGS--O2} tests/bench/$program.c $LDFLAGS -o "$build/$program"
done
"$build/drive" "$build/floor" "${BROWN:-./brown}" ${BASELINE_BROWN:+"$BASELINE_BROWN"}
