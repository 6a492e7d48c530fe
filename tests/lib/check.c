#include "check.h"

#include <stdio.h>

enum { FAILURES_SHOWN = 5 };

static int passed, failed;
static long case_checks, case_failures;

void run_case(const char *name, void (*test)(void))
{
    case_checks = case_failures = 0;
    test();
    if (case_failures == 0 && case_checks > 0) {
        passed++;
    } else {
        failed++;
        printf("FAIL %s: %ld of %ld checks failed\n", name, case_failures, case_checks);
    }
    fflush(stdout);
}

int check_true(int held, const char *claim, const char *file, int line)
{
    case_checks++;
    if (!held && ++case_failures <= FAILURES_SHOWN)
        printf("%s:%d: %s\n", file, line, claim);
    return held;
}

int check_equal(long actual, long expected, const char *what, const char *file, int line)
{
    if (actual != expected && case_failures < FAILURES_SHOWN)
        printf("expected %ld, got %ld at ", expected, actual);
    return check_true(actual == expected, what, file, line);
}

int finish(void)
{
    printf("%d passed, %d failed\n", passed, failed);
    return failed > 0;
}
