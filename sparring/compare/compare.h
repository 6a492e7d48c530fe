/* Plays games on another engine and on our board together, and reports the differences. */

#ifndef COMPARE_H
#define COMPARE_H

#include "script.h"

enum { NO_DIFFERENCE = 0, FOUND_DIFFERENCE = 1, COULD_NOT_RUN = 2 };

struct comparison {
    const char *command;
    const char *script_path; /* or NULL */
    int size;                /* or 0 for all that the engine accepts */
    unsigned long games;     /* or 0 for the standard run, which has a time limit */
    unsigned long seed;
    double timeout;
    unsigned long avoided; /* features */
};

/* Whether a word of the engine's command names this file. */
int is_engine_file(const char *command, const char *path);

/* Reports on standard output, and returns one of the three results. */
int compare_engine(const struct comparison *comparison);

#endif
