/* Wald's sequential probability ratio test, between two claims about how far one player leads. */

#ifndef SPRT_H
#define SPRT_H

/* Either claim, when true, is rejected in at most about this share of matches. */
#define SPRT_ERROR_RATE 0.05

struct sprt {
    double low, high; /* the two leads, in Elo */
};

enum sprt_verdict { SPRT_UNDECIDED, SPRT_LOW, SPRT_HIGH };

/* The log of how much likelier the high lead makes the results. A draw is half of each. */
double sprt_evidence(const struct sprt *sprt, double wins, double losses);

/* The evidence that decides the test, either way. */
double sprt_bound(void);

enum sprt_verdict sprt_decide(const struct sprt *sprt, double wins, double losses);

#endif
