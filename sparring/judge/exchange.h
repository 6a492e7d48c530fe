/* The steps by which a game is finished: a move on a border, and the protection that it forces.
 * Nobody loses a live stone in them, since the players would have seen it coming. */

#ifndef EXCHANGE_H
#define EXCHANGE_H

#include "endgame.h"

/* Marks as expendable the stones that lie open to capture among the enemy's dead: the
 * players saw no need to save them. Here and below, the reading is taken from `budget`. */
void abandon_bait(struct endgame *endgame);

/* Mends all the colour's breaches, and abandons the stones that it cannot save. Returns whether it
 * moved. */
int protect_everything(struct endgame *endgame, int colour);

/* A move is sente if it must be answered, so that the mover keeps the turn. An unsound one would
 * cost either side stones, and spoils the endgame. */
enum exchange { UNSOUND, GOTE, SENTE };

enum exchange play_exchange(struct endgame *endgame, int colour, int point);

/* Fills a neutral point even though the mover must protect as well as its enemy. Returns 0, and
 * spoils the endgame, if either cannot. */
int play_prepared(struct endgame *endgame, int colour, int point);

#endif
