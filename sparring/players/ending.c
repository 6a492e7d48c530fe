#include "ending.h"
#include "../base/program.h"
#include "../board/contact.h"
#include "../board/territory.h"
#include "../judge/judge.h"
#include "../rules/counting.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* How firmly a colour holds a point, from -1 to 1. Rollouts nibble at the rim of a territory, so an
 * enclosed point need not be held as firmly as a stone, or as one that nobody encloses. */
#define TOSS_UP 0.3
#define SURE_OF_TERRITORY 0.4
#define SURE_OF_STONE 0.6
#define SURE_OF_OPEN_GROUND 0.7
#define BEYOND_RISK 0.95

/* Shares of the board. Records of finished games leave a little of it open or unfenced. */
#define IN_DOUBT_WHILE_ENDING 0.25
#define OPEN_WHEN_NEARLY_OVER 0.06
#define OPEN_WHEN_SETTLED 0.025
#define UNFENCED_WHEN_NEARLY_OVER 0.5
#define UNFENCED_WHEN_SETTLED 0.125
#define STONES_AFTER_OPENING 0.2
#define STONES_TO_GIVE_UP 0.25
#define STONES_TO_GIVE_UP_HANDICAP 0.45 /* White starts far behind, and counts on mistakes */
#define HOPELESS_SHARE 0.04

#define HOPELESS_POINTS 10 /* beyond that share */
#define HARMLESS_GAP 2     /* unfenced points that a referee will not quarrel over */
#define SMALLEST_GROUP 3   /* fewer stones in doubt are a ko or a trifle */
#define STAKE_PER_STONE 3  /* its point, its capture, and a share of the room around it */

/* A search vouches for a move with so many visits and such a win rate. */
#define TRUSTED_VISITS 100
#define SURE_WIN_RATE 0.8

/* The time for a move, for each point of the board, that leaves room to spare for these. */
#define GLANCE_SECONDS_PER_POINT 0.0001
#define CHECK_SECONDS_PER_POINT 0.002

enum { UNEASE_REACH = 2, FEW_LIBERTIES = 2 };

static double area_of(const struct turn *turn)
{
    return turn->board->size * turn->board->size;
}

static double for_mover(const struct turn *turn, double for_black)
{
    return turn->colour == BLACK ? for_black : -for_black;
}

static double hold(const struct ownership *ownership, int point, int colour)
{
    return colour == BLACK ? owner_of(ownership, point) : -owner_of(ownership, point);
}

/* ---- Reading the board ---- */

static enum ground unowned_ground(const struct turn *turn, const struct ownership *ownership,
                                  const struct board *living, const struct ending *ending,
                                  int point)
{
    int side;

    if (turn->board->colour[point] == EMPTY) {
        if (stays_shared(ownership, point))
            return SEKI_LIBERTY;
        for (side = 0; side < 4; side++)
            if (IS_STONE(living, NEIGHBOUR(point, side)) &&
                ending->status[NEIGHBOUR(point, side)] == SEKI &&
                is_self_atari(turn->board, BLACK, point) &&
                is_self_atari(turn->board, WHITE, point))
                return SEKI_LIBERTY;
        if ((COLOURS_AROUND(living, point) & (BLACK | WHITE)) == (BLACK | WHITE))
            return DAME;
    }
    return fabs(owner_of(ownership, point)) < SURE_OF_OPEN_GROUND ? OPEN_GROUND : UNFENCED;
}

/* Makes the colour's territory around a point uneasy. */
static void spread_unease(struct ending *ending, const struct board *board, int centre, int colour)
{
    int point;

    FOR_EACH_POINT (board, point)
        if (ending->ground[point] == SETTLED_TERRITORY && ending->owner[point] == colour &&
            distance(point, centre) <= UNEASE_REACH) {
            ending->ground[point] = UNEASY_TERRITORY;
            ending->points[SETTLED_TERRITORY]--;
            ending->points[UNEASY_TERRITORY]++;
        }
}

