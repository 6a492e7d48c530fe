/* A player's life: starting, moving and stopping. */

#include "player.h"
#include "../patterns/database.h"
#include "../playout/ownership.h"
#include "passing.h"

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

int find_switch(const struct player *player, const char *name)
{
    int i = option_count(player->kind) - 1;

    while (i >= 0 && strcmp(player->kind->options[i].name, name) != 0)
        i--;
    return i >= 0 && player->kind->options[i].form == WHOLE ? i : -1;
}

struct conditions conditions_for(const struct player *player, const struct conditions *conditions)
{
    const int manners = find_switch(player, "manners"), resign = find_switch(player, "resign");
    struct conditions own = *conditions;

    own.manners |= manners >= 0 && player->option[manners] != 0;
    own.never_resigns |= resign >= 0 && player->option[resign] == 0;
    return own;
}

int player_move(const struct player *player, const struct game *game, int colour,
                const struct conditions *conditions, struct rng *rng, struct turn *turn)
{
    struct ownership ownership;
    struct decision decision;
    int point;

    turn->deadline = deadline_after(conditions->time);
    turn->game = game;
    turn->board = &game->board;
    turn->colour = colour;
    turn->last_move = game->length > 0 ? game_move(game, 1).point : PASS;
    turn->conditions = conditions_for(player, conditions);
    turn->option = player->option;
    turn->memory = player->memory;
    turn->rng = rng;
    turn->playouts = 0;
    turn->ownership = &ownership;
    forget_scores(turn);
    find_allowed_moves(game, colour, conditions->ko_rule, turn->allowed);
    if (conditions->inquiry && conditions->inquiry->is_avoided)
        FOR_EACH_POINT (turn->board, point)
            turn->allowed[point] &= !conditions->inquiry->is_avoided[point];
    decision = decide_move(turn, player->kind->choose(turn), player->kind->choose);
    turn->ownership = NULL;
    turn->reason = decision.reason;
    return decision.move;
}
