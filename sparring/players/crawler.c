/* Holigor's crawler. */

#include "player.h"

static int choose(struct turn *turn)
{
    int point;

    FOR_EACH_POINT (turn->board, point)
        if (is_sensible(turn, point)) {
            const struct outcome outcome = move_outcome(turn->board, turn->colour, point);

            turn->score[point] = outcome.liberties + 2 * outcome.captured;
        }
    return best_move(turn);
}

const struct player_kind crawler_player = {
    "crawler", "most liberties for its string, plus twice the stones captured", choose, NULL, NULL,
};
