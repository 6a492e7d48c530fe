/* The flags of the subcommands that play a series of games. */

#ifndef SERIES_H
#define SERIES_H

#include "../match/referee.h"
#include "arguments.h"

void series_defaults(struct series *series, unsigned long games);

/* Takes the next argument if it is one of the flags that set a series. */
int take_series_flag(struct arguments *arguments, struct series *series);

/* Gives up if the results would go to the same file as another output. */
void require_separate(const struct arguments *arguments, const struct series *series,
                      const char *other_path);

extern const char series_help[];

/* Tells standard error of each tenth of the way. */
void show_progress(unsigned long done, unsigned long total);

#endif
