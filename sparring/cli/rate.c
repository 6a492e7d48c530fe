/* The rate subcommand: a round robin, whole or in parts, and the ratings that fit it. */

#include "../match/chart.h"
#include "../match/result_reader.h"
#include "../players/scale.h"
#include "series.h"

#include <stdlib.h>
#include <string.h>

enum { USUAL_GAMES = 10, NO_ANCHOR = -1 };

struct tournament {
    struct series *series;
    int count;
    struct participant participants[MAX_RATED];
    unsigned long first, last; /* the range of games to play, or 0 for all */
    int holds_levels;
    struct results results;
};

/* ---- Playing ---- */

static unsigned long pair_count(const struct tournament *tournament)
{
    return (unsigned long)(tournament->count * (tournament->count - 1) / 2);
}

/* Games go round all the pairs, and the colours change from round to round. So every range gets
 * its share of the slow players, and more games per pair only add to the end. */
static const struct result *play_numbered(struct tournament *tournament, unsigned long number)
{
    struct participant *const participants = tournament->participants;
    const int swapped = (number - 1) / pair_count(tournament) % 2 == 1;
    int one = (int)((number - 1) % pair_count(tournament)), other;

    for (other = 1; one >= other; other++)
        one -= other;
    return series_play(tournament->series, number, &participants[swapped ? other : one],
                       &participants[swapped ? one : other]);
}

static void play_range(struct tournament *tournament, unsigned long first, unsigned long last)
{
    unsigned long number;

    series_begin(tournament->series);
    for (number = first; number <= last; number++) {
        const struct result *const result = play_numbered(tournament, number);
        const char *fault;

        if (!result)
            break;
        if ((fault = results_add(&tournament->results, result)) != NULL)
            give_up(EXIT_FAILED, "%s", fault);
        show_progress(number - first + 1, last - first + 1);
    }
    series_end(tournament->series);
    show_cpu_time(tournament->participants, tournament->count);
}

static void enter(struct tournament *tournament, const char *name)
{
    struct participant *const participant = &tournament->participants[tournament->count];

    if (tournament->count == MAX_RATED)
        give_up(EXIT_USAGE, "there are more than %d players", MAX_RATED);
    series_enter(tournament->series, participant, name);
    tell_apart(tournament->participants, tournament->count);
    if (crosstable_index(&tournament->results.table, participant->label) != tournament->count++)
        give_up(EXIT_USAGE, "%s is named twice", participant->label);
}

/* Holds brown and the levels at their published ratings, and returns one of them. */
static int hold_levels(struct crosstable *table, int size)
{
    char label[LABEL_SIZE];
    int i, level, anchor = NO_ANCHOR;

    for (i = 0; i < table->count; i++) {
        table->is_held[i] = strcmp(table->label[i], "brown") == 0;
        for (level = 1; level <= LEVELS; level++) {
            const size_t length = (size_t)sprintf(label, LEVEL_LABEL, level);

            /* Its only other option is manners. */
            if (strcspn(table->label[i], ":") == length &&
                strncmp(table->label[i], label, length) == 0) {
                table->is_held[i] = 1;
                table->held_at[i] = level_rating(level, size);
            }
        }
        anchor = table->is_held[i] ? i : anchor;
    }
    if (anchor == NO_ANCHOR)
        give_up(EXIT_USAGE, "--hold-levels needs a level among the players, such as level-5");
    return anchor;
}

static void play_tournament(struct tournament *tournament, const char *const names[])
{
    const struct series *const series = tournament->series;
    unsigned long total;
    int i;

    for (i = 0; names[i]; i++)
        enter(tournament, names[i]);
    for (i = 0; !names[0] && player_kinds[i]; i++)
        enter(tournament, player_kinds[i]->name);
    if (tournament->count < 2)
        give_up(EXIT_USAGE, "a round robin needs two players or more");
    /* If this is to fail, it had better do so before the games. */
    if (tournament->holds_levels)
        hold_levels(&tournament->results.table, series->terms.size);
    total = (series->games ? series->games : USUAL_GAMES) * pair_count(tournament);
    if (tournament->first > total)
        give_up(EXIT_USAGE, "the range starts after the last game, which is %lu", total);
    play_range(tournament, tournament->first ? tournament->first : 1,
               tournament->last && tournament->last < total ? tournament->last : total);
    for (i = 0; i < tournament->count; i++)
        participant_leave(&tournament->participants[i]);
}

/* ---- Rating ---- */

/* brown, or else its equal, or else the first label in the alphabet, which no order of files can
 * change. */
static int choose_anchor(const struct crosstable *table)
{
    int i, anchor = 0, first_level = NO_ANCHOR;

    for (i = 0; i < table->count; i++)
        if (strcmp(table->label[i], "brown") == 0)
            return i;
        else if (strcmp(table->label[i], "level-1") == 0)
            first_level = i;
        else if (strcmp(table->label[i], table->label[anchor]) < 0)
            anchor = i;
    return first_level == NO_ANCHOR ? anchor : first_level;
}

