/* Light playouts: games played on at random, each move drawn evenly from Brown's candidates. */

#ifndef PLAYOUT_H
#define PLAYOUT_H

#include "../../brown.h"

/* A position to play out any number of times. */
struct playout {
    struct board start;
    int empty_count;
    unsigned short empties[MAX_SIZE * MAX_SIZE];
    /* Where the latest playout ended. Read only its colours: its liberty counts are off. */
    struct board end;
};

void playout_prepare(struct playout *playout, const struct board *board);

/* Plays from the start, `colour` first, until both pass or `limit` moves are played. Returns the
 * number of moves, passes included. If `moves` is not NULL, writes them there. */
int playout_run(struct playout *playout, int colour, int limit, struct rng *rng, short moves[]);

/* A limit that only games circling through kos reach. */
int playout_limit(int size);

#endif
