/* The gauge and the sequential test, on simulated players whose true ratings are known.
 * SIMULATIONS=N makes that many runs of each kind, and prints what they measure. */

#include "../../sparring/match/elo.h"
#include "../../sparring/match/gauge.h"
#include "../../sparring/match/sprt.h"
#include "../lib/check.h"

#include <math.h>
#include <stdlib.h>

static struct rng rng;
static double ladder[LEVELS];

static double uniform(void)
{
    return ((double)rng_next(&rng) + 0.5) / 2147483648.0;
}

static int wins_with_lead(double elo)
{
    return uniform() < expected_share(elo);
}

static long runs_wanted(long usual)
{
    return getenv("SIMULATIONS") ? atol(getenv("SIMULATIONS")) : usual;
}

/* Whether a count is within four standard errors of this share of the runs. */
static int is_about(long count, double share, long runs)
{
    return fabs((double)count - share * (double)runs) <
           4 * sqrt(share * (1 - share) * (double)runs);
}

/* ---- The gauge ---- */

struct survey {
    long runs, held, games, narrow, bounds, remarks;
    double errors, squared_errors;
};

/* How much of a difference in rating the simulated player feels. */
static double slope = 1;

/* Uneven steps, as real levels have. */
static void build_ladder(void)
{
    int i;

    for (i = 1; i < LEVELS; i++)
        ladder[i] = ladder[i - 1] + 90 + 30 * (i * 7 % 5);
}

static void gauge_once(struct survey *survey, double truth, long fixed_games)
{
    struct gauge gauge;
    struct estimate estimate;
    long games = 0;
    double error;

    gauge_start(&gauge, ladder);
    do {
        const int level = gauge_opponent(&gauge);

        gauge_add_game(&gauge, level, wins_with_lead(slope * (truth - ladder[level - 1])));
        gauge_add_game(&gauge, level, wins_with_lead(slope * (truth - ladder[level - 1])));
        games += 2;
    } while (fixed_games ? games < fixed_games
                         : !gauge_is_settled(&gauge) && games < MOST_GAUGE_GAMES);

    estimate = gauge_estimate(&gauge);
    error = truth - estimate.rating;
    survey->runs++;
    survey->games += games;
    survey->errors += error;
    survey->squared_errors += error * error;
    survey->bounds += estimate.open_end != 0;
    survey->remarks += estimate.beyond != 0;
    survey->held +=
        (estimate.open_end ? -estimate.open_end * error : fabs(error)) <= estimate.margin;
    survey->narrow += estimate.margin <= 100;
}

static struct survey survey_range(double low, double high, long fixed_games, long usual_runs)
{
    struct survey survey = {0};

    while (survey.runs < runs_wanted(usual_runs))
        gauge_once(&survey, low + (high - low) * uniform(), fixed_games);
    if (getenv("SIMULATIONS"))
        printf("%.0f to %.0f: %.1f%% held, %.1f games, of %ld runs %ld within 100 and %ld only a "
               "bound; mean error %.0f, root mean square %.0f\n",
               low, high, 100.0 * (double)survey.held / (double)survey.runs,
               (double)survey.games / (double)survey.runs, survey.runs, survey.narrow,
               survey.bounds, survey.errors / (double)survey.runs,
               sqrt(survey.squared_errors / (double)survey.runs));
    return survey;
}

static void within_the_range_intervals_hold_the_truth_and_are_narrow(void)
{
    const struct survey survey = survey_range(0, ladder[LEVELS - 1], 0, 300);

    CHECK(is_about(survey.held, 0.95, survey.runs));
    CHECK(survey.narrow == survey.runs && survey.bounds == 0);
    CHECK(survey.games < 100 * survey.runs);
}

/* As GNU Go does: each level is only about half a step harder for it than the last. */
static void a_player_unlike_the_levels_is_not_underrated(void)
{
    struct survey survey;

    slope = 0.55;
    survey = survey_range(ladder[5], ladder[14], 0, 200);
    slope = 1;
    CHECK(fabs(survey.errors) < 30 * (double)survey.runs);
}

