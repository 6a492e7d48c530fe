#include "interrupt.h"

#include <signal.h>
#include <stdio.h>

static const int interrupts[] = {
    SIGINT, SIGTERM,
#if defined SIGHUP && defined SIGPIPE && defined SIGXFSZ
    SIGHUP, SIGPIPE, SIGXFSZ,
#endif
};

/* A signal handler can reach nothing but a static variable. */
static volatile sig_atomic_t postponed_signal;

static void postpone(int number)
{
    signal(number, postponed_signal ? SIG_DFL : postpone);
    postponed_signal = number;
}

void postpone_interrupts(void)
{
    size_t i;

    for (i = 0; i < sizeof interrupts / sizeof *interrupts; i++)
        if (signal(interrupts[i], postpone) == SIG_IGN)
            signal(interrupts[i], SIG_IGN);
}

int is_interrupted(void)
{
    return postponed_signal != 0;
}

void obey_interrupt(void)
{
    if (!postponed_signal)
        return;
    fflush(stdout);
    signal(postponed_signal, SIG_DFL);
    raise(postponed_signal);
}
