/* The games that are about to be learnt. They are kept in memory, at a kilobyte each, since some
 * come through pipes and all may be needed twice. */

#ifndef SYLLABUS_H
#define SYLLABUS_H

#include "learning.h"

/* It starts as all zeros. */
struct syllabus {
    struct record *records;
    size_t count, room;
};

/* A game_visitor whose context is a syllabus. It keeps a copy of the record. */
void syllabus_add(void *context, const struct record *record);
void syllabus_free(struct syllabus *syllabus);

/* A low estimate of the bytes that learning the games would add to the database. */
double least_growth(const struct syllabus *syllabus, const struct learner *learner);

#endif
