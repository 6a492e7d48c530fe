/* Reading: a depth-first search of one local fight until it is won or lost, with a cache of solved
 * positions. A kind of fight (fights.h) says when it is over and which moves are worth trying, so a
 * result is sure only among those moves. The cache holds no result that a limit cut short. */

#ifndef READER_H
#define READER_H

#include "../../brown.h"

#include <stddef.h>

/* The winner of a fight is BLACK, WHITE, or this when the nodes or the depth ran out. */
enum { UNSURE = 0 };

enum { MAX_FIGHT_POINTS = 18, MAX_LISTED = 40, MAX_QUIET_MOVES = 3 };

/* Moves, the likeliest first. A fight allows only so many quiet ones, or it would wander. */
struct move_list {
    int count;
    short point[MAX_LISTED];
    unsigned char is_quiet[MAX_LISTED];
};

enum move_kind { FORCING, QUIET };

/* Leaves out a point that is listed already, or that finds the list full. */
void add_move(struct move_list *moves, int point, enum move_kind kind);

struct reader;
struct fight;

/* Returns the winner if the fight is over. Otherwise it adds the moves of the colour to move, which
 * loses if none of them wins, and returns UNSURE. */
typedef int fight_examiner(struct reader *reader, const struct fight *fight, int colour,
                           int quiet_moves, struct move_list *moves);

enum fight_kind { CAPTURE_FIGHT, CONNECTION_FIGHT, EYE_FIGHT, SPREADING_FIGHT };

struct fight {
    enum fight_kind kind;
    fight_examiner *examine;
    int owner, stone; /* whose stone is at stake, and where */
    int point_count;
    int points[MAX_FIGHT_POINTS]; /* what else the kind needs to know */

    /* If it is not NULL, this updates a copy of the fight after each move by the owner's enemy. */
    void (*follow_attack)(const struct reader *reader, struct fight *fight, int point);
    const unsigned char *status; /* of the stones at the start, for follow_attack */
};

/* Release it with free(). */
struct reader *reader_new(void);

/* Sets the position and forgets all that was solved. */
void reader_start(struct reader *reader, const struct board *board);

/* The position now, and at the start. */
const struct board *reader_board(const struct reader *reader);
const struct board *reader_first_board(const struct reader *reader);

/* Plays or passes, and returns 1; or returns 0 for a suicide or a ko recapture. */
int reader_play(struct reader *reader, int colour, int point);
void reader_undo(struct reader *reader);

/* Sets how many more positions may be examined. */
void reader_allow(struct reader *reader, long nodes);

/* The winner with this colour to move. */
int reader_solve(struct reader *reader, const struct fight *fight, int colour, int quiet_moves);

/* The winner after one of the colour's moves. */
int reader_solve_after(struct reader *reader, const struct fight *fight, int colour,
                       int quiet_moves, const struct move_list *moves, int index);

/* A move that surely wins for the colour, or NO_POINT. */
int reader_winning_move(struct reader *reader, const struct fight *fight, int colour,
                        int quiet_moves);

/* Since the start: the positions examined, and those that the cache answered instead. */
struct reading_effort {
    long nodes, cache_hits;
};

struct reading_effort reader_effort(const struct reader *reader);

#endif
