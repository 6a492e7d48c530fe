/* Commands that start a game or ask about it. Those that GTP lacks are GNU Go's, as Kigo sends
 * them. */

#include "../base/stopwatch.h"
#include "../players/scale.h"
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
    misbehaviour_new_game(&session->misbehaviour);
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

static void query_boardsize(struct gtp *gtp, void *context)
{
    const struct session *const session = context;

    gtp_print(gtp, "%d", session->engine.game.board.size);
}

static void get_handicap(struct gtp *gtp, void *context)
{
    const struct session *const session = context;

    gtp_print(gtp, "%d", handicap_of(&session->engine.game, &session->conditions));
}

static void cputime(struct gtp *gtp, void *context)
{
    (void)context;
    gtp_print(gtp, "%.3f", cpu_seconds());
}

/* The stones that a colour has taken. */
static void captures(struct gtp *gtp, void *context)
{
    const struct session *const session = context;
    int colour;

    if (gtp_read_colour(gtp, &colour) && gtp_read_end(gtp))
        gtp_print(gtp, "%ld", session->engine.game.board.prisoners[OPPONENT(colour)]);
}

static void level(struct gtp *gtp, void *context)
{
    unsigned long number;

    if (!gtp_parse_unsigned(gtp_word(gtp), LEVELS, &number) || number == 0)
        gtp_fail(gtp, "syntax error: expected a level from 1 to %d", LEVELS);
    else if (gtp_read_end(gtp))
        session_set_level(gtp, context, (int)number);
}

const struct gtp_command game_commands[] = {
    {"boardsize", boardsize},
    {"clear_board", clear_board},
    {"undo", undo},
    {"get_komi", get_komi},
    {"query_boardsize", query_boardsize},
    {"get_handicap", get_handicap},
    {"cputime", cputime},
    {"captures", captures},
    {"level", level},
    {NULL, NULL},
};