/* Whether the last move invades, or leaves a living string of the mover's short of liberties.
 * Rollouts answer such a move, and so may show no doubt where the mover has to answer too. */
static int is_under_attack(const struct turn *turn, const struct ending *ending)
{
    const struct board *const board = turn->board;
    int heads[4];
    int count;

    if (board->colour[turn->last_move] != OPPONENT(turn->colour))
        return 0;
    for (count = strings_beside(board, turn->last_move, turn->colour, heads); count-- > 0;)
        if (ending->status[heads[count]] == ALIVE &&
            count_liberties(board, heads[count], FEW_LIBERTIES + 1) <= FEW_LIBERTIES)
            return 1;
    return ending->owner[turn->last_move] == turn->colour;
}

static int is_in_doubt(const struct board *board, const struct ownership *ownership, int point,
                       int owner)
{
    return owner && hold(ownership, point, owner) <
                        (IS_STONE(board, point) ? SURE_OF_STONE : SURE_OF_TERRITORY);
}

static int is_toss_up(const struct board *board, const struct ownership *ownership, int point,
                      int owner)
{
    return owner && IS_STONE(board, point) && hold(ownership, point, owner) < TOSS_UP;
}

/* Rollouts overrate the invasion of a wide territory, so in a settled game only stones count. */
static void find_unease(const struct turn *turn, const struct ownership *ownership,
                        struct ending *ending)
{
    const int is_settled = is_game_settled(turn, ending);
    int point;

    FOR_EACH_POINT (turn->board, point)
        if (is_settled ? is_toss_up(turn->board, ownership, point, ending->owner[point])
                       : is_in_doubt(turn->board, ownership, point, ending->owner[point]))
            spread_unease(ending, turn->board, point, ending->owner[point]);
    if (is_under_attack(turn, ending))
        spread_unease(ending, turn->board, turn->last_move, turn->colour);
}

static void find_grounds(const struct turn *turn, const struct ownership *ownership,
                         struct ending *ending)
{
    const struct board *const board = turn->board;
    struct board living;
    int point;

    board_clear(&living, board->size);
    FOR_EACH_POINT (board, point)
        if (IS_STONE(board, point)) {
            ending->stones++;
            if (ending->status[point] != DEAD)
                board_add_stone(&living, board->colour[point], point);
        }
    /* Most of the board can be one territory, but not in the opening. */
    if (ending->stones < STONES_AFTER_OPENING * area_of(turn))
        find_territory(&living, ending->owner);
    else
        count_all_alive(&living, ending->owner);
    FOR_EACH_POINT (board, point)
        if (living.colour[point] == EMPTY)
            ending->ground[point] = ending->owner[point]
                                        ? SETTLED_TERRITORY
                                        : unowned_ground(turn, ownership, &living, ending, point);
}

void read_ending(const struct turn *turn, const struct ownership *ownership,
                 const unsigned char *status, struct ending *ending)
{
    const struct game *const game = turn->game;
    unsigned char counted[GRID_POINTS];
    int point;

    memset(ending, 0, sizeof *ending);
    if (status)
        memcpy(ending->status, status, GRID_POINTS);
    else
        judge_stones(ownership, turn->board, ending->status);
    find_grounds(turn, ownership, ending);
    ending->judged_lead = ending->counted_lead = for_mover(
        turn, (double)count_game(game, &turn->conditions, ending->status, counted) - game->komi);
    ending->best_lead = for_mover(turn, -komi_by_area(game, &turn->conditions, turn->colour));
    FOR_EACH_POINT (turn->board, point)
        if (turn->board->colour[point] != EDGE) {
            const int is_lost = hold(ownership, point, turn->colour) <= -SURE_OF_OPEN_GROUND;
            const int owner = ending->owner[point];

            ending->points[ending->ground[point]]++;
            ending->doubts[owner] += is_in_doubt(turn->board, ownership, point, owner);
            ending->toss_ups[owner] += is_toss_up(turn->board, ownership, point, owner);
            ending->is_at_risk[point] = owner && IS_STONE(turn->board, point) &&
                                        hold(ownership, point, owner) < BEYOND_RISK;
            ending->best_lead += is_lost ? -1 : 1;
        }
    find_unease(turn, ownership, ending);
}

