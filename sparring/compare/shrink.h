/* From the long run that met a fault to a short script that shows it in a fresh engine. */

#ifndef SHRINK_H
#define SHRINK_H

#include "checker.h"

enum { NOT_REPLAYED = -1 };

struct example {
    struct script script; /* with the replies of a run that showed the fault */
    struct fault fault;   /* in that run */
    int copies;           /* how often to send the script, where chance has a part */
    int tries, showings;  /* in freshly started engines; no tries if no replay showed it */
    int shows_in_turn;    /* whether the fault stays when passes make the turns alternate */
};

/* Makes an example of a log, from step `first` up to the fault. */
void take_example(struct example *example, const struct script *log, size_t first,
                  const struct fault *fault);

/* Replays parts of the example, and so overwrites the checker's log. Each of its few stages takes
 * up to so many seconds. */
void shrink_example(struct example *example, struct checker *checker, double seconds);

#endif
