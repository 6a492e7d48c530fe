#include "tree_passing.h"
#include "../board/eyes.h"
#include "cleanup.h"
#include "ending.h"

#include <string.h>

/* A second search is a fraction of the first, but large enough to mean something. */
enum { CHECK_DIVISOR = 4, FEWEST_CHECK_PLAYOUTS = 64 };

/* Differences in win rate. */
#define CLEARLY_BETTER 0.1
#define AS_GOOD 0.02

static void search_again(struct turn *turn, struct search_limits limits,
                         struct ownership *ownership)
{
    limits.playouts /= CHECK_DIVISOR;
    if (limits.playouts < FEWEST_CHECK_PLAYOUTS)
        limits.playouts = FEWEST_CHECK_PLAYOUTS;
    turn->conditions.inquiry = NULL;
    forget_scores(turn);
    memset(ownership, 0, sizeof *ownership);
    search(turn, &limits, turn->memory, ownership);
}

/* Reads the ending again from a search that follows a pass, for the first search may owe some of
 * its points to having the move. */
static void suppose_a_pass(const struct turn *turn, const struct search_limits *limits,
                           struct ending *ending)
{
    const struct ending before = *ending;
    struct turn reply = *turn;
    struct board board = *turn->board;
    struct ownership ownership;

    if (!has_time_to_check(turn))
        return;
    board_play(&board, turn->colour, PASS);
    reply.board = &board;
    reply.colour = OPPONENT(turn->colour);
    reply.last_move = PASS;
    memset(reply.allowed, 1, sizeof reply.allowed);
    search_again(&reply, *limits, &ownership);
    read_ending(turn, &ownership, before.status, ending);
}

/* For a search too small to have tried anything but a pass. */
static int any_safe_move(const struct turn *turn)
{
    struct turn trial = *turn;
    int point;

    forget_scores(&trial);
    FOR_EACH_POINT (turn->board, point)
        if (turn->allowed[point] && is_playable(turn->board, turn->colour, point) &&
            !is_self_atari(turn->board, turn->colour, point))
            trial.score[point] = 0;
    return best_move(&trial);
}

/* The most searched line that places a stone, other than in a seki; or NULL. */
static const struct line *best_stone(const struct turn *turn, const struct ending *ending)
{
    const struct line *line;

    for (line = turn->lines; line < turn->lines + turn->line_count; line++)
        if (line->moves[0] != PASS && !(ending->ground[line->moves[0]] == SEKI_LIBERTY &&
                                        is_self_atari(turn->board, turn->colour, line->moves[0])))
            return line;
    return NULL;
}

/* The search plays on after two passes, so it rates a pass like any idle move. Its pass is believed
 * only late in the game, and if every stone is clearly worse. */
static int favourite_move(const struct turn *turn, const struct ending *ending)
{
    const struct line *const first = turn->lines, *const stone = best_stone(turn, ending);

    if (!stone)
        return any_safe_move(turn);
    if (first->moves[0] == PASS && !is_avoided(&turn->conditions, PASS) &&
        first->visits >= GLANCE_ROLLOUTS && first->win_rate > stone->win_rate + CLEARLY_BETTER &&
        is_nearly_over(turn, ending))
        return PASS;
    return stone->moves[0];
}

/* The best move that takes a liberty of the dead stones, unless the search finds it worse than
 * `move`. It is PASS only when they are gone, or out of reach. */
static int capturing_move(struct turn *turn, const struct ending *ending, int move)
{
    const struct line *line;
    int attack;

    for (line = turn->lines; line < turn->lines + turn->line_count; line++)
        if (line->moves[0] != PASS && line->win_rate >= turn->lines[0].win_rate - AS_GOOD &&
            touches_dead_enemy(turn, ending->status, line->moves[0]))
            return line->moves[0];
    attack = attack_dead_stones(turn, ending->status);
    return attack != PASS && move != PASS ? move : attack;
}

/* Whether the mover is sure of its own points, and has no need of the opponent's or no hope. */
static int has_nothing_to_play_for(const struct turn *turn, const struct ending *ending)
{
    return is_played_out(ending) && ending->doubts[turn->colour] == 0 &&
           (ending->counted_lead > 0 || ending->doubts[OPPONENT(turn->colour)] == 0);
}

/* The search counts area, and so does not know that a stone in territory costs a point. */
static int may_waste_a_point(const struct turn *turn, const struct ending *ending, int move)
{
    return turn->conditions.territory && !turn->conditions.all_alive &&
           ending->ground[move] == SETTLED_TERRITORY && is_nearly_over(turn, ending);
}

/* For when a pass would leave the opponent a move, or the referee will not lift dead stones. */
static int pass_if_safe(struct turn *turn, const struct search_limits *limits,
                        struct ending *ending, int move)
{
    const int is_done = has_nothing_to_play_for(turn, ending);

    if (turn->conditions.all_alive && (is_done || move == PASS)) {
        const int capture = capturing_move(turn, ending, move);

        if (capture != PASS)
            return capture;
    }
    if (move == PASS || !(is_done || may_waste_a_point(turn, ending, move)))
        return move;
    /* A small search may have missed the move that wins, and so would the opponent's search. */
    if (is_done && ending->counted_lead <= 0) {
        glance_at_ending(turn, ending);
        if (!has_nothing_to_play_for(turn, ending))
            return keep_out_of_territory(turn, ending, move);
    }
    suppose_a_pass(turn, limits, ending);
    if (is_done && has_nothing_to_play_for(turn, ending))
        return PASS;
    return may_waste_a_point(turn, ending, move) ? keep_out_of_territory(turn, ending, move) : move;
}

int move_or_pass(const struct turn *turn, const struct search_limits *limits,
                 const struct ownership *ownership)
{
    const int is_answering = opponent_passed(turn) && !turn->conditions.all_alive;
    struct turn second = *turn; /* so that the first search's findings stay on display */
    struct ownership unused;
    struct ending ending;
    int move;

    if (is_answering && ownership->rollouts < GLANCE_ROLLOUTS)
        glance_at_ending(turn, &ending);
    else
        read_ending(turn, ownership, NULL, &ending);
    move = favourite_move(turn, &ending);
    if (is_avoided(&turn->conditions, PASS) || !may_be_ending(turn, &ending))
        return move;
    if (is_answering) {
        judge_ending(turn, &ending);
        move = is_hopeless(turn, &ending) ? PASS : answer_pass(&second, &ending, move);
    } else {
        move = pass_if_safe(&second, limits, &ending, move);
    }
    if (move == CHOOSE_AGAIN) {
        search_again(&second, *limits, &unused);
        move = favourite_move(&second, &ending);
    }
    return is_answering && lowers_the_count(turn, &ending, move) ? PASS : move;
}
