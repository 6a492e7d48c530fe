/* The last good reply, with forgetting (Baier and Drake, 2010): a rollout repeats the answer that
 * last won after the same two moves, until that answer loses. */

#ifndef LAST_GOOD_REPLY_H
#define LAST_GOOD_REPLY_H

#include "../../brown.h"

enum { PAIR_SLOTS = 16384 };

/* It starts zeroed. The first index is the colour that replies, less BLACK. */
struct replies {
    short to_pair[2][PAIR_SLOTS];
};

/* The reply to the two moves before `next`, or PASS. It may be on any point, or illegal. */
int recall_reply(const struct replies *replies, int colour, const short *next);

/* Learns from a game whose moves alternate from `first_colour` on. */
void learn_replies(struct replies *replies, const short moves[], int count, int first_colour,
                   int winner);

#endif