void glance_at_ending(const struct turn *turn, struct ending *ending)
{
    struct ownership ownership;

    memset(&ownership, 0, sizeof ownership);
    extend_survey(&ownership, turn->board, GLANCE_ROLLOUTS, turn->conditions.territory);
    read_ending(turn, &ownership, NULL, ending);
}

static int has_time(const struct turn *turn, double seconds_per_point)
{
    return turn->conditions.time.wall_ticks == 0 ||
           turn->conditions.time.cpu_seconds >= seconds_per_point * area_of(turn);
}

int has_time_to_glance(const struct turn *turn)
{
    return has_time(turn, GLANCE_SECONDS_PER_POINT);
}

int has_time_to_check(const struct turn *turn)
{
    return has_time(turn, CHECK_SECONDS_PER_POINT);
}

void judge_ending(const struct turn *turn, struct ending *ending)
{
    struct verdict verdict;

    if (!has_time_to_check(turn))
        return;
    judge_game(turn->game, &turn->conditions, turn->colour, &verdict);
    read_ending(turn, &verdict.ownership, verdict.status, ending);
    ending->judged_lead = for_mover(turn, (double)verdict.lead - turn->game->komi);
}

/* ---- How far the game has come ---- */

int may_be_ending(const struct turn *turn, const struct ending *ending)
{
    return ending->points[OPEN_GROUND] + ending->doubts[BLACK] + ending->doubts[WHITE] <=
           IN_DOUBT_WHILE_ENDING * area_of(turn);
}

int is_nearly_over(const struct turn *turn, const struct ending *ending)
{
    return may_be_ending(turn, ending) &&
           ending->points[OPEN_GROUND] <= OPEN_WHEN_NEARLY_OVER * area_of(turn) &&
           ending->points[UNFENCED] <= UNFENCED_WHEN_NEARLY_OVER * area_of(turn);
}

int is_played_out(const struct ending *ending)
{
    return ending->points[OPEN_GROUND] + ending->points[UNFENCED] + ending->points[DAME] == 0;
}

/* Whether the mover would lose, or draw, only for want of finishing the borders. */
static int needs_the_last_points(const struct turn *turn, const struct ending *ending)
{
    const int unclosed = ending->points[OPEN_GROUND] + ending->points[UNFENCED];

    if (ending->counted_lead > 0)
        return 0;
    if (turn->conditions.territory)
        return ending->judged_lead > 0 && ending->points[UNFENCED] > HARMLESS_GAP;
    return ending->counted_lead + unclosed + ending->points[DAME] >= 0;
}

int is_game_settled(const struct turn *turn, const struct ending *ending)
{
    if ((turn->conditions.all_alive || needs_the_last_points(turn, ending)) &&
        !is_played_out(ending))
        return 0;
    return may_be_ending(turn, ending) &&
           ending->points[OPEN_GROUND] <= OPEN_WHEN_SETTLED * area_of(turn) &&
           ending->points[UNFENCED] <= UNFENCED_WHEN_SETTLED * area_of(turn);
}

int is_hopeless(const struct turn *turn, const struct ending *ending)
{
    const int gives_handicap =
        turn->colour == WHITE && handicap_of(turn->game, &turn->conditions) > 0;
    const double stones_needed = gives_handicap ? STONES_TO_GIVE_UP_HANDICAP : STONES_TO_GIVE_UP;

    return is_nearly_over(turn, ending) && ending->stones >= stones_needed * area_of(turn) &&
           ending->best_lead < -(HOPELESS_POINTS + HOPELESS_SHARE * area_of(turn)) &&
           ending->judged_lead < 0;
}

/* ---- What is left to play ---- */

int may_decide_a_life(const struct turn *turn, const struct ending *ending, int move)
{
    int point;

    FOR_EACH_POINT (turn->board, point)
        if (ending->is_at_risk[point] && ending->owner[point] == ending->owner[move] &&
            distance(point, move) <= UNEASE_REACH)
            return 1;
    return 0;
}

