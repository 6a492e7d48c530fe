/* The search is UCT with rapid action values (Gelly and Silver, 2007), confined to an arena: all
 * that can be reached from a doubtful string without crossing a safe one. */

#include "contest.h"
#include "../base/program.h"
#include "../board/contact.h"
#include "../board/eyes.h"
#include "../board/outcome.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Holds on a string. Up to the first it gets little room to move, below the second it is in doubt,
 * and from the third on it is a wall of the arena. */
#define LIKELY_DEAD (-0.75)
#define LIKELY_ALIVE 0.45
#define SAFE 0.8

/* How far a search must lean on a point to overrule the plain rollouts. */
#define CONVINCING 0.6

/* The rollouts' moves that one call may spend, for each line of the board. A rollout's start costs
 * as much as some more. */
#define MOVE_BUDGET 32000L
enum { COST_OF_START = 20 };

enum { SHORT_WALL = 2 }; /* in liberties */

/* Rollouts of one search. Only the last ones count, when the tree has found the good moves. */
enum { ROLLOUTS_A_POINT = 100, MOST_ROLLOUTS = 2500, COUNTED_ROLLOUTS = 40 };

enum { MOST_NODES = 40000, VISITS_TO_GROW = 3, PRIOR_VISITS = 4, RAVE_VISITS = 50 };
#define EXPLORATION 0.1

/* What a move is thought to bring before it is tried. Hope gets every move a trial. */
#define MOVE_PRIOR 0.9f
#define SACRIFICE_PRIOR 0.5f
#define PASS_PRIOR 0.3f

struct node {
    int point, first_child, child_count;
    float visits, reward;           /* for the colour that played the point */
    float rave_visits, rave_reward; /* the same, where it played the point at any later time */
};

struct arena {
    const struct board *board;
    int count, stake_count;
    int points[MAX_POINTS];
    int stakes[MAX_POINTS]; /* its stones */
    unsigned char includes[GRID_POINTS], is_near_stake[GRID_POINTS];
};

struct contest {
    int by_territory, first_colours;
    long moves_left;
    const struct deadline *deadline;
    struct rng rng;
    struct arena arena;
    struct rollout start, rollout;
    struct ownership ownership;
    int node_count;
    struct node nodes[MOST_NODES];
};

static void include(struct arena *arena, int point)
{
    if (!arena->includes[point])
        arena->points[arena->count++] = point;
    arena->includes[point] = 1;
}

static void mark_near(struct arena *arena, int point, int steps)
{
    int side;

    arena->is_near_stake[point] = 1;
    for (side = 0; side < 4 && steps > 0; side++)
        if (arena->board->colour[NEIGHBOUR(point, side)] == EMPTY)
            mark_near(arena, NEIGHBOUR(point, side), steps - 1);
}

/* A wall that is short of liberties may have to connect before it can approach. */
static void include_behind_walls(struct arena *arena)
{
    int liberties[SHORT_WALL + 1], side, count, i;

    for (i = arena->count; i-- > 0;)
        for (side = 0; side < 4; side++) {
            const int wall = NEIGHBOUR(arena->points[i], side);

            if (IS_STONE(arena->board, wall) &&
                (count = string_liberties(arena->board, wall, SHORT_WALL + 1, liberties)) <=
                    SHORT_WALL)
                while (count-- > 0) {
                    include(arena, liberties[count]);
                    arena->is_near_stake[liberties[count]] = 1;
                }
        }
}

static void lay_out_arena(struct arena *arena, const struct board *board,
                          const double hold[GRID_POINTS], int first)
{
    int i, side;

    memset(arena, 0, sizeof *arena);
    arena->board = board;
    include(arena, first);
    for (i = 0; i < arena->count; i++) {
        const int point = arena->points[i];

        if (IS_STONE(board, point)) {
            arena->stakes[arena->stake_count++] = point;
            mark_near(arena, point, hold[board->string[point]] > LIKELY_DEAD ? 2 : 1);
        }
        for (side = 0; side < 4; side++) {
            const int next = NEIGHBOUR(point, side);

            if (board->colour[next] == EMPTY ||
                (IS_STONE(board, next) && hold[board->string[next]] < SAFE))
                include(arena, next);
        }
    }
    include_behind_walls(arena);
}

static void add_child(struct contest *contest, struct node *parent, int point, float prior)
{
    struct node *const child = &contest->nodes[contest->node_count++];

    memset(child, 0, sizeof *child);
    child->point = point;
    child->rave_visits = PRIOR_VISITS;
    child->rave_reward = PRIOR_VISITS * prior;
    parent->child_count++;
}

