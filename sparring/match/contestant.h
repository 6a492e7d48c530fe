/* One side of a game: a player of ours, or an outside engine. */

#ifndef CONTESTANT_H
#define CONTESTANT_H

#include "../outside/outside.h"
#include "results.h"

#define ENGINE_PREFIX "gtp:"

struct contestant {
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
void contestant_enter(struct contestant *contestant, const char *text,
                      const struct resources *resources, double timeout);

/* Numbers the last contestant, if an engine's own name has left it with another's label. */
void tell_apart(struct contestant contestants[], int last);

void contestant_leave(struct contestant *contestant);

/* Starts an engine that is not running. Returns 0, after telling the user why, if it cannot. */
int contestant_get_ready(struct contestant *contestant);

/* These three return 0 if the contestant forfeits the game. The first shows an engine the board,
 * which holds only the handicap. The move that the second writes is a point of the board, PASS or
 * RESIGN. */
int contestant_sit_down(struct contestant *contestant, const struct game *game);
int contestant_move(struct contestant *contestant, const struct game *game, int colour,
                    const struct conditions *conditions, struct rng *rng, int *point);
int contestant_hear(struct contestant *contestant, int size, int colour, int point);

/* Notes a forfeit for this move, and returns 0. */
int contestant_blame(struct contestant *contestant, const char *move, const char *reason);

/* Ends a game, and stops an engine that has forfeited it. The first forfeit of each kind shows what
 * the engine last said. */
void contestant_stand_up(struct contestant *contestant, int has_forfeited);

#endif
