/* The patterns subcommand, and the simplest of its tools. */

#include "patterns.h"
#include "../patterns/database.h"

#include <string.h>

static void print_kind(int kind, unsigned last_move, unsigned long patterns, unsigned long maxxed)
{
    char name[16] = "board", last[16] = "all";

    if (kind != WHOLE_BOARD)
        sprintf(name, "%d", kind);
    if (last_move != EVERY_MOVE)
        sprintf(last, "%u", last_move);
    printf("%-6s %9s %9lu %9lu\n", name, last, patterns, maxxed);
}

int print_stats(const char *path, struct arguments *arguments)
{
    unsigned long patterns[WINDOW_KINDS] = {0}, maxxed[WINDOW_KINDS] = {0};
    const unsigned char *pattern = NULL;
    struct database *database;
    int kind;

    if (more_arguments(arguments))
        reject_argument(arguments);
    database = database_require(path);
    while ((pattern = next_pattern(&database->patterns, pattern)) != NULL) {
        patterns[pattern[KEY_KIND]]++;
        maxxed[pattern[KEY_KIND]] += (unsigned long)is_maxxed(pattern);
    }
    printf("%lu games, %lu moves, %lu weights\n", (unsigned long)database->games.count,
           database->moves, (unsigned long)database->weights.count);
    printf("%-6s %9s %9s %9s\n", "window", "last move", "patterns", "maxxed");
    for (kind = MIN_SIDE; kind < WINDOW_KINDS; kind++)
        if (database->last_move[kind] > 0 || patterns[kind] > 0)
            print_kind(kind, database->last_move[kind], patterns[kind], maxxed[kind]);
    database_free(database);
    return 0;
}

static int run(struct arguments *arguments)
{
    const char *const tool = take_operand(arguments);

    if (strcmp(tool, "stats") == 0)
        return print_stats(take_operand(arguments), arguments);
    if (strcmp(tool, "show") == 0)
        return show_pattern(take_operand(arguments), arguments);
    if (strcmp(tool, "predict") == 0)
        return predict_games(take_operand(arguments), arguments);
    if (strcmp(tool, "embed") == 0)
        return embed_weights(take_operand(arguments), arguments);
    usage_error(arguments, "the tools are stats, show, predict and embed, not '%s'", tool);
    return EXIT_USAGE;
}

const struct subcommand patterns_subcommand = {
    "patterns",
    "patterns stats DATABASE | show DATABASE PATTERN | predict|embed DATABASE FILE...",
    "Looks into a database that learn has made.\n"
    "  stats    counts the patterns of each size, and the maxxed ones, which learn no more\n"
    "  show     draws a pattern with its scores. Write its rows one after another, with x for\n"
    "           black, o for white, . for empty and - for the edge: -----...-...-..x\n"
    "  predict  measures how often the player's first choice, or one of its first five, is the\n"
    "           move in the SGF files. A FILE of - reads paths from standard input, and a\n",
    "           DATABASE of built-in measures the weights that need no file\n"
    "  embed    prints the best-known weights as C source, after fitting them to the SGF files\n"
    "           again. `make weights` uses it for the weights that are built in\n",
    run,
    NULL,
};
