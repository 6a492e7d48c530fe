/* Reviewing a recorded game: what a search thinks of each position, and the biggest mistakes. */

#ifndef REVIEW_H
#define REVIEW_H

#include "../players/player.h"
#include "../sgf/record.h"

struct reviewer {
    struct player tree;
    struct conditions conditions;
    struct rng rng;
    double komi;
    long playouts; /* for each position */
    size_t most_mistakes;
};

/* The position after so many moves, and the move that the record has next. */
struct position {
    int colour;       /* to move */
    struct line best; /* for that colour */
    int may_be_mistake;
    size_t mistake_rank; /* of the record's move: 1 for the biggest, or 0 */
};

/* free(positions) ends it. There is one more of them than the record has moves. */
struct review {
    const struct reviewer *reviewer;
    const struct record *record;
    struct position *positions;
    size_t mistakes;
};

/* Shows its progress on standard error. */
struct review review_game(struct reviewer *reviewer, const struct record *record);

/* A position's prospects for either colour. */
struct prospects {
    double win_rate, lead;
};

struct prospects prospects_for(int colour, const struct position *position);

/* What the record's move in that position gave away. */
struct prospects loss_at(const struct position *position);

#endif
