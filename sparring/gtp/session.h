/* A GTP session: brown's engine, with a player to choose its moves. */

#ifndef SESSION_H
#define SESSION_H

#include "../../gtp.h"
#include "../players/player.h"

struct session {
    struct engine engine;
    struct player player;
    struct resources resources;
    struct conditions conditions;
    struct turn turn; /* the latest that the player thought about */
};

/* The families of commands. Their context is a session. */
extern const struct gtp_command game_commands[], player_commands[], record_commands[];

/* Call this before the game is replaced by another. */
void session_end_game(struct session *session);

#endif
