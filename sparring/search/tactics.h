/* What reading tells a search about ladders and ataris, before any rollout. */

#ifndef TACTICS_H
#define TACTICS_H

#include "../patterns/features.h"
#include "../playout/rave.h"
#include "../rules/turn.h"

/* A move that runs a lost ladder, starts one that fails, or abandons one that works has this in
 * place of a stake. */
enum { FUTILE = -1 };

/* Both give each point its stake: how many stones a move there saves or catches, which would be
 * lost or get away if the mover played elsewhere. The first goes by the ladders that the context
 * has read. The second reads nets and counterattacks too, and is for the root, since it is slower.
 * At the deadline it leaves the other strings unread. */
void guess_stakes(const struct feature_context *context, short stake[GRID_POINTS]);
void read_stakes(const struct turn *turn, short stake[GRID_POINTS]);

/* Raises the chances of the moves that have a stake. Professionals seldom leave many stones to be
 * taken, so weights learnt from their games make too little of it. Drops the futile moves, unless
 * there is no other, and returns how many are left. */
int apply_stakes(const short stake[GRID_POINTS], struct prior priors[], int count);

#endif
