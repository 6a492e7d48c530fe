/* Commands that ask the player for a move. */

#include "session.h"

#include <time.h>

int session_choose(void *context, const struct game *game, int colour, struct rng *rng)
{
    struct session *const session = context;

    return player_move(&session->player, game, colour, &session->conditions, rng, &session->turn);
}

int session_consider(struct session *session, int colour)
{
    struct rng rng = session->engine.rng;

    return session_choose(session, &session->engine.game, colour, &rng);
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
    const struct conditions usual = session->conditions;
    int point;

    session->conditions.cleanup |= cleanup;
    session->conditions.all_alive |= cleanup;
    session->conditions.time =
        clock_allowance(&session->clock, colour, empty_points(&session->engine.game.board));
    point = engine_play(&session->engine, colour);
    session->conditions = usual;
    clock_charge(&session->clock, colour, (double)(clock() - cpu_start) / CLOCKS_PER_SEC,
                 difftime(time(NULL), wall_start));
    return point;
}

static void play_and_print(struct gtp *gtp, struct session *session, int cleanup)
{
    int colour;

    if (gtp_read_colour(gtp, &colour) && gtp_read_end(gtp))
        gtp_print_vertex(gtp, session->engine.game.board.size,
                         session_play(session, colour, cleanup));
}

static void genmove(struct gtp *gtp, void *context)
{
    play_and_print(gtp, context, 0);
}

static void genmove_cleanup(struct gtp *gtp, void *context)
{
    play_and_print(gtp, context, 1);
}

const struct gtp_command move_commands[] = {{"genmove", genmove},

                                            {"kgs-genmove_cleanup", genmove_cleanup},
                                            {NULL, NULL}};
