/* Bayes's rule on a grid of ratings, all equally likely at first. */

#include "gauge.h"
#include "elo.h"

#include <math.h>

/* In Elo. */
#define GRID_OVERHANG 1200.0
#define WANTED_MARGIN 80.0

/* This far beyond the levels, a player wins or loses nine games in ten against the nearest, and
 * each tells little. The question is asked after every pair of games, so it allows little doubt. */
#define FAR_BEYOND 400.0
#define DOUBT_OF_FAR_BEYOND 0.002

#define CONFIDENCE 0.95

/* With this much of the weight in its last step, it is the grid that ends the interval. */
#define WEIGHT_OF_OPEN_END 0.001

/* A lower level is quicker to play, and is chosen if it tells this much of what the best would.
 * That ends at this margin: an engine unlike the levels beats the weaker ones less often than Elo's
 * formula says, and only even games rate it fairly. */
#define NEARLY_AS_TELLING 0.9
#define ROUGH_MARGIN 300.0

static double candidate(const struct gauge *gauge, int index)
{
    return gauge->lowest + gauge->step * index;
}

void gauge_start(struct gauge *gauge, const double ratings[LEVELS])
{
    int i;

    for (i = 0; i < LEVELS; i++)
        gauge->level_rating[i + 1] = ratings[i];
    gauge->lowest = ratings[0] - GRID_OVERHANG;
    gauge->step = (ratings[LEVELS - 1] + GRID_OVERHANG - gauge->lowest) / (CANDIDATE_RATINGS - 1);
    for (i = 0; i < CANDIDATE_RATINGS; i++)
        gauge->weight[i] = 1.0 / CANDIDATE_RATINGS;
}

void gauge_add_game(struct gauge *gauge, int level, double share)
{
    double total = 0;
    int i;

    for (i = 0; i < CANDIDATE_RATINGS; i++) {
        const double win = expected_share(candidate(gauge, i) - gauge->level_rating[level]);

        gauge->weight[i] *= share == 1 ? win : share == 0 ? 1 - win : sqrt(win * (1 - win));
        total += gauge->weight[i];
    }
    for (i = 0; i < CANDIDATE_RATINGS; i++)
        gauge->weight[i] /= total;
}

/* A game tells most when its winner is least certain: this is its expected Fisher information. */
static double telling(const struct gauge *gauge, int level)
{
    const double negligible = 1e-5;
    double sum = 0;
    int i;

    for (i = 0; i < CANDIDATE_RATINGS; i++)
        if (gauge->weight[i] > negligible) {
            const double win = expected_share(candidate(gauge, i) - gauge->level_rating[level]);

            sum += gauge->weight[i] * win * (1 - win);
        }
    return sum;
}

int gauge_opponent(const struct gauge *gauge)
{
    const double enough = gauge_estimate(gauge).margin > ROUGH_MARGIN ? NEARLY_AS_TELLING : 1;
    double tells[LEVELS + 1], most = 0;
    int level;

    for (level = 1; level <= LEVELS; level++) {
        tells[level] = telling(gauge, level);
        most = tells[level] > most ? tells[level] : most;
    }
    for (level = 1; tells[level] < enough * most;)
        level++;
    return level;
}

/* The rating that has this share of the weight below it. */
static double quantile(const struct gauge *gauge, double share)
{
    int i;

    for (i = 0; i < CANDIDATE_RATINGS - 1 && gauge->weight[i] < share; i++)
        share -= gauge->weight[i];
    return candidate(gauge, i) + gauge->step * (share / gauge->weight[i] - 0.5);
}

struct estimate gauge_estimate(const struct gauge *gauge)
{
    const double *const rating_of = gauge->level_rating;
    const double low = quantile(gauge, (1 - CONFIDENCE) / 2);
    const double high = quantile(gauge, (1 + CONFIDENCE) / 2);
    struct estimate estimate;

    estimate.rating = (low + high) / 2;
    estimate.margin = (high - low) / 2;
    for (estimate.level = 1; estimate.level < LEVELS; estimate.level++)
        if (estimate.rating < (rating_of[estimate.level] + rating_of[estimate.level + 1]) / 2)
            break;
    estimate.beyond = (low > rating_of[LEVELS]) - (high < rating_of[1]);
    estimate.open_end = (gauge->weight[CANDIDATE_RATINGS - 1] > WEIGHT_OF_OPEN_END) -
                        (gauge->weight[0] > WEIGHT_OF_OPEN_END);
    return estimate;
}

int gauge_is_settled(const struct gauge *gauge)
{
    return gauge_estimate(gauge).margin <= WANTED_MARGIN ||
           quantile(gauge, DOUBT_OF_FAR_BEYOND) > gauge->level_rating[LEVELS] + FAR_BEYOND ||
           quantile(gauge, 1 - DOUBT_OF_FAR_BEYOND) < gauge->level_rating[1] - FAR_BEYOND;
}
