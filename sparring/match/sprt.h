/* What the games of a match show: the first side's share with its interval, and a sequential test
 * between two claims about its lead. */

#ifndef SPRT_H
#define SPRT_H

/* A unit is a game, or a pair of games on one opening. Units must be independent of each other. */
enum { OUTCOMES = 5 };

/* It starts as all zeros. */
struct sample {
    unsigned long count[OUTCOMES]; /* of units, by the first side's share: 0, 1/4, ... 1 */
};

/* The share is that of one game, or the mean of a pair's two. */
void sample_add(struct sample *sample, double share);
unsigned long sample_size(const struct sample *sample);

/* The mean share, and the ends of its 95% interval. */
struct interval {
    double low, mean, high;
};
struct interval sample_share(const struct sample *sample);

/* Writes the same as "+35 Elo (-12 to +83)", or "at least +120 Elo", and returns the text. */
enum { ELO_TEXT_SIZE = 64 };
const char *format_elo_difference(char text[ELO_TEXT_SIZE], const struct sample *sample);

/* Either claim, when true, is rejected in at most about this share of matches. */
#define SPRT_ERROR_RATE 0.05

struct sprt {
    double low, high; /* the two leads, in Elo */
};

enum sprt_verdict { SPRT_UNDECIDED, SPRT_LOW, SPRT_HIGH };

/* The log of how much likelier the high lead makes the sample. The test ends when this reaches the
 * bound, either way. */
double sprt_llr(const struct sprt *sprt, const struct sample *sample);
double sprt_bound(void);
enum sprt_verdict sprt_verdict(const struct sprt *sprt, const struct sample *sample);

#endif
