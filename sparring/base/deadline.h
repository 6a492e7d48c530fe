/* When a piece of work must end. C89's wall clock ticks only once a second, and processor time
 * falls behind on a busy machine, so a deadline comes with whichever runs out first. */

#ifndef DEADLINE_H
#define DEADLINE_H

#include <time.h>

struct time_limit {
    double cpu_seconds;
    int wall_ticks; /* or 0 for no limit at all */
};

/* One that is zeroed never comes, and neither does a NULL one. Neither reads a clock. */
struct deadline {
    struct time_limit limit;
    double cpu_start;
    time_t wall_start;
};

/* The limit runs from now. */
struct deadline deadline_after(struct time_limit limit);

/* An earlier deadline, which allows this share of the processor time that is still left. */
struct deadline deadline_share(const struct deadline *deadline, double share);

/* The processor time that is left: 0 once either clock has run out, and HUGE_VAL with no limit. */
double seconds_until(const struct deadline *deadline);

int is_past(const struct deadline *deadline);

#endif
