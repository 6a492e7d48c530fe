/* Every kind of player, and the subcommand that lists them. */

#include "../cli/arguments.h"
#include "player.h"

extern const struct player_kind brown_player, random_player, damezumari_player, eater_player,
    crawler_player, student_player, multiply_player, multiply_positional_player, scorer_player,
    scorer_average_player, randy_player, kilgore_player, kilkenny_player, kilmer_player,
    terry_player, kilroy_player, baduki_player, patterns_player, tree_player;

const struct player_kind *const player_kinds[] = {
    &brown_player,    &random_player,         &damezumari_player, &eater_player,
    &crawler_player,  &student_player,        &multiply_player,   &multiply_positional_player,
    &scorer_player,   &scorer_average_player, &randy_player,      &kilgore_player,
    &kilkenny_player, &kilmer_player,         &terry_player,      &kilroy_player,
    &baduki_player,   &patterns_player,       &tree_player,       NULL,
};

int reports_lines(const struct player_kind *kind)
{
    return kind == &tree_player;
}

static int list_players(struct arguments *arguments)
{
    const struct player_kind *const *kind;
    int i;

    if (more_arguments(arguments))
        reject_argument(arguments);
    for (kind = player_kinds; *kind; kind++) {
        printf("%-20s %s\n", (*kind)->name, (*kind)->summary);
        for (i = 0; i < option_count(*kind); i++) {
            const struct option *const option = &(*kind)->options[i];
            char setting[LABEL_SIZE];

            sprintf(setting, "%s=%.10g", option->name, option->standard);
            printf("  %-20s %s (%.10g to %.10g)\n", setting, option->meaning, option->least,
                   option->most);
        }
    }
    return 0;
}

const struct subcommand players_subcommand = {
    "players", "players", "Lists the players, and their options with the defaults.\n", "",
    list_players};
