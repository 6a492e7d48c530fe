#include "reward.h"

#include <math.h>

/* The margin's share of the reward, in an even game and in a decided one. */
#define LEAST_SHARE 0.3
#define MOST_SHARE 0.8

/* Leads are compared with the usual one in standard deviations, taken as at least this many
 * points. */
#define LEAST_DEVIATION 3.0

double win_for(double lead)
{
    return lead > 0 ? 1 : lead < 0 ? 0 : 0.5;
}

void add_to_yardstick(struct yardstick *yardstick, double lead)
{
    yardstick->rollouts++;
    yardstick->wins += win_for(lead);
    yardstick->leads += lead;
    yardstick->squared_leads += lead * lead;
}

double reward_for(const struct yardstick *yardstick, double lead)
{
    const double usual_win = (yardstick->wins + 0.5) / (yardstick->rollouts + 1);
    const double usual_lead = yardstick->leads / yardstick->rollouts;
    const double variance =
        yardstick->squared_leads / yardstick->rollouts - usual_lead * usual_lead;
    const double surprise =
        (lead - usual_lead) / sqrt(variance + LEAST_DEVIATION * LEAST_DEVIATION);
    const double lopsided = (2 * usual_win - 1) * (2 * usual_win - 1);
    const double share = LEAST_SHARE + (MOST_SHARE - LEAST_SHARE) * lopsided;

    /* The second term is an S-curve from -0.5 to 0.5. */
    return 0.5 + (1 - share) * (win_for(lead) - usual_win) +
           share * 0.5 * surprise / sqrt(0.5 + surprise * surprise);
}