#define GROUND_BIT(ground) (1u << (ground))

/* Refuses a move on any of these grounds. A second choice may not throw a stone away on a neutral
 * point either, since the player may have nothing else left. */
static int keep_off(struct turn *turn, const struct ending *ending, unsigned grounds, int move)
{
    int point, remaining = 0;

    if (move == PASS || !(grounds & GROUND_BIT(ending->ground[move])))
        return move;
    FOR_EACH_POINT (turn->board, point) {
        if ((grounds & GROUND_BIT(ending->ground[point])) ||
            (ending->ground[point] == DAME && is_self_atari(turn->board, turn->colour, point)))
            turn->allowed[point] = 0;
        remaining += turn->allowed[point];
    }
    if (remaining == 0)
        return PASS;
    forget_scores(turn);
    return CHOOSE_AGAIN;
}

int keep_out_of_territory(struct turn *turn, const struct ending *ending, int move)
{
    return keep_off(turn, ending, GROUND_BIT(SETTLED_TERRITORY) | GROUND_BIT(SEKI_LIBERTY), move);
}

/* The search's line for the move, if it has had enough visits to be believed; or NULL. */
static const struct line *trusted_line(const struct turn *turn, int move)
{
    const struct line *const line = turn->lines;

    return turn->line_count > 0 && line->moves[0] == move && line->visits >= TRUSTED_VISITS ? line
                                                                                            : NULL;
}

/* The lead, should a group whose fate is open go against the colour. */
static double safe_lead(const struct ending *ending, int colour, double lead)
{
    const int stones = ending->toss_ups[colour];

    return stones >= SMALLEST_GROUP ? lead - STAKE_PER_STONE * stones : lead;
}

/* The opponent's view of the ending, if it passes again after the move. */
static void judge_after(const struct turn *turn, int move, struct ending *after)
{
    struct game *const game = allocate(1, sizeof *game);
    struct turn next = *turn;

    *game = *turn->game;
    game_play(game, turn->colour, move);
    game_play(game, OPPONENT(turn->colour), PASS);
    next.game = game;
    next.board = &game->board;
    next.colour = OPPONENT(turn->colour);
    judge_ending(&next, after);
    free(game);
}

/* Whether the move wins a game that a pass might not. Any stone thrown into a territory unsettles
 * the judge's rollouts, so a search must vouch for the win, or else it must be free of doubt. */
static int is_worth_playing(const struct turn *turn, const struct ending *ending, int move)
{
    const struct line *const line = trusted_line(turn, move);
    const int colour = turn->colour;
    struct ending after;

    if (move == PASS || safe_lead(ending, colour, ending->judged_lead) > 0 ||
        (line && line->win_rate < SURE_WIN_RATE) || !has_time_to_check(turn))
        return 0;
    judge_after(turn, move, &after);
    return safe_lead(&after, colour, -after.judged_lead) > 0 &&
           (line || after.doubts[colour] <= ending->doubts[colour]);
}

int lowers_the_count(const struct turn *turn, const struct ending *ending, int move)
{
    struct ending after;

    if (move == PASS || !turn->conditions.territory || !is_nearly_over(turn, ending) ||
        !has_time_to_check(turn))
        return 0;
    judge_after(turn, move, &after);
    return -after.judged_lead < ending->judged_lead;
}

int answer_pass(struct turn *turn, const struct ending *ending, int move)
{
    const unsigned closed =
        GROUND_BIT(SETTLED_TERRITORY) | GROUND_BIT(UNEASY_TERRITORY) | GROUND_BIT(SEKI_LIBERTY);
    const int is_over = is_game_settled(turn, ending);

    if (!may_be_ending(turn, ending))
        return keep_out_of_territory(turn, ending, move);
    if ((is_over || (closed & GROUND_BIT(ending->ground[move]))) &&
        is_worth_playing(turn, ending, move))
        return move;
    return is_over ? PASS : keep_off(turn, ending, closed, move);
}
