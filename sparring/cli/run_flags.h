/* The flags that match, rate and gauge share. */

#ifndef RUN_FLAGS_H
#define RUN_FLAGS_H

#include "../match/runner.h"
#include "arguments.h"

struct run_flags {
    struct run *run;
    int has_size, has_komi;
    struct bytes opening_paths; /* each with a NUL */
};

/* Allocates a run with the defaults, for run_finish. Without --games, its games stay 0. */
void start_run_flags(struct run_flags *flags, const struct arguments *arguments);

/* Each takes the next argument if it is one of its flags. The first are those that leave ratings on
 * the published scale, and the second adds the rest. Their help ends in NULL. */
int take_scale_flag(struct arguments *arguments, struct run_flags *flags);
int take_run_flag(struct arguments *arguments, struct run_flags *flags);

extern const char *const scale_flags_help[], *const run_flags_help[];

/* Checks the flags against each other once all are taken, and reads the openings. */
void settle_run_flags(const struct arguments *arguments, struct run_flags *flags);

#endif
