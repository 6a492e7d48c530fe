#!/bin/sh
# Same seed, same games. seeded/ holds scripts and what Brown 1.0, built with glibc, printed for them.
. tests/lib/check.sh

for script in tests/core/seeded/seed-*.gtp; do
    seed=$(basename "$script" .gtp | cut -d- -f2)
    "$BROWN" "$seed" <"$script" >"$scratch/out"
    check "seed $seed plays as Brown 1.0 does" cmp "$scratch/out" "${script%.gtp}.out"
done
finish
