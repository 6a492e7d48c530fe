/* Commands that ask the player for a move. */

#include "session.h"

#include <time.h>

int session_consider(struct session *session, int colour)
{
    struct rng rng = session->engine.rng;

    return player_move(&session->player, &session->engine.game, colour, &session->conditions, &rng,
                       &session->turn);
}

static int empty_points(const struct board *board)
{
    int point, count = 0;

    FOR_EACH_POINT (board, point)
        count += board->colour[point] == EMPTY;
    return count;
}

int session_play(struct session *session, int colour, int cleanup)
{
    const clock_t cpu_start = clock();
    const time_t wall_start = time(NULL);
    struct game *const game = &session->engine.game;
    struct conditions conditions = session->conditions;
    int point;

    conditions.cleanup |= cleanup;
    conditions.all_alive |= cleanup;
    conditions.time = clock_allowance(&session->clock, colour, empty_points(&game->board));
    point = player_move(&session->player, game, colour, &conditions, &session->engine.rng,
                        &session->turn);
    if (point != RESIGN)
        game_play(game, colour, point);
    clock_charge(&session->clock, colour, (double)(clock() - cpu_start) / CLOCKS_PER_SEC,
                 difftime(time(NULL), wall_start));
    return point;
}

void print_choice(struct gtp *gtp, int size, int move)
{
    if (move == RESIGN)
        gtp_print(gtp, "resign");
    else
        gtp_print_vertex(gtp, size, move);
}

static void play_and_print(struct gtp *gtp, struct session *session, int cleanup)
{
    int colour;

    if (gtp_read_colour(gtp, &colour) && gtp_read_end(gtp))
        print_choice(gtp, session->engine.game.board.size, session_play(session, colour, cleanup));
}

static void genmove(struct gtp *gtp, void *context)
{
    play_and_print(gtp, context, 0);
}

static void genmove_cleanup(struct gtp *gtp, void *context)
{
    play_and_print(gtp, context, 1);
}

static void reg_genmove(struct gtp *gtp, void *context)
{
    struct session *const session = context;
    int colour;

    if (gtp_read_colour(gtp, &colour) && gtp_read_end(gtp))
        print_choice(gtp, session->engine.game.board.size, session_consider(session, colour));
}

const struct gtp_command move_commands[] = {
    {"genmove", genmove},
    {"kgs-genmove_cleanup", genmove_cleanup},
    {"reg_genmove", reg_genmove},
    {NULL, NULL},
};
