/* The match subcommand: two players, alternating colours. */

#include "../sgf/sgf_writer.h"
#include "series.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

struct tally {
    unsigned long wins, losses, draws, capped;
};

/* Wilson's 95% interval, which stays sound when one side wins every game. */
static double interval_end(double rate, double games, double sign)
{
    const double z = 1.96, pull = z * z / games;
    const double end =
        (rate + pull / 2 + sign * z * sqrt((rate * (1 - rate) + pull / 4) / games)) / (1 + pull);

    return end > 0 ? end : 0;
}

static void print_summary(const struct series *series, const struct player players[2],
                          const struct tally *tally)
{
    const double games = (double)series->games;
    const double rate = ((double)tally->wins + (double)tally->draws / 2) / games;
    char first[LABEL_SIZE], second[LABEL_SIZE];

    player_label(&players[0], GIVEN_OPTIONS, first);
    player_label(&players[1], GIVEN_OPTIONS, second);
    printf("%s wins %.1f%% against %s (95%% interval %.1f%% to %.1f%%)\n", first, 100 * rate,
           second, 100 * interval_end(rate, games, -1), 100 * interval_end(rate, games, 1));
    printf("%lu won, %lu lost, %lu drawn; %lu reached the move cap; %dx%d, komi %.10g, seed %lu\n",
           tally->wins, tally->losses, tally->draws, tally->capped, series->size, series->size,
           series->komi, series->seed);
}

static struct tally play_match(const struct series *series, const struct player players[2],
                               const char *sgf_path)
{
    struct game *const game = allocate(1, sizeof *game);
    FILE *const results = create_results(series->results_path);
    FILE *const sgf = sgf_path ? create_file(sgf_path) : NULL;
    struct tally tally = {0, 0, 0, 0};
    struct result result;
    unsigned long number;

    for (number = 1; number <= series->games; number++) {
        const int first_is_black = number % 2 == 1;
        double share;

        referee_game(series, number, &players[!first_is_black], &players[first_is_black], game,
                     &result);
        share = first_is_black ? black_share(&result) : 1 - black_share(&result);
        tally.wins += share == 1;
        tally.losses += share == 0;
        tally.draws += share == 0.5;
        tally.capped += strcmp(result.ending, "cap") == 0;
        if (results)
            write_result(results, series->results_path, &result);
        if (sgf)
            sgf_write_game(sgf, game, result.black, result.white, result.score);
        show_progress(number, series->games);
    }
    if (results)
        close_file(results, series->results_path);
    if (sgf)
        close_file(sgf, sgf_path);
    free(game);
    return tally;
}

static int run(struct arguments *arguments)
{
    struct series series;
    struct player players[2];
    struct tally tally;
    const char *names[2] = {NULL, NULL}, *sgf_path = NULL;
    int named = 0;

    series_defaults(&series, 100);
    while (more_arguments(arguments))
        if (take_series_flag(arguments, &series))
            continue;
        else if (take_flag(arguments, "--sgf"))
            sgf_path = flag_text(arguments);
        else if (named < 2)
            names[named++] = take_operand(arguments);
        else
            reject_argument(arguments);
    if (named < 2)
        usage_error(arguments, "a match needs two players");
    player_require(&players[0], names[0], &series.resources);
    player_require(&players[1], names[1], &series.resources);
    require_separate(arguments, &series, sgf_path);
    require_writable(sgf_path);
    tally = play_match(&series, players, sgf_path);
    print_summary(&series, players, &tally);
    player_stop(&players[0]);
    player_stop(&players[1]);
    return 0;
}

const struct subcommand match_subcommand = {
    "match",
    "match PLAYER PLAYER [--games N] [--size N] [--komi K] [--seed N] ...",
    "Plays a match. The first player has Black in odd games.\n"
    "  --games N        (100)\n"
    "  --sgf FILE       write the games as one SGF collection\n",
    series_help,
    run,
};
