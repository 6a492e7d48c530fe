/* The gauge subcommand: an outside engine's rating on the published scale. */

#include "../match/gauge.h"
#include "../base/bytes.h"
#include "series.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

struct trial {
    struct series *series;
    struct gauge gauge;
    struct participant engine;
    struct participant levels[LEVELS + 1]; /* by level; each is entered when it is first met */
    unsigned long games[LEVELS + 1];
    double wins[LEVELS + 1];
};

static long rounded(double value)
{
    return (long)floor(value + 0.5);
}

static void enter_engine(struct trial *trial, const char *command)
{
    struct bytes text = {NULL, 0, 0};

    if (!names_engine(command))
        append_bytes(&text, ENGINE_PREFIX, strlen(ENGINE_PREFIX));
    append_bytes(&text, command, strlen(command));
    series_enter(trial->series, &trial->engine, (const char *)text.data);
    free(text.data);
}

static void play_game(struct trial *trial, unsigned long number, int level)
{
    struct participant *const opponent = &trial->levels[level];
    const int is_black = number % 2 == 1;
    const struct result *result;
    struct estimate estimate;
    char name[LABEL_SIZE];
    double share;

    if (trial->games[level] == 0) {
        sprintf(name, LEVEL_LABEL, level);
        series_enter(trial->series, opponent, name);
    }
    result = series_play(trial->series, number, is_black ? &trial->engine : opponent,
                         is_black ? opponent : &trial->engine);
    if (!result)
        return;
    trial->games[level]++;
    share = is_black ? black_share(result) : 1 - black_share(result);
    trial->wins[level] += share;
    gauge_add_game(&trial->gauge, level, share);
    estimate = gauge_estimate(&trial->gauge);
    warn_user("game %lu, %s against level %d: %s (%s); so far %ld +- %ld", number,
              is_black ? "Black" : "White", level,
              share == 1   ? "won"
              : share == 0 ? "lost"
                           : "drawn",
              result->score, rounded(estimate.rating), rounded(estimate.margin));
}

/* Each opponent is met with both colours, so that the first move favours neither. */
static void play_games(struct trial *trial)
{
    const unsigned long games = trial->series->games, most = games > 0 ? games : MOST_GAUGE_GAMES;
    unsigned long number;
    int level = 1;

    for (number = 1; number <= most && !trial->series->is_broken_off; number++) {
        if (number % 2 == 1) {
            if (games == 0 && gauge_is_settled(&trial->gauge))
                return;
            level = gauge_opponent(&trial->gauge);
        }
        play_game(trial, number, level);
    }
}

static void print_estimate(const struct estimate *estimate)
{
    const int open_end = estimate->open_end;

    if (open_end)
        printf("the games show only that the rating is at %s %ld\n",
               open_end > 0 ? "least" : "most",
               rounded(estimate->rating - open_end * estimate->margin));
    printf("rating %ld +- %ld, level %d", rounded(estimate->rating), rounded(estimate->margin),
           estimate->level);
    if (estimate->beyond)
        printf(" (outside the range: %s level)",
               estimate->beyond > 0 ? "stronger than the last" : "weaker than the first");
    putchar('\n');
}

static void print_summary(const struct trial *trial)
{
    const struct series *const series = trial->series;
    const struct estimate estimate = gauge_estimate(&trial->gauge);
    const int size = series->terms.size;
    int level;

    show_cpu_time(&trial->engine, 1);
    printf("%s: %lu game%s on %dx%d, komi %.10g, seed %lu; %lu reached the move cap\n",
           trial->engine.label, series->played, series->played == 1 ? "" : "s", size, size,
           series->terms.komi, series->terms.seed, series->capped);
    for (level = 1; level <= LEVELS; level++)
        if (trial->games[level] > 0)
            printf("against level %d (%ld): won %.10g of %lu\n", level,
                   rounded(level_rating(level, size)), trial->wins[level], trial->games[level]);
    print_forfeits(stdout, trial->engine.label, trial->engine.losses);
    if (scale_size(size) != size)
        printf("no scale is published for %dx%d, so the levels have their %dx%d ratings\n", size,
               size, scale_size(size), scale_size(size));
    print_estimate(&estimate);
}

static int run(struct arguments *arguments)
{
    struct trial *const trial = allocate(1, sizeof *trial);
    const char *command = "";
    double ratings[LEVELS];
    int level, status;

    trial->series = series_new();
    while (more_arguments(arguments))
        if (take_scale_flag(arguments, trial->series))
            continue;
        else if (!*command)
            command = take_operand(arguments);
        else
            reject_argument(arguments);
    if (!*command)
        usage_error(arguments, "name the command that starts the engine, in quotes");
    for (level = 1; level <= LEVELS; level++)
        ratings[level - 1] = level_rating(level, trial->series->terms.size);
    gauge_start(&trial->gauge, ratings);
    enter_engine(trial, command);

    series_begin(trial->series);
    play_games(trial);
    series_end(trial->series);
    print_summary(trial);
    participant_leave(&trial->engine);
    for (level = 1; level <= LEVELS; level++)
        participant_leave(&trial->levels[level]);
    status = series_free(trial->series);
    free(trial);
    return status;
}

const struct subcommand gauge_subcommand = {
    "gauge",
    "gauge 'ENGINE' [--size N] [--games N] [--seed N] [--results FILE] ...",
    "Plays a GTP engine against the levels that suit it, and prints its rating on the published\n"
    "scale and the nearest level. ENGINE is the shell command that starts it, in quotes.\n",
    "  --size N         the board (9)\n"
    "  --games N        play so many; without it, until the rating is known to +- 80\n"
    "  --seed N         for the levels (1)\n"
    "  --timeout S      for each reply of the engine (60)\n"
    "  --results FILE   write one tab-separated row per game\n"
    "  --sgf FILE       write the games as one SGF collection\n",
    run,
};
