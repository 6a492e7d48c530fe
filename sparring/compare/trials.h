/* Trying scripts on the engine, for the shrinker. */

#ifndef TRIALS_H
#define TRIALS_H

#include "shrink.h"

#include <time.h>

/* Every script starts with boardsize and clear_board. */
enum { OPENING_STEPS = 2 };

/* Where the engine chooses moves, a script is sure if it shows the fault many times running.
 * Otherwise it is chancy, and must show it this often within a number of runs. */
enum { CHANCY_SHOWINGS = 4 };

struct shrinker {
    struct exam *exam;
    enum fault_kind kind;
    struct finding *best;
    struct script candidate;
    struct finding seen; /* by the latest run that showed the fault */
    int runs_to_be_sure;
    int chancy_runs; /* within which a chancy script must show the fault; 0 for a sure one */
    int confirms_all, keeps_size;
    time_t stage_began;
};

int has_stage_time(const struct shrinker *shrinker);
void copy_finding(struct finding *to, const struct finding *from);

/* In the running engine, and in a new one. */
int shows_fault(struct shrinker *shrinker, const struct script *script);
int shows_afresh(struct shrinker *shrinker, const struct script *script, int copies);

int is_sure(struct shrinker *shrinker, const struct script *script);

/* Makes the candidate the best, and returns 1, if it shows the fault as reliably. */
int try_candidate(struct shrinker *shrinker);

/* Tries shorter and simpler scripts than the best, until none works or the time is up. */
void shorten_best(struct shrinker *shrinker);

#endif
