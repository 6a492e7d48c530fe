/* Reading: a search of one local fight until it is won or lost. A kind of fight says when it is
 * over and which moves are worth trying; the reader plays them and remembers what it solves. */

#ifndef READER_H
#define READER_H

#include "../../brown.h"

/* The winner of a fight is BLACK, WHITE, or this when the nodes or the depth ran out. */
enum { UNSURE = 0 };

enum { MAX_FIGHT_POINTS = 18, MAX_TRIES = 40, MAX_SLACK = 3 };

/* Moves, the likeliest first. Slack limits how far a fight may wander: a quiet move uses up one. */
struct tries {
    int count;
    short point[MAX_TRIES];
    unsigned char is_quiet[MAX_TRIES];
};

enum pace { FORCING, QUIET };

/* Leaves out a point that is listed already, or that finds the list full. */
void add_try(struct tries *tries, int point, enum pace pace);

struct reader;
struct fight;

/* Returns the winner if the fight is over. Otherwise it adds the tries of the colour to move, which
 * loses if none of them wins, and returns UNSURE. */
typedef int fight_examiner(struct reader *reader, const struct fight *fight, int colour, int slack,
                           struct tries *tries);

enum fight_kind { CAPTURE_FIGHT, CONNECTION_FIGHT, EYE_FIGHT };

struct fight {
    enum fight_kind kind;
    fight_examiner *examine;
    int owner, stone; /* whose stone is at stake, and where */
    int point_count;
    int points[MAX_FIGHT_POINTS]; /* what else the kind needs to know */
};

/* Returns NULL if there is no memory. Release it with free(). */
struct reader *reader_new(void);

/* Sets the position and forgets all that was solved. */
void reader_start(struct reader *reader, const struct board *board);

const struct board *reader_board(const struct reader *reader);

/* Plays or passes, and returns 1; or returns 0 for a suicide or a ko recapture. */
int reader_play(struct reader *reader, int colour, int point);
void reader_undo(struct reader *reader);

/* Sets how many more positions may be examined. */
void reader_allow(struct reader *reader, long nodes);

/* The winner with this colour to move. */
int reader_solve(struct reader *reader, const struct fight *fight, int colour, int slack);

/* The winner after one of the colour's tries. */
int reader_solve_try(struct reader *reader, const struct fight *fight, int colour, int slack,
                     const struct tries *tries, int index);

/* Since the start: the positions examined, and those that the cache answered instead. */
struct reading_effort {
    long nodes, cache_hits;
};

struct reading_effort reader_effort(const struct reader *reader);

#endif
