/* The result of a game, and its row in a result file. docs/matches.md has the format. */

#ifndef RESULT_H
#define RESULT_H

#include "../../gtp.h"
#include "../players/player.h"

/* From BY_ILLEGAL_MOVE on, the loser has forfeited the game. */
enum ending {
    BY_PASSES,
    BY_CAP,
    BY_RESIGNATION,
    BY_ILLEGAL_MOVE,
    BY_REFUSAL,
    BY_BAD_REPLY,
    BY_CRASH,
    BY_TIMEOUT,
    ENDINGS
};

#define IS_FORFEIT(ending) ((ending) >= BY_ILLEGAL_MOVE)

struct result {
    unsigned long number, seed;
    int size;
    double komi;
    char black[LABEL_SIZE], white[LABEL_SIZE];
    char score[GTP_SCORE_SIZE]; /* "B+3.5", "W+R", "B+F", "W+T" or "0" */
    int moves;
    enum ending ending;
    int handicap;
};

/* 1 if Black won, 0 if White did, and a half for a draw. */
double black_share(const struct result *result);

/* Sets the ending, and the score of a game that this colour lost by it without a count. */
void lose_game(struct result *result, int loser, enum ending ending);

/* The columns of a result file. The last is written only for handicap games. */
enum { GAME, SEED, SIZE, KOMI, BLACK_LABEL, WHITE_LABEL, SCORE, MOVES, ENDING, HANDICAP, COLUMNS };

extern const char *const column_names[COLUMNS];
extern const char *const ending_names[ENDINGS];

void write_heading(FILE *file, int handicap);
void write_result(FILE *file, const struct result *result);

/* Unless all the counts are 0, writes a line such as "new forfeited 2 games: 2 by a crash". */
void print_forfeits(FILE *stream, const char *label, const unsigned long losses[ENDINGS]);

#endif
