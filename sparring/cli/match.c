/* The match subcommand: two players, for so many games or until a sequential test decides. */

#include "../match/sprt.h"
#include "series.h"

#include <math.h>

enum { USUAL_GAMES = 100, MOST_GAMES_OF_A_TEST = 10000, GAMES_PER_REPORT = 20 };

/* In Elo. */
enum { USUAL_HIGH_LEAD = 50, LARGEST_LEAD = 1000 };

struct match {
    struct series *series;
    struct participant sides[2];
    int has_test;
    struct sprt test;
    unsigned long wins, losses, draws; /* of the first side */
};

static double with_draws(const struct match *match, unsigned long games)
{
    return (double)games + (double)match->draws / 2;
}

static enum sprt_verdict verdict(const struct match *match)
{
    if (!match->has_test)
        return SPRT_UNDECIDED;
    return sprt_decide(&match->test, with_draws(match, match->wins),
                       with_draws(match, match->losses));
}

static double evidence(const struct match *match)
{
    return sprt_evidence(&match->test, with_draws(match, match->wins),
                         with_draws(match, match->losses));
}

static void play_match(struct match *match)
{
    struct series *const series = match->series;
    unsigned long number;

    for (number = 1; number <= series->games && verdict(match) == SPRT_UNDECIDED; number++) {
        const int first_is_black = number % 2 == 1 || series->terms.handicap > 0;
        const struct result *const result = series_play(
            series, number, &match->sides[!first_is_black], &match->sides[first_is_black]);
        double share;

        if (!result)
            return;
        share = first_is_black ? black_share(result) : 1 - black_share(result);
        match->wins += share == 1;
        match->losses += share == 0;
        match->draws += share == 0.5;
        if (!match->has_test)
            show_progress(number, series->games);
        else if (number % GAMES_PER_REPORT == 0)
            warn_user("%lu games played, %lu won; log-likelihood ratio %.2f of +-%.2f", number,
                      match->wins, evidence(match), sprt_bound());
    }
}

/* Wilson's 95% interval, which stays sound when one side wins every game. */
static double interval_end(double rate, double games, double sign)
{
    const double z = 1.96, pull = z * z / games;
    const double end =
        (rate + pull / 2 + sign * z * sqrt((rate * (1 - rate) + pull / 4) / games)) / (1 + pull);

    return end > 0 ? end : 0;
}

static void print_verdict(const struct match *match)
{
    const char *const first = match->sides[0].label, *const second = match->sides[1].label;

    printf("SPRT of %.10g against %.10g Elo, after %lu games: ", match->test.high, match->test.low,
           match->series->played);
    if (verdict(match) == SPRT_HIGH && match->test.low == 0)
        printf("passed, %s is stronger than %s\n", first, second);
    else if (verdict(match) == SPRT_HIGH)
        printf("passed, %s leads %s by more than %.10g Elo\n", first, second, match->test.low);
    else if (verdict(match) == SPRT_LOW)
        printf("failed, %s does not lead %s by %.10g Elo\n", first, second, match->test.high);
    else
        printf("undecided, at a log-likelihood ratio of %.2f of +-%.2f\n", evidence(match),
               sprt_bound());
}

static void print_summary(const struct match *match)
{
    const struct terms *const terms = &match->series->terms;
    const double games = (double)match->series->played;
    const double rate = with_draws(match, match->wins) / games;

    show_cpu_time(match->sides, 2);
    printf("%s wins %.1f%% against %s (95%% interval %.1f%% to %.1f%%)\n", match->sides[0].label,
           100 * rate, match->sides[1].label, 100 * interval_end(rate, games, -1),
           100 * interval_end(rate, games, 1));
    printf("%lu won, %lu lost, %lu drawn; %lu reached the move cap; %dx%d, ", match->wins,
           match->losses, match->draws, match->series->capped, terms->size, terms->size);
    if (terms->handicap > 0)
        printf("handicap %d, ", terms->handicap);
    printf("komi %.10g, seed %lu\n", terms->komi, terms->seed);
    print_forfeits(stdout, match->sides[0].label, match->sides[0].losses);
    print_forfeits(stdout, match->sides[1].label, match->sides[1].losses);
    if (match->has_test)
        print_verdict(match);
}

static int parse_leads(const char *text, struct sprt *test)
{
    char rest;

    return text && sscanf(text, "%lf,%lf%c", &test->low, &test->high, &rest) == 2;
}

/* The leads are optional, and no player is spelt like them. */
static void read_test(struct arguments *arguments, struct match *match)
{
    struct sprt *const test = &match->test;

    match->has_test = 1;
    if (arguments->attached || parse_leads(*arguments->next, test)) {
        const char *const text = flag_text(arguments);

        if (!parse_leads(text, test) ||
            !(-LARGEST_LEAD <= test->low && test->low < test->high && test->high <= LARGEST_LEAD))
            usage_error(arguments, "--sprt takes LOW,HIGH in Elo, such as 0,50, not '%s'", text);
    } else {
        test->low = 0;
        test->high = USUAL_HIGH_LEAD;
    }
}

static int run(struct arguments *arguments)
{
    struct match match = {0};
    const char *names[2] = {NULL, NULL};
    int named = 0;

    match.series = series_new();
    while (more_arguments(arguments))
        if (take_series_flag(arguments, match.series))
            continue;
        else if (take_flag(arguments, "--sprt"))
            read_test(arguments, &match);
        else if (named < 2)
            names[named++] = take_operand(arguments);
        else
            reject_argument(arguments);
    if (named < 2)
        usage_error(arguments, "a match needs two players");
    settle_terms(arguments, match.series);
    if (match.series->games == 0)
        match.series->games = match.has_test ? MOST_GAMES_OF_A_TEST : USUAL_GAMES;
    series_enter(match.series, &match.sides[0], names[0]);
    series_enter(match.series, &match.sides[1], names[1]);
    tell_apart(match.sides, 1);

    series_begin(match.series);
    play_match(&match);
    series_end(match.series);
    print_summary(&match);
    participant_leave(&match.sides[0]);
    participant_leave(&match.sides[1]);
    return series_free(match.series);
}

const struct subcommand match_subcommand = {
    "match",
    "match PLAYER PLAYER [--games N] [--sprt [LOW,HIGH]] [--size N] [--handicap N] ...",
    "Plays a match. The first player has Black in odd games. A PLAYER is one of ours, or an\n"
    "outside engine as gtp:COMMAND or LABEL=gtp:COMMAND.\n"
    "  --games N        (100; with --sprt, at most 10000)\n"
    "  --sprt LOW,HIGH  stop once it is clear whether the first leads by LOW or HIGH Elo (0,50)\n"
    "  --handicap N     the first player has Black and N stones in every game\n",
    series_help,
    run,
};
