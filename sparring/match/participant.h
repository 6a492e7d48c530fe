/* One side of a game: a player of ours, or an outside engine. */

#ifndef PARTICIPANT_H
#define PARTICIPANT_H

#include "../outside/outside.h"
#include "result.h"

#define ENGINE_PREFIX "gtp:"

struct participant {
    char label[LABEL_SIZE];
    int has_chosen_label;   /* or else it bears the engine's own name */
    struct outside *engine; /* or NULL, for the player */
    struct player player;
    double timeout;
    int lacks_komi;

    /* The processor time of the games in which it could be told. */
    double cpu_seconds, cpu_at_start;
    unsigned long timed_games;
    unsigned long losses[ENDINGS];

    /* Why it has forfeited, after one of the calls below has returned 0. */
    enum ending fault;
    char complaint[ERROR_SIZE];
};

/* Whether the text is "gtp:COMMAND" or "LABEL=gtp:COMMAND". */
int names_engine(const char *text);

/* Starts that engine, or the player that the text names. Gives up if it cannot. */
void participant_enter(struct participant *participant, const char *text,
                       const struct resources *resources, double timeout);

/* Numbers the last participant, if an engine's own name has left it with another's label. */
void tell_apart(struct participant participants[], int last);

void participant_leave(struct participant *participant);

/* Starts an engine that is not running. Returns 0, after telling the user why, if it cannot. */
int participant_get_ready(struct participant *participant);

/* These three return 0 if the participant forfeits the game. The first shows an engine the board,
 * which holds only the handicap. The move that the second writes is a point of the board, PASS or
 * RESIGN. */
int participant_start_game(struct participant *participant, const struct game *game);
int participant_move(struct participant *participant, const struct game *game, int colour,
                     const struct conditions *conditions, struct rng *rng, int *point);
int participant_hear(struct participant *participant, int size, int colour, int point);

/* Notes a forfeit for this move, and returns 0. */
int participant_blame(struct participant *participant, const char *move, const char *reason);

/* Ends a game, and stops an engine that has forfeited it. The first forfeit of each kind shows what
 * the engine last said. */
void participant_end_game(struct participant *participant, int has_forfeited);

#endif
