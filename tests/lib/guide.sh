# shellcheck shell=sh disable=SC2154 # the caller sets $scratch
# Builds the examples of docs/your-own-engine.md by the page's own lines, from the five files alone.
# Sourcing this file moves to $scratch, where they are built.

page=$PWD/docs/your-own-engine.md
cp brown.[ch] gtp.[ch] interface.c "$scratch"
cd "$scratch" || exit 1

# block PART: the page's first fenced block whose first line holds that text.
block() {
    awk -v part="$1" '
        /^```/ { if (found) exit; first = !inside; inside = !inside; next }
        first { found = index($0, part); first = 0 }
        found' "$page"
}

# The page says cc, and make may have been given another compiler. Optimising is the page's affair.
# shellcheck disable=SC2086,SC2317 # each variable holds several words, and eval calls this
cc() {
    command ${CC:-cc} $CPPFLAGS $CFLAGS -O0 "$@" $LDFLAGS $LDLIBS
}

build_example() {
    block "/* $1.c */" >"$1.c" && eval "$(block "NO_MAIN $1.c")" && [ -x "$1" ]
}