static void grow(struct contest *contest, struct node *node)
{
    const struct board *const board = &contest->rollout.board;
    const int colour = contest->rollout.colour;
    int heads[4], i;

    node->first_child = contest->node_count;
    add_child(contest, node, PASS, PASS_PRIOR);
    for (i = 0; i < contest->arena.count; i++) {
        const int point = contest->arena.points[i];

        if (!contest->arena.is_near_stake[point] || board->colour[point] != EMPTY)
            continue;
        /* Unlike a rollout, the tree may fill an eye that joins strings: it may be a false one. */
        if (is_playable(board, colour, point))
            add_child(contest, node, point,
                      is_self_atari(board, colour, point) ? SACRIFICE_PRIOR : MOVE_PRIOR);
        else if (board_is_eye(board, colour, point) &&
                 strings_beside(board, point, colour, heads) > 1)
            add_child(contest, node, point, SACRIFICE_PRIOR);
    }
}

static struct node *choose(struct contest *contest, const struct node *parent)
{
    struct node *child = &contest->nodes[parent->first_child], *best = child;
    const float urge = (float)(EXPLORATION * sqrt(log(2 + parent->visits)));
    float best_value = -1;
    int i;

    for (i = 0; i < parent->child_count; i++, child++) {
        const float rave_weight = 1 / (1 / child->rave_visits + 1.f / RAVE_VISITS);
        const float value =
            (child->reward + rave_weight * child->rave_reward / child->rave_visits) /
                (child->visits + rave_weight) +
            urge / (float)sqrt(1 + child->visits);

        if (value > best_value) {
            best_value = value;
            best = child;
        }
    }
    return best;
}

/* Black's share of the stakes at the end of the rollout. */
static float black_share(const struct contest *contest)
{
    const struct board *const board = &contest->rollout.board;
    int halves = 0, i;

    for (i = 0; i < contest->arena.stake_count; i++) {
        const int point = contest->arena.stakes[i];
        const int reach =
            IS_STONE(board, point) ? board->colour[point] : COLOURS_AROUND(board, point);

        halves += !!(reach & BLACK) + !(reach & WHITE);
    }
    return (float)halves / (float)(2 * contest->arena.stake_count);
}

static void learn(struct contest *contest, struct node *const path[], int depth)
{
    const struct rollout *const rollout = &contest->rollout;
    const float share = black_share(contest);
    unsigned char first_player[GRID_POINTS] = {0};
    int move, i;

    path[0]->visits++;
    for (move = rollout->move_count - 1; move >= 0; move--) {
        const int colour = move % 2 ? OPPONENT(contest->start.colour) : contest->start.colour;
        const float reward = colour == BLACK ? share : 1 - share;

        if (rollout->moves[move] != PASS || move < depth)
            first_player[rollout->moves[move]] = (unsigned char)colour;
        if (move >= depth)
            continue;
        path[move + 1]->visits++;
        path[move + 1]->reward += reward;
        for (i = 0; i < path[move]->child_count; i++) {
            struct node *const child = &contest->nodes[path[move]->first_child + i];

            if (first_player[child->point] == colour) {
                child->rave_visits++;
                child->rave_reward += reward;
            }
        }
    }
}

static void try_one_line(struct contest *contest)
{
    enum { DEEPEST = 24 };
    struct rollout *const rollout = &contest->rollout;
    struct node *path[DEEPEST + 1];
    int depth = 0;

    *rollout = contest->start;
    for (path[0] = contest->nodes;
         depth < DEEPEST && rollout->passes < 2 && rollout->move_count < rollout->move_limit;
         depth++) {
        struct node *const node = path[depth];

        if (node->child_count == 0) {
            if ((depth > 0 && node->visits < VISITS_TO_GROW) ||
                contest->node_count + contest->arena.count >= MOST_NODES)
                break;
            grow(contest, node);
        }
        path[depth + 1] = choose(contest, node);
        rollout_play(rollout, path[depth + 1]->point);
    }
    finish_for_count(rollout, contest->by_territory, &contest->rng);
    learn(contest, path, depth);
    contest->moves_left -= rollout->move_count + COST_OF_START;
}

/* The rollouts that count are played on over the whole board, or every open point would look like
 * the liberty of a seki. */
