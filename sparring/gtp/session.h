/* A GTP session: brown's engine, with a player to choose its moves. */

#ifndef SESSION_H
#define SESSION_H

#include "../../gtp.h"
#include "../external/vertex.h"
#include "../judge/judge.h"
#include "../players/game_clock.h"
#include "../players/player.h"
#include "misbehaviour.h"

#include <time.h>

#define DEFAULT_PLAYER "tree"

struct session {
    struct engine engine;
    struct player player;
    struct resources resources;
    struct conditions conditions;
    struct game_clock clock;
    struct misbehaviour misbehaviour;
    int analysis_seconds;
    struct turn turn; /* the latest that the player thought about */
    struct {
        int colour, length;
    } given_turn; /* who was said to be on move in a game of that length, or 0 */
    double move_cpu_start;
    time_t move_wall_start;
};

/* The families of commands. Their context is a session. */
extern const struct gtp_command game_commands[], player_commands[], clock_commands[],
    scoring_commands[], setup_commands[], record_commands[], display_commands[],
    analysis_commands[], misbehaving_commands[];

/* Answers standard input, and returns the exit status. */
int session_serve(struct session *session);

/* Call this before the game is replaced by another. */
void session_end_game(struct session *session);

/* The side to move goes by the last move, unless this position was given another. */
int session_to_move(const struct session *session);
void session_give_turn(struct session *session, int colour);

void session_judge(const struct session *session, struct verdict *verdict);

/* Returns the player's move. It changes nothing but session->turn, and ignores the clock. The
 * analysis options may be NULL. */
int session_consider(struct session *session, int colour, const struct analysis_options *analysis);

/* The first returns the player's move, and the second plays it. The clock runs between them. */
int session_begin_move(struct session *session, int colour, struct conditions *conditions);
void session_end_move(struct session *session, int choice);

/* A player's move: a vertex, or "resign". The second spells a pass in lower case. */
void print_choice(struct gtp *gtp, int size, int move);
const char *format_choice(char text[VERTEX_SIZE], int size, int move);

/* Fails with a text that may quote the controller, cut off in the middle of a character. */
void fail_in_ascii(struct gtp *gtp, const char *text);

#endif
