#include "series.h"

#include <string.h>

enum { LONGEST_GAME = 10000 };

const char series_help[] =
    "  --size N         the board (9)\n"
    "  --komi K         (7.5)\n"
    "  --seed N         a game depends on this and its number alone (1)\n"
    "  --ko RULE        simple, positional (the default) or situational\n"
    "  --moves N        the move cap (400 on 9x9, in proportion elsewhere)\n"
    "  --cleanup        make every player capture dead stones before it passes\n"
    "  --patterns FILE  the database of the patterns player\n"
    "  --results FILE   write one tab-separated row per game\n";

void series_defaults(struct series *series, unsigned long games)
{
    memset(series, 0, sizeof *series);
    series->size = 9;
    series->komi = 7.5;
    series->seed = 1;
    series->games = games;
    series->conditions.ko_rule = KO_POSITIONAL;
    series->conditions.all_alive = 1;
}

int take_series_flag(struct arguments *arguments, struct series *series)
{
    if (take_flag(arguments, "--games"))
        series->games = flag_whole(arguments, 1, 1000000UL);
    else if (take_flag(arguments, "--size"))
        series->size = (int)flag_whole(arguments, MIN_SIZE, MAX_SIZE);
    else if (take_flag(arguments, "--komi"))
        series->komi = flag_decimal(arguments);
    else if (take_flag(arguments, "--seed"))
        series->seed = flag_whole(arguments, 0, MAX_SEED);
    else if (take_flag(arguments, "--ko"))
        series->conditions.ko_rule = (enum ko_rule)flag_choice(arguments, ko_rule_names);
    else if (take_flag(arguments, "--moves"))
        series->move_cap = (int)flag_whole(arguments, 1, LONGEST_GAME);
    else if (take_flag(arguments, "--cleanup"))
        series->conditions.cleanup = 1;
    else if (take_flag(arguments, "--patterns"))
        series->resources.patterns = flag_text(arguments);
    else if (take_flag(arguments, "--results"))
        series->results_path = flag_text(arguments);
    else
        return 0;
    return 1;
}

void require_separate(const struct arguments *arguments, const struct series *series,
                      const char *other_path)
{
    if (series->results_path && other_path && strcmp(series->results_path, other_path) == 0)
        usage_error(arguments, "%s is named for two outputs", other_path);
}

void show_progress(unsigned long done, unsigned long total)
{
    if (done % ((total + 9) / 10) == 0 || done == total)
        warn_user("%lu of %lu games played", done, total);
}
