#include "manners.h"
#include "ending.h"

#include <string.h>

/* Of a move's time, the share that a second choice may take. */
#define SECOND_CHOICE_TIME 0.2

static int may_be_idle(const struct ending *ending, int move)
{
    return ending->ground[move] == SETTLED_TERRITORY || ending->ground[move] == UNEASY_TERRITORY ||
           ending->ground[move] == SEKI_LIBERTY;
}

/* The judge may call a group safe that needs one more move, and a search may have
 * found that move. While the opponent plays on, the search gets the benefit of the doubt. */
static int is_excused(const struct turn *turn, const struct ending *ending, int move)
{
    return turn->line_count > 0 && !opponent_passed(turn) &&
           ending->ground[move] == SETTLED_TERRITORY && may_decide_a_life(turn, ending, move);
}

/* The judge is costly, so a glance must first suggest that it has something to say. */
static int mind_manners(struct turn *turn, int move)
{
    const int may_resign = !turn->conditions.all_alive && !is_avoided(&turn->conditions, RESIGNING);
    struct ending ending;
    int is_answering;

    if (!has_time_to_glance(turn) && !opponent_passed(turn))
        return move;
    glance_at_ending(turn, &ending);
    is_answering = opponent_passed(turn) && may_be_ending(turn, &ending);
    if (!is_answering && !may_be_idle(&ending, move) && !(may_resign && is_hopeless(turn, &ending)))
        return move;
    judge_ending(turn, &ending);
    if (may_resign && is_hopeless(turn, &ending) &&
        !(is_answering && is_game_settled(turn, &ending)))
        return RESIGN;
    if (is_answering)
        return answer_pass(turn, &ending, move);
    return is_excused(turn, &ending, move) ? move : keep_out_of_territory(turn, &ending, move);
}

/* Even a player without manners must not break a seki when it is only asked to clean up. */
static int spare_sekis(struct turn *turn, int move)
{
    struct ending ending;

    if (move == PASS || !is_self_atari(turn->board, turn->colour, move))
        return move;
    glance_at_ending(turn, &ending);
    if (ending.ground[move] == SEKI_LIBERTY)
        judge_ending(turn, &ending);
    return ending.ground[move] == SEKI_LIBERTY ? keep_out_of_territory(turn, &ending, move) : move;
}

int choose_with_manners(struct turn *turn, int (*choose)(struct turn *turn))
{
    unsigned char allowed[GRID_POINTS];
    int move = choose(turn);

    /* Where every stone counts as alive, playing on costs nothing and stopping may. */
    if (turn->conditions.all_alive && !turn->conditions.cleanup)
        return move;
    if (move == RESIGN || is_avoided(&turn->conditions, PASS))
        return move;
    memcpy(allowed, turn->allowed, sizeof allowed);
    if (turn->conditions.manners)
        move = mind_manners(turn, move);
    else if (turn->conditions.cleanup)
        move = spare_sekis(turn, move);
    if (move == CHOOSE_AGAIN) {
        turn->conditions.time.cpu_seconds *= SECOND_CHOICE_TIME;
        move = choose(turn);
    }
    /* Cleaning up may follow, and that is done inside territory. */
    memcpy(turn->allowed, allowed, sizeof allowed);
    return move;
}
