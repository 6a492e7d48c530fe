#include "sprt.h"
#include "elo.h"

#include <math.h>

double sprt_evidence(const struct sprt *sprt, double wins, double losses)
{
    return wins * log(expected_share(sprt->high) / expected_share(sprt->low)) +
           losses * log(expected_share(-sprt->high) / expected_share(-sprt->low));
}

double sprt_bound(void)
{
    return log((1 - SPRT_ERROR_RATE) / SPRT_ERROR_RATE);
}

enum sprt_verdict sprt_decide(const struct sprt *sprt, double wins, double losses)
{
    const double evidence = sprt_evidence(sprt, wins, losses);

    if (fabs(evidence) < sprt_bound())
        return SPRT_UNDECIDED;
    return evidence > 0 ? SPRT_HIGH : SPRT_LOW;
}
