/* Commands that start a game or ask about it. */

#include "../base/stopwatch.h"
#include "../rules/counting.h"
#include "session.h"

void session_end_game(struct session *session)
{
    const struct game *const game = &session->engine.game;
    const struct lifecycle *const lifecycle = session->player.kind->lifecycle;

    if (lifecycle && lifecycle->learn && game->length >= 2 && game_move(game, 1).point == PASS &&
        game_move(game, 2).point == PASS)
        lifecycle->learn(session->player.memory, game);
    clock_restart(&session->clock);
    session->misbehaviour.is_done = 0;
    session_give_turn(session, 0);
    follow_record(&session->conditions, NULL, -1);
}

int session_to_move(const struct session *session)
{
    const struct game *const game = &session->engine.game;

    return session->given_turn.colour && session->given_turn.length == game->length
               ? session->given_turn.colour
               : colour_to_move(game);
}

void session_give_turn(struct session *session, int colour)
{
    session->given_turn.colour = colour;
    session->given_turn.length = session->engine.game.length;
}

/* Whoever played the move that is taken back is on move again. */
static void undo(struct gtp *gtp, void *context)
{
    struct session *const session = context;
    const struct game *const game = &session->engine.game;
    const int mover = game->length > 0 ? game_move(game, 1).colour : 0;

    if (gtp_forward(gtp))
        session_give_turn(session, mover);
}

static void clear_board(struct gtp *gtp, void *context)
{
    session_end_game(context);
    gtp_forward(gtp);
}

static void boardsize(struct gtp *gtp, void *context)
{
    long size;

    if (!gtp_read_int(gtp, &size) || !gtp_read_end(gtp))
        return;
    if (size >= MIN_SIZE && size <= MAX_SIZE)
        session_end_game(context);
    gtp_forward(gtp);
}

static void get_komi(struct gtp *gtp, void *context)
{
    const struct session *const session = context;

    gtp_print(gtp, "%.15g", session->engine.game.komi);
}

static void cputime(struct gtp *gtp, void *context)
{
    (void)context;
    gtp_print(gtp, "%.3f", cpu_seconds());
}

const struct gtp_command game_commands[] = {
    {"boardsize", boardsize}, {"clear_board", clear_board}, {"undo", undo},
    {"get_komi", get_komi},   {"cputime", cputime},         {NULL, NULL},
};
