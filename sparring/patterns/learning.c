#include "learning.h"
#include "../sgf/sgf_values.h"

static int larger(int one, int other)
{
    return one > other ? one : other;
}

/* Counts a move in every window of one kind that holds its point. */
static void learn_windows(struct pattern_table *patterns, const unsigned char cells[GRID_POINTS],
                          int size, int kind, int point)
{
    const int side = window_side(kind, size), last = size + 2 - side;
    struct window window;
    int left, top;

    for (top = larger(0, ROW(point) - side + 1); top <= ROW(point) && top <= last; top++)
        for (left = larger(0, COLUMN(point) - side + 1); left <= COLUMN(point) && left <= last;
             left++) {
            cut_window(&window, cells, POINT(left, top), kind, side);
            count_move(patterns, &window, point);
        }
}

static void learn_move(struct learner *learner, struct move move, unsigned number)
{
    struct database *const database = learner->database;
    const struct board *const board = &learner->game.board;
    unsigned char cells[GRID_POINTS];
    int kind;

    view_board(board, move.colour, cells);
    for (kind = MIN_SIDE; kind < WINDOW_KINDS; kind++)
        if (number <= database->last_move[kind] && window_side(kind, board->size) > 0) {
            learn_windows(&database->patterns, cells, board->size, kind, move.point);
            if (number > database->reach[kind])
                database->reach[kind] = number;
        }
    fit_move(&learner->fitting, &database->weights, &database->circles, &learner->game, move);
    database->moves++;
}

static int is_worth_learning(const struct learner *learner, const struct record *record,
                             struct move move)
{
    const int rank = record->rank[move.colour];

    return learner->game.board.colour[move.point] == EMPTY &&
           (rank == NO_RANK ? !learner->skips_unranked : rank >= learner->weakest);
}

enum lesson learn_game(struct learner *learner, const struct record *record)
{
    struct database *const database = learner->database;
    const unsigned long moves_before = database->moves;
    unsigned char mark[GAME_BYTES];
    struct replay replay;

    fingerprint_game(record, mark);
    if (has_game(&database->games, mark))
        return ALREADY_KNOWN;
    for (replay_start(&replay, record, &learner->game); replay.played < record->move_count;
         replay_move(&replay))
        if (is_worth_learning(learner, record, record->moves[replay.played]))
            learn_move(learner, record->moves[replay.played],
                       replay.played < EVERY_MOVE ? (unsigned)replay.played + 1 : EVERY_MOVE);
    if (database->moves == moves_before)
        return NOTHING_TO_LEARN;
    add_game(&database->games, mark);
    return LEARNT;
}

void refit_game(struct learner *learner, const struct record *record)
{
    struct database *const database = learner->database;
    struct replay replay;

    for (replay_start(&replay, record, &learner->game); replay.played < record->move_count;
         replay_move(&replay))
        if (learner->game.board.colour[record->moves[replay.played].point] == EMPTY)
            fit_move(&learner->fitting, &database->weights, &database->circles, &learner->game,
                     record->moves[replay.played]);
}
