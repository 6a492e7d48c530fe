/* What match, rate and gauge have in common: their flags, and playing and recording each game. */

#ifndef SERIES_H
#define SERIES_H

#include "../match/outputs.h"
#include "../match/referee.h"
#include "arguments.h"

/* How far back a game is looked for, to tell whether it has been played before. */
enum { REMEMBERED_GAMES = 512 };

struct series {
    struct terms terms;
    unsigned long games; /* or 0 if --games was not given */
    int has_komi;
    double timeout;
    struct resources resources;
    struct output results, sgf, chart;
    struct bytes inputs; /* their paths, each with a NUL */

    struct bout bout; /* the latest game */
    unsigned long played, repeated, capped;
    int is_broken_off;
    unsigned long fingerprints[REMEMBERED_GAMES];
};

/* Returns a series with the defaults, for series_free. */
struct series *series_new(void);

/* Each takes the next argument if it is one of its flags. The first are those that leave ratings on
 * the published scale, and the second adds the rest. */
int take_scale_flag(struct arguments *arguments, struct series *series);
int take_series_flag(struct arguments *arguments, struct series *series);

extern const char series_help[];

/* Checks the flags against each other, once all are taken. */
void settle_terms(const struct arguments *arguments, struct series *series);

/* Notes a file that the run reads, so that no output may replace it. */
void series_add_input(struct series *series, const char *path);

/* Any file that an engine's command names is taken for an input. */
void series_enter(struct series *series, struct participant *participant, const char *text);

/* Opens the outputs, once all the inputs are known. The chart is left for the caller to begin. */
void series_begin(struct series *series);

/* Plays a game, and has it in the outputs by the time it returns. Returns NULL, and breaks the
 * series off, if an engine that has forfeited will not start again. */
const struct result *series_play(struct series *series, unsigned long number,
                                 struct participant *black, struct participant *white);

/* Closes all the outputs but the chart, and warns of repeated games. */
void series_end(struct series *series);

/* Frees the series, and returns the run's exit status. */
int series_free(struct series *series);

/* Both write to standard error: each tenth of the way, and the processor time for a game. */
void show_progress(unsigned long done, unsigned long total);
void show_cpu_time(const struct participant participants[], int count);

#endif
