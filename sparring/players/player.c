/* A player's life: starting, moving and stopping. */

#include "player.h"
#include "../patterns/database.h"
#include "cleanup.h"
#include "manners.h"

#include <string.h>

int player_start(struct player *player, const struct resources *resources, char error[ERROR_SIZE])
{
    const struct lifecycle *const lifecycle = player->kind->lifecycle;

    player->memory = lifecycle ? lifecycle->start(player->option, resources, error) : NULL;
    return !lifecycle || player->memory;
}

void player_require(struct player *player, const char *text, const struct resources *resources)
{
    char error[ERROR_SIZE];

    if (!player_parse(player, text, error))
        give_up(EXIT_USAGE, "%s", error);
    if (!player_start(player, resources, error))
        give_up(resources->patterns ? EXIT_FAILED : EXIT_USAGE, "%s", error);
}

void player_stop(struct player *player)
{
    if (player->memory)
        player->kind->lifecycle->stop(player->memory);
    player->memory = NULL;
}

void free_weights(void *memory)
{
    database_free(memory);
}

int manners_option(const struct player *player)
{
    int i = option_count(player->kind) - 1;

    while (i >= 0 && strcmp(player->kind->options[i].name, "manners") != 0)
        i--;
    return i;
}

int has_own_manners(const struct player *player)
{
    return manners_option(player) >= 0 && player->option[manners_option(player)] != 0;
}

void set_manners(struct conditions *conditions, struct player *player, int manners)
{
    const int own = manners_option(player);

    conditions->manners = manners;
    if (own >= 0)
        player->option[own] = manners;
}

int player_move(const struct player *player, const struct game *game, int colour,
                const struct conditions *conditions, struct rng *rng, struct turn *turn)
{
    int point;

    turn->game = game;
    turn->board = &game->board;
    turn->colour = colour;
    turn->last_move = game->length > 0 ? game_move(game, 1).point : PASS;
    turn->conditions = *conditions;
    turn->conditions.manners |= has_own_manners(player);
    turn->option = player->option;
    turn->memory = player->memory;
    turn->rng = rng;
    forget_scores(turn);
    find_allowed_moves(game, colour, conditions->ko_rule, turn->allowed);
    if (conditions->inquiry && conditions->inquiry->is_avoided)
        FOR_EACH_POINT (turn->board, point)
            turn->allowed[point] &= !conditions->inquiry->is_avoided[point];
    point = choose_with_manners(turn, player->kind->choose);
    return point == PASS && conditions->cleanup ? cleanup_move(turn) : point;
}
