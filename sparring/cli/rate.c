/* The rate subcommand: a round robin, whole or in parts, and the ratings that fit it. */

#include "../match/chart.h"
#include "../match/ledger.h"
#include "series.h"

#include <stdlib.h>
#include <string.h>

struct tournament {
    struct series series;
    int count;
    struct player players[MAX_RATED];
    unsigned long first, last; /* the range of games to play, or 0 for all */
};

static unsigned long pair_count(const struct tournament *tournament)
{
    return (unsigned long)(tournament->count * (tournament->count - 1) / 2);
}

/* Games go round all the pairs, and the colours change from round to round. So every range gets
 * its share of the slow players, and more games per pair only add to the end. */
static void play_numbered(const struct tournament *tournament, unsigned long number,
                          struct game *game, struct result *result)
{
    const struct player *const players = tournament->players;
    const int swapped = (number - 1) / pair_count(tournament) % 2 == 1;
    int one = (int)((number - 1) % pair_count(tournament)), other;

    for (other = 1; one >= other; other++)
        one -= other;
    referee_game(&tournament->series, number, &players[swapped ? other : one],
                 &players[swapped ? one : other], game, result);
}

static void play_range(const struct tournament *tournament, unsigned long first, unsigned long last,
                       struct ledger *ledger)
{
    const char *const path = tournament->series.results_path;
    FILE *const file = create_results(path);
    struct game *const game = allocate(1, sizeof *game);
    struct result result;
    unsigned long number;

    for (number = first; number <= last; number++) {
        const char *fault;

        play_numbered(tournament, number, game, &result);
        if (file)
            write_result(file, path, &result);
        if ((fault = ledger_add(ledger, &result)) != NULL)
            give_up(EXIT_FAILED, "%s", fault);
        show_progress(number - first + 1, last - first + 1);
    }
    if (file)
        close_file(file, path);
    free(game);
}

static void enter(struct tournament *tournament, struct ledger *ledger, const char *name)
{
    struct player *const player = &tournament->players[tournament->count];
    char label[LABEL_SIZE];

    if (tournament->count == MAX_RATED)
        give_up(EXIT_USAGE, "there are more than %d players", MAX_RATED);
    player_require(player, name, &tournament->series.resources);
    player_label(player, GIVEN_OPTIONS, label);
    if (crosstable_index(&ledger->table, label) != tournament->count++)
        give_up(EXIT_USAGE, "%s is named twice", label);
}

static void play_tournament(struct tournament *tournament, const char *const names[],
                            struct ledger *ledger)
{
    unsigned long total;
    int i;

    for (i = 0; names[i]; i++)
        enter(tournament, ledger, names[i]);
    for (i = 0; !names[0] && player_kinds[i]; i++)
        if (tournament->series.resources.patterns || strcmp(player_kinds[i]->name, "patterns") != 0)
            enter(tournament, ledger, player_kinds[i]->name);
    if (tournament->count < 2)
        give_up(EXIT_USAGE, "a round robin needs two players or more");
    total = tournament->series.games * pair_count(tournament);
    if (tournament->first > total)
        give_up(EXIT_USAGE, "the range starts after the last game, which is %lu", total);
    play_range(tournament, tournament->first ? tournament->first : 1,
               tournament->last && tournament->last < total ? tournament->last : total, ledger);
    for (i = 0; i < tournament->count; i++)
        player_stop(&tournament->players[i]);
}

/* brown, or failing that the first label in the alphabet, which no order of files can change. */
static int choose_anchor(const struct crosstable *table)
{
    int i, anchor = 0;

    for (i = 0; i < table->count; i++)
        if (strcmp(table->label[i], "brown") == 0)
            return i;
        else if (strcmp(table->label[i], table->label[anchor]) < 0)
            anchor = i;
    return anchor;
}

static void show_ratings(const struct ledger *ledger, unsigned long games, const char *svg_path)
{
    const struct crosstable *const table = &ledger->table;
    const int anchor = choose_anchor(table);
    struct rating ratings[MAX_RATED];
    char title[LABEL_SIZE + 128];
    const char *unlinked;

    if (table->count < 2)
        give_up(EXIT_FAILED, "there is no game between two different players to rate");
    if ((unlinked = fit_ratings(table, anchor, ratings)) != NULL)
        give_up(EXIT_FAILED, "no chain of games links %s to %s", unlinked, table->label[anchor]);
    sprintf(title, "%dx%d, komi %.10g, %lu games: Elo with 95%% intervals, %s at 0", ledger->size,
            ledger->size, ledger->komi, games, table->label[anchor]);
    print_rating_table(ratings, table->count, title);
    if (svg_path)
        write_rating_chart(svg_path, ratings, table->count, title);
}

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

static int run(struct arguments *arguments)
{
    struct tournament *const tournament = allocate(1, sizeof *tournament);
    struct ledger *const ledger = allocate(1, sizeof *ledger);
    const char **operands, *svg_path = NULL, *playing_flag = NULL;
    size_t count = 0, i;
    unsigned long games;
    int merge = 0;

    while (arguments->next[count])
        count++;
    operands = allocate(count + 1, sizeof *operands);
    series_defaults(&tournament->series, 10);
    for (count = 0; more_arguments(arguments);)
        if (take_series_flag(arguments, &tournament->series)) {
            playing_flag = arguments->flag;
        } else if (take_flag(arguments, "--range")) {
            playing_flag = arguments->flag;
            read_range(arguments, tournament);
        } else if (take_flag(arguments, "--svg")) {
            svg_path = flag_text(arguments);
        } else if (take_flag(arguments, "--merge")) {
            merge = 1;
        } else {
            operands[count++] = take_operand(arguments);
        }
    if (merge && (playing_flag || count == 0))
        usage_error(arguments, "--merge takes result files and plays nothing%s%s",
                    playing_flag ? ", so it has no use for " : "",
                    playing_flag ? playing_flag : "");
    if (tournament->first && (!tournament->series.results_path || svg_path))
        usage_error(arguments, "--range needs --results, and leaves the chart to --merge");
    require_separate(arguments, &tournament->series, svg_path);
    require_chart_path(svg_path);

    if (merge)
        for (i = 0; i < count; i++)
            read_results(operands[i], ledger_add, ledger);
    else
        play_tournament(tournament, operands, ledger);
    games = ledger_close(ledger);
    if (games < ledger->count)
        warn_user("%lu repeated games count once", (unsigned long)ledger->count - games);
    if (!tournament->first)
        show_ratings(ledger, games, svg_path);
    free(operands);
    free(ledger);
    free(tournament);
    return 0;
}

const struct subcommand rate_subcommand = {
    "rate",
    "rate [PLAYER...] [--games N] [--range A-B] ... | --merge FILE... [--svg FILE]",
    "Plays a round robin, by default of every player, and prints Elo ratings.\n"
    "  --games N        for each pair (10)\n"
    "  --range A-B      play only these games, and print no ratings\n"
    "  --merge          rate the games in result files instead of playing\n"
    "  --svg FILE       draw the ratings\n",
    series_help,
    run,
};
