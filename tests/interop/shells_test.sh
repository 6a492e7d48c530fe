#!/bin/sh
# The tests of external engines and the runner again, with each shell as sh, and with BusyBox for
# every tool.

. tests/lib/check.sh

if [ ! -x "$SPARRING" ]; then
    echo 'SKIP external engines under each shell: brown-sparring is not built'
    finish
    exit
fi

# system() always runs /bin/sh, so a stand-in takes the first sh on the path.
cat >"$scratch/system.c" <<'END'
#include <sys/wait.h>
#include <unistd.h>

int system(const char *script)
{
    const pid_t child = fork();
    int status = -1;

    if (child == 0)
        _exit(execlp("sh", "sh", "-c", script, (char *)0));
    waitpid(child, &status, 0);
    return status;
}
END
${CC:-cc} -shared -fPIC "$scratch/system.c" -o "$scratch/system.so" || exit 1
${CC:-cc} tests/sparring/external_test.c tests/lib/check.c sparring/base/*.c \
    sparring/external/external.c sparring/external/process.c \
    -o "$scratch/external_test" || exit 1

# passes CLAIM COMMAND...
passes() {
    claim=$1
    shift
    if report=$(PATH=$bin:$PATH LD_PRELOAD=$scratch/system.so "$@" 2>&1); then
        pass
    else
        fail "$claim" "$report"
    fi
}

for shell in ${SHELLS:-dash bash mksh busybox}; do
    if ! program=$(command -v "$shell"); then
        echo "SKIP external engines under $shell: it is not installed"
        continue
    fi
    bin=$scratch/$shell tools=sh
    [ "$shell" != busybox ] || tools=$(busybox --list)
    mkdir "$bin"
    for tool in $tools; do
        ln -s "$program" "$bin/$tool"
    done
    passes "$shell: starting and ending engines" /bin/sh tests/sparring/external_long.sh
    passes "$shell: logging and quitting" "$scratch/external_test"
    passes "$shell: jobs and resuming" /bin/sh tests/sparring/runner_test.sh
    passes "$shell: sharing and keeping files" /bin/sh tests/sparring/outputs_test.sh
done

finish
