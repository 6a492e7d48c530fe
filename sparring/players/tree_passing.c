#include "tree_passing.h"
#include "../judge/judge.h"
#include "../rules/counting.h"
#include "cleanup.h"

#include <math.h>
#include <string.h>

#define HOPELESS 0.02 /* as a win rate */

/* Rollouts nibble at the rim of a territory, so an empty point need not be held as firmly. */
static int is_settled(const struct board *board, const struct ownership *ownership, int point,
                      int colour)
{
    return owner_of(ownership, point) * (colour == BLACK ? 1 : -1) >=
           (IS_STONE(board, point) ? 0.6 : 0.4);
}

enum ending { UNSETTLED, ONLY_DAME_LEFT, FINISHED };

/* Compares the count, were the game to stop now, with how the rollouts end. */
static enum ending how_far_settled(const struct board *board, const struct ownership *ownership,
                                   const unsigned char owner[GRID_POINTS])
{
    enum ending ending = FINISHED;
    int point;

    FOR_EACH_POINT (board, point)
        if (owner[point]) {
            if (!is_settled(board, ownership, point, owner[point]))
                return UNSETTLED;
        } else if (board->colour[point] != EDGE && !stays_shared(ownership, point)) {
            ending = ONLY_DAME_LEFT;
        }
    return ending;
}

/* Whether what it counts as its own stays so in a search after a pass. The first search may owe
 * some of it to having the move. */
static int survives_a_pass(const struct turn *turn, struct search_limits limits,
                           const unsigned char status[GRID_POINTS])
{
    struct turn reply = *turn;
    struct board board = *turn->board;
    struct ownership ownership;
    unsigned char owner[GRID_POINTS];
    int point;

    board_play(&board, turn->colour, PASS);
    reply.board = &board;
    reply.colour = OPPONENT(turn->colour);
    reply.last_move = PASS;
    reply.line_count = 0;
    memset(reply.allowed, 1, sizeof reply.allowed);
    memset(&ownership, 0, sizeof ownership);
    limits.playouts = limits.playouts / 4 + 1;
    limits.time = turn->conditions.time;
    search(&reply, &limits, turn->memory, &ownership);
    board_area(&board, status, owner);
    FOR_EACH_POINT (&board, point)
        if (owner[point] == turn->colour && !is_settled(&board, &ownership, point, turn->colour))
            return 0;
    return 1;
}

static int opponent_passed(const struct turn *turn)
{
    return turn->game->length > 0 && turn->last_move == PASS &&
           game_move(turn->game, 1).colour != turn->colour;
}

/* Whether to stop trying. The opening of a handicap game is hopeless too, so the board must also
 * be well filled, and either little of it in doubt or the opponent done. */
static int is_lost(const struct turn *turn, const struct ownership *ownership)
{
    const int area = turn->board->size * turn->board->size;
    int point, stones = 0, doubtful = 0;

    FOR_EACH_POINT (turn->board, point) {
        stones += IS_STONE(turn->board, point) != 0;
        doubtful += turn->board->colour[point] != EDGE && fabs(owner_of(ownership, point)) < 0.4;
    }
    return turn->lines[0].win_rate < HOPELESS && 3 * stones > area &&
           (opponent_passed(turn) || 10 * doubtful < area);
}

/* Whether passing gives nothing away: the game is over, or the opponent has passed and loses. */
static int may_pass(const struct turn *turn, const struct ownership *ownership,
                    const unsigned char status[GRID_POINTS])
{
    unsigned char owner[GRID_POINTS];
    const double lead =
        (double)count_game(turn->game, &turn->conditions, status, owner) - turn->game->komi;
    const int wins = turn->colour == BLACK ? lead > 0 : lead < 0;
    enum ending ending;

    board_area(turn->board, status, owner);
    ending = how_far_settled(turn->board, ownership, owner);
    if (ending == FINISHED)
        return wins || turn->lines[0].win_rate < 0.3 || lead == 0;
    return ending == ONLY_DAME_LEFT && opponent_passed(turn) && wins;
}

/* The most searched move. A pass must be clearly better than any other, as it is in a seki, unless
 * the game is lost anyway. */
static int best_line(const struct turn *turn)
{
    const struct line *const first = turn->lines, *const second = first + (turn->line_count > 1);
    const int is_rash = first->moves[0] == PASS && first->win_rate > HOPELESS &&
                        second->win_rate > first->win_rate - 0.1;

    return (is_rash ? second : first)->moves[0];
}

/* With the game over but for the dead stones: the best move that takes a liberty of theirs, unless
 * the search finds it worse than another; or PASS when they are gone. */
static int capturing_move(const struct turn *turn, const unsigned char status[GRID_POINTS])
{
    double enough = 100 * turn->lines[0].win_rate - 2;
    int point, move = PASS;

    FOR_EACH_POINT (turn->board, point)
        if (turn->board->colour[point] == EMPTY && touches_dead_enemy(turn, status, point)) {
            if (turn->score[point] >= enough) {
                enough = turn->score[point];
                move = point;
            } else if (move == PASS) {
                move = best_line(turn);
            }
        }
    return move;
}

int move_or_pass(const struct turn *turn, const struct search_limits *limits,
                 const struct ownership *ownership)
{
    unsigned char status[GRID_POINTS];

    judge_stones(ownership, turn->board, status);
    if (!is_lost(turn, ownership) &&
        !(may_pass(turn, ownership, status) && survives_a_pass(turn, *limits, status)))
        return best_line(turn);
    return turn->conditions.all_alive ? capturing_move(turn, status) : PASS;
}
