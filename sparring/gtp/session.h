/* A GTP session: brown's engine, with a player to choose its moves. */

#ifndef SESSION_H
#define SESSION_H

#include "../../gtp.h"
#include "../judge/judge.h"
#include "../players/player.h"
#include "game_clock.h"
#include "misbehaviour.h"

struct session {
    struct engine engine;
    struct player player;
    struct resources resources;
    struct conditions conditions;
    struct game_clock clock;
    struct misbehaviour misbehaviour;
    struct turn turn; /* the latest that the player thought about */
};

/* The families of commands. Their context is a session. */
extern const struct gtp_command game_commands[], player_commands[], move_commands[],
    clock_commands[], scoring_commands[], setup_commands[], record_commands[], display_commands[],
    search_commands[], misbehaving_commands[];

/* Call this before the game is replaced by another. */
void session_end_game(struct session *session);

/* Answers standard input, and returns the exit status. */
int session_serve(struct session *session);

void session_judge(const struct session *session, struct verdict *verdict);

/* Both return the player's move. The first changes nothing but session->turn, and ignores the
 * clock. */
int session_consider(struct session *session, int colour);
int session_play(struct session *session, int colour, int cleanup);

/* Prints what they return: a vertex, or "resign". */
void print_choice(struct gtp *gtp, int size, int move);

#endif