static void so_they_do_just_beyond_either_end(void)
{
    const struct survey below = survey_range(-400, 0, 0, 80);
    const struct survey above = survey_range(ladder[LEVELS - 1], ladder[LEVELS - 1] + 400, 0, 80);

    CHECK(is_about(below.held + above.held, 0.95, below.runs + above.runs));
    CHECK(below.narrow + above.narrow > 0.9 * (double)(below.runs + above.runs));
    CHECK(below.remarks > below.runs / 2 && above.remarks > above.runs / 2);
}

static void far_beyond_it_gives_a_bound_that_holds(void)
{
    const double top = ladder[LEVELS - 1];
    const struct survey below = survey_range(-2000, -400, 0, 40);
    const struct survey above = survey_range(top + 400, top + 2000, 0, 40);

    CHECK(below.held > 0.85 * (double)below.runs && above.held > 0.85 * (double)above.runs);
    CHECK(below.bounds > below.runs / 2 && above.bounds > above.runs / 2);
    CHECK(below.remarks == below.runs && above.remarks == above.runs);
}

static void a_short_run_is_as_honest(void)
{
    const struct survey survey = survey_range(0, ladder[LEVELS - 1], 20, 150);

    CHECK(is_about(survey.held, 0.95, survey.runs));
}

static void draws_put_a_player_at_its_opponent(void)
{
    struct gauge gauge;
    struct estimate estimate;
    int game;

    gauge_start(&gauge, ladder);
    for (game = 0; game < 400; game++)
        gauge_add_game(&gauge, 7, 0.5);
    estimate = gauge_estimate(&gauge);
    CHECK(fabs(estimate.rating - ladder[6]) < 1);
    CHECK(fabs(estimate.margin - 1.96 * ELO_PER_LOGIT / sqrt(400 * 0.25)) < 1);
    CHECK(estimate.level == 7 && estimate.beyond == 0);
}

/* ---- The sequential test ---- */

static long count_passes(double low, double high, double lead, long runs)
{
    struct sprt sprt;
    long run, passes = 0;
    double all_games = 0;

    sprt.low = low;
    sprt.high = high;
    for (run = 0; run < runs; run++) {
        double wins = 0, games = 0;

        for (; sprt_decide(&sprt, wins, games - wins) == SPRT_UNDECIDED; games++)
            wins += wins_with_lead(lead);
        passes += sprt_decide(&sprt, wins, games - wins) == SPRT_HIGH;
        all_games += games;
    }
    if (getenv("SIMULATIONS"))
        printf("SPRT %.0f,%.0f at a lead of %.0f: %.1f%% pass, %.0f games\n", low, high, lead,
               100.0 * (double)passes / (double)runs, all_games / (double)runs);
    return passes;
}

static void the_sequential_test_errs_about_once_in_twenty(void)
{
    const long runs = runs_wanted(1000);

    CHECK(is_about(count_passes(0, 50, 0, runs), SPRT_ERROR_RATE, runs));
    CHECK(is_about(count_passes(0, 50, 50, runs), 1 - SPRT_ERROR_RATE, runs));
    CHECK(is_about(count_passes(0, 50, 25, runs), 0.5, runs));
    CHECK(count_passes(0, 50, 200, runs) == runs);
    CHECK(is_about(count_passes(-50, 0, -50, runs), SPRT_ERROR_RATE, runs));
}

int main(void)
{
    rng_seed(&rng, 1);
    build_ladder();
    RUN(within_the_range_intervals_hold_the_truth_and_are_narrow);
    RUN(a_player_unlike_the_levels_is_not_underrated);
    RUN(so_they_do_just_beyond_either_end);
    RUN(far_beyond_it_gives_a_bound_that_holds);
    RUN(a_short_run_is_as_honest);
    RUN(draws_put_a_player_at_its_opponent);
    RUN(the_sequential_test_errs_about_once_in_twenty);
    return finish();
}
