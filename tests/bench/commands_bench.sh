#!/bin/sh
# brown's commands per CPU second, beside a program that does nothing but answer.
set -e
build=$(mktemp -d)
trap 'rm -rf "$build"' EXIT

for program in floor drive; do
    # shellcheck disable=SC2086
    ${CC:-cc} ${CFLAGS--O2} tests/bench/$program.c $LDFLAGS -o "$build/$program"
done
"$build/drive" "${BROWN:-./brown}" "$build/floor"