static void search(struct contest *contest, int colour, int rollouts)
{
    struct rollout *const start = &contest->start;
    int kept = 0, i;

    rollout_start(start, contest->arena.board, colour, PASS);
    for (i = 0; i < start->listed; i++)
        if (contest->arena.includes[start->list[i]])
            start->list[kept++] = start->list[i];
    start->listed = kept;
    memset(contest->nodes, 0, sizeof *contest->nodes);
    contest->node_count = 1;
    for (i = 0; i < rollouts && !is_past(contest->deadline); i++) {
        try_one_line(contest);
        if (i >= rollouts - COUNTED_ROLLOUTS) {
            const struct board end = contest->rollout.board;

            rollout_start(&contest->rollout, &end, colour, PASS);
            finish_for_count(&contest->rollout, contest->by_territory, &contest->rng);
            add_ownership(&contest->ownership, &contest->rollout.board);
        }
    }
}

/* Small strings that nearly always die are not worth a search, nor is it to be trusted on them. */
static int is_worth_a_look(const struct board *board, const double hold[GRID_POINTS], int stone)
{
    return (1 + hold[board->string[stone]]) * string_size(board, stone) > 1;
}

/* A search that is itself unsure of a point has only half the say. */
static void revise(struct ownership *ownership, const struct ownership *found, int point)
{
    const long say = fabs(owner_of(found, point)) < CONVINCING ? 1 : 2;
    const long old = (2 - say) * found->rollouts, fresh = say * ownership->rollouts;
    const long whole = 2 * found->rollouts;

    ownership->black[point] = (old * ownership->black[point] + fresh * found->black[point]) / whole;
    ownership->white[point] = (old * ownership->white[point] + fresh * found->white[point]) / whole;
    ownership->in_seki[point] =
        (old * ownership->in_seki[point] + fresh * found->in_seki[point]) / whole;
}

static void hold_contest(struct contest *contest, struct ownership *ownership,
                         const double hold[GRID_POINTS])
{
    int rollouts = ROLLOUTS_A_POINT * contest->arena.count, i;
    const long affordable = contest->moves_left / 4 / (contest->arena.count + COST_OF_START);

    if (rollouts > MOST_ROLLOUTS)
        rollouts = MOST_ROLLOUTS;
    if (rollouts > affordable)
        rollouts = (int)affordable;
    if (rollouts < 3 * COUNTED_ROLLOUTS)
        return;
    memset(&contest->ownership, 0, sizeof contest->ownership);
    for (i = BLACK; i <= WHITE; i++)
        if (contest->first_colours & i)
            search(contest, i, rollouts);
    if (is_past(contest->deadline))
        return;
    for (i = 0; i < contest->arena.count; i++) {
        const int point = contest->arena.points[i];

        if (!IS_STONE(contest->arena.board, point) ||
            is_worth_a_look(contest->arena.board, hold, point))
            revise(ownership, &contest->ownership, point);
    }
}

/* The largest string in doubt that no contest has taken in, or NO_POINT. */
static int next_doubt(const struct board *board, const double hold[GRID_POINTS],
                      const unsigned char is_done[GRID_POINTS])
{
    int point, largest = NO_POINT, most = 1;

    FOR_EACH_POINT (board, point)
        if (IS_HEAD(board, point) && !is_done[point] && is_worth_a_look(board, hold, point) &&
            hold[point] < LIKELY_ALIVE && string_size(board, point) > most)
            most = string_size(board, largest = point);
    return largest;
}

void contest_doubts(struct ownership *ownership, const struct board *position, int by_territory,
                    int first_colours, const struct deadline *deadline)
{
    struct board joined = *position;
    const struct board *const board = &joined;
    struct contest *contest;
    double hold[GRID_POINTS]; /* by head stone */
    unsigned char is_done[GRID_POINTS] = {0};
    int point, i;

    join_killing_shapes(&joined);
    FOR_EACH_POINT (board, point)
        if (IS_HEAD(board, point))
            hold[point] = string_ownership(ownership, board, point);
    if (!next_doubt(board, hold, is_done))
        return;
    contest = allocate(1, sizeof *contest);
    contest->by_territory = by_territory;
    contest->first_colours = first_colours;
    contest->moves_left = MOVE_BUDGET * board->size;
    contest->deadline = deadline;
    rng_seed(&contest->rng, 1);
    while ((point = next_doubt(board, hold, is_done)) != NO_POINT && !is_past(deadline)) {
        lay_out_arena(&contest->arena, board, hold, point);
        hold_contest(contest, ownership, hold);
        for (i = 0; i < contest->arena.count; i++)
            is_done[contest->arena.points[i]] = 1;
    }
    free(contest);
}
