#include "referee.h"
#include "../board/territory.h"

#include <string.h>

static int move_cap(const struct series *series)
{
    const int in_proportion = (int)(400L * series->size * series->size / 81);

    return series->move_cap > 0 ? series->move_cap : in_proportion > 100 ? in_proportion : 100;
}

/* A bijection of 32 bits that scatters neighbouring values. */
static unsigned long scatter(unsigned long bits)
{
    bits = ((bits ^ bits >> 16) * 0x7FEB352DUL) & MAX_SEED;
    bits = ((bits ^ bits >> 15) * 0x846CA68BUL) & MAX_SEED;
    return bits ^ bits >> 16;
}

/* Plays until the game ends, and returns the colour that resigned, if one did. */
static int play_out(const struct series *series, const struct player *const players[2],
                    struct game *game, struct rng *rng, const char **ending)
{
    struct turn turn;
    int colour = BLACK, passes = 0;

    for (; passes < 2 && game->length < move_cap(series); colour = OPPONENT(colour)) {
        const int point =
            player_move(players[colour - BLACK], game, colour, &series->conditions, rng, &turn);

        if (point == RESIGN) {
            *ending = "resignation";
            return colour;
        }
        game_play(game, colour, point);
        passes = point == PASS ? passes + 1 : 0;
    }
    *ending = passes == 2 ? "passes" : "cap";
    return 0;
}

void referee_game(const struct series *series, unsigned long number, const struct player *black,
                  const struct player *white, struct game *game, struct result *result)
{
    const struct player *players[2];
    unsigned char owner[GRID_POINTS];
    struct rng rng;
    int resigned;

    players[0] = black;
    players[1] = white;
    rng_seed(&rng, scatter((scatter(series->seed) + number) & MAX_SEED));
    board_clear(&game->board, series->size);
    game_forget_moves(game);
    game->komi = series->komi;
    resigned = play_out(series, players, game, &rng, &result->ending);

    result->number = number;
    result->seed = series->seed;
    result->size = series->size;
    result->komi = series->komi;
    result->moves = game->length;
    player_label(black, GIVEN_OPTIONS, result->black);
    player_label(white, GIVEN_OPTIONS, result->white);
    if (resigned)
        strcpy(result->score, resigned == BLACK ? "W+R" : "B+R");
    else
        gtp_format_score(result->score, count_all_alive(&game->board, owner), series->komi);
}