static void write_title(char *title, const struct tournament *tournament, unsigned long games,
                        int anchor)
{
    const struct results *const results = &tournament->results;

    title += sprintf(title, "%dx%d, ", results->size, results->size);
    if (results->handicap > 0)
        title += sprintf(title, "handicap %d, ", results->handicap);
    title += sprintf(title, "komi %.10g, %lu game%s: Elo with 95%% intervals, ", results->komi,
                     games, games == 1 ? "" : "s");
    if (tournament->holds_levels)
        sprintf(title, "on the published %dx%d scale", scale_size(results->size),
                scale_size(results->size));
    else
        sprintf(title, "%s at 0", results->table.label[anchor]);
}

static void show_ratings(struct tournament *tournament, unsigned long games)
{
    struct crosstable *const table = &tournament->results.table;
    struct output *const chart = &tournament->series->chart;
    struct rating ratings[MAX_RATED];
    char title[LABEL_SIZE + 128];
    const char *unlinked;
    int anchor;

    if (table->count < 2)
        give_up(EXIT_FAILED, "there is no game between two different players to rate");
    anchor = tournament->holds_levels ? hold_levels(table, tournament->results.size)
                                      : choose_anchor(table);
    if ((unlinked = fit_ratings(table, anchor, ratings)) != NULL)
        give_up(EXIT_FAILED, "no chain of games links %s to %s", unlinked, table->label[anchor]);
    if (tournament->holds_levels &&
        (tournament->results.handicap > 0 || tournament->results.komi != SCALE_KOMI))
        warn_user("warning: the published scale is for even games with komi %g", SCALE_KOMI);
    write_title(title, tournament, games, anchor);
    print_rating_table(ratings, table->count, title);
    output_begin(chart);
    if (chart->path)
        write_rating_chart(chart->file, ratings, table->count, title);
    output_close(chart);
}

static void sum_up(struct tournament *tournament)
{
    struct results *const results = &tournament->results;
    const unsigned long games = results_close(results);
    int i;

    if (games < results->count)
        warn_user("%lu repeated games count once", (unsigned long)results->count - games);
    for (i = 0; i < results->table.count; i++)
        print_forfeits(stderr, results->table.label[i], results->losses[i]);
    if (!tournament->first)
        show_ratings(tournament, games);
}

/* ---- Arguments ---- */

static void read_range(struct arguments *arguments, struct tournament *tournament)
{
    const char *const text = flag_text(arguments);
    const size_t dash = strcspn(text, "-");
    char first[16] = "";

    if (dash >= sizeof first || text[dash] != '-' ||
        !gtp_parse_unsigned(strncat(first, text, dash), MAX_SEED, &tournament->first) ||
        !gtp_parse_unsigned(text + dash + 1, MAX_SEED, &tournament->last) ||
        tournament->first < 1 || tournament->last < tournament->first)
        usage_error(arguments, "--range takes FIRST-LAST, counted from 1, not '%s'", text);
}

/* Writes the operands, and returns whether they are files to merge. */
static int read_arguments(struct arguments *arguments, struct tournament *tournament,
                          const char *operands[])
{
    struct series *const series = tournament->series;
    const char *playing_flag = NULL;
    int count = 0, merges = 0;

    while (more_arguments(arguments))
        if (take_series_flag(arguments, series)) {
            playing_flag = arguments->flag;
        } else if (take_flag(arguments, "--range")) {
            playing_flag = arguments->flag;
            read_range(arguments, tournament);
        } else if (take_flag(arguments, "--svg")) {
            series->chart.path = flag_path(arguments);
        } else if (take_flag(arguments, "--hold-levels")) {
            tournament->holds_levels = 1;
        } else if (take_flag(arguments, "--merge")) {
            merges = 1;
        } else {
            operands[count++] = take_operand(arguments);
        }
    if (merges && (playing_flag || count == 0))
        usage_error(arguments, "--merge takes result files and plays nothing%s%s",
                    playing_flag ? ", so it has no use for " : "",
                    playing_flag ? playing_flag : "");
    if (tournament->first && (!series->results.path || series->chart.path))
        usage_error(arguments, "--range needs --results, and leaves the chart to --merge");
    settle_terms(arguments, series);
    return merges;
}

static int run(struct arguments *arguments)
{
    struct tournament *const tournament = allocate(1, sizeof *tournament);
    const char **operands;
    size_t i = 0;
    int status;

    while (arguments->next[i])
        i++;
    operands = allocate(i + 1, sizeof *operands);
    tournament->series = series_new();
    if (read_arguments(arguments, tournament, operands)) {
        for (i = 0; operands[i]; i++) {
            read_results(operands[i], &tournament->results);
            series_add_input(tournament->series, operands[i]);
        }
        series_begin(tournament->series);
    } else {
        play_tournament(tournament, operands);
    }
    sum_up(tournament);
    free(operands);
    status = series_free(tournament->series);
    free(tournament);
    return status;
}

const struct subcommand rate_subcommand = {
    "rate",
    "rate [PLAYER...] [--games N] [--range A-B] ... | --merge FILE... [--hold-levels] [--svg FILE]",
    "Plays a round robin, by default of all our players, and prints Elo ratings. An outside\n"
    "engine is gtp:COMMAND or LABEL=gtp:COMMAND.\n"
    "  --games N        for each pair (10)\n"
    "  --range A-B      play only these games, and print no ratings\n"
    "  --merge          rate the games in result files, ours or gogui-twogtp's\n"
    "  --hold-levels    hold the levels at their published ratings\n"
    "  --svg FILE       draw the ratings\n"
    "  --handicap N     Black has N stones, and the colours alternate\n",
    series_help,
    run,
};
