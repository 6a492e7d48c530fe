/* Commands that ask the player for a move. */

#include "../base/stopwatch.h"
#include "session.h"

static int choose(struct session *session, int colour, const struct conditions *conditions,
                  struct rng *rng)
{
    return player_move(&session->player, &session->engine.game, colour, conditions, rng,
                       &session->turn);
}

int session_consider(struct session *session, int colour, const struct inquiry *inquiry)
{
    struct conditions conditions = session->conditions;
    struct rng rng = session->engine.rng;

    conditions.inquiry = inquiry;
    return choose(session, colour, &conditions, &rng);
}

int session_begin_move(struct session *session, int colour, struct conditions *conditions)
{
    session->move_cpu_start = cpu_seconds();
    session->move_wall_start = time(NULL);
    clock_limit_move(&session->clock, &session->engine.game.board, colour, conditions);
    return choose(session, colour, conditions, &session->engine.rng);
}

void session_end_move(struct session *session, int choice)
{
    const int colour = session->turn.colour;

    if (choice != RESIGN)
        game_play(&session->engine.game, colour, choice);
    clock_charge(&session->clock, colour, cpu_seconds() - session->move_cpu_start,
                 difftime(time(NULL), session->move_wall_start));
}

static void play_and_print(struct gtp *gtp, struct session *session, int cleanup)
{
    struct conditions conditions = session->conditions;
    int colour, choice;

    if (!gtp_read_colour(gtp, &colour) || !gtp_read_end(gtp))
        return;
    conditions.cleanup |= cleanup;
    conditions.all_alive |= cleanup;
    choice = session_begin_move(session, colour, &conditions);
    session_end_move(session, choice);
    print_choice(gtp, session->engine.game.board.size, choice);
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
        print_choice(gtp, session->engine.game.board.size, session_consider(session, colour, NULL));
}

const struct gtp_command move_commands[] = {
    {"genmove", genmove},
    {"kgs-genmove_cleanup", genmove_cleanup},
    {"reg_genmove", reg_genmove},
    {NULL, NULL},
};
