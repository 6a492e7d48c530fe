/* From the long run that met a fault to a short script that shows it in a fresh engine. */

#ifndef SHRINK_H
#define SHRINK_H

#include "exam.h"

struct finding {
    struct script script; /* with the replies of a run that showed the fault */
    struct fault fault;   /* in that run */
    int copies;           /* how often to send the script, where chance has a part */
    int tries, showings;  /* in freshly started engines; no tries if it was not replayed */
};

/* The fault is one of the exam's, which is used up. Unless it must keep its size, the script may
 * move to a smaller board. */
void shrink_fault(struct exam *exam, const struct fault *fault, int keeps_size,
                  struct finding *finding);

#endif
