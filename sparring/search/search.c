#include "search.h"
#include "../base/program.h"
#include "../rules/counting.h"
#include "priors.h"

#include <stdlib.h>
#include <string.h>

/* Rewards run from 0 to 1, for the colour that makes the node's move. */
struct node {
    float tries, reward;           /* with the prior's */
    float rave_tries, rave_reward; /* of this move made at any later time */
    float visits, wins;
    short point, child_count;
    struct node *children;
};

struct tree {
    struct node *nodes;
    size_t used, room;
    const struct good_shapes *shapes;
    double komi;
    struct rollout start;
    struct replies replies;
};

enum { DEEPEST = 200, PLAYOUTS_PER_CHECK = 32, VISITS_TO_EXPAND = 6 };

#define RAVE_BIAS                                                                                  \
    0.0005F               /* the larger, the sooner a move's own rollouts outweigh its RAVE ones   \
                           */
#define RAVE_FADING 0.6F  /* how much less the last move of a rollout counts than the first */
#define MARGIN_SHARE 0.02 /* of the reward, so that it plays sensibly when the result is sure */

/* Leaves the node a leaf if there is no room. `allowed` may be NULL. */
static void expand(struct tree *tree, struct node *node, const struct rollout *rollout,
                   const unsigned char *allowed)
{
    struct prior priors[MAX_POINTS + 1];
    int count, i;

    if (tree->room - tree->used <= MAX_POINTS)
        return;
    count = list_priors(rollout, tree->shapes, priors);
    node->children = tree->nodes + tree->used;
    for (i = 0; i < count; i++)
        if (!allowed || priors[i].point == PASS || allowed[priors[i].point]) {
            struct node *const child = &node->children[node->child_count++];
            const struct node blank = {0, 0, 0, 0, 0, 0, 0, 0, NULL};

            *child = blank;
            child->point = (short)priors[i].point;
            child->tries = (float)(priors[i].wins + priors[i].losses);
            child->reward = (float)priors[i].wins;
        }
    tree->used += (size_t)node->child_count;
}

/* The child with the best mean. Its own rollouts weigh more as its RAVE rollouts grow in number,
 * since those are many but biased (Gelly and Silver's schedule). */
static struct node *most_promising(const struct node *node)
{
    struct node *child, *best = node->children;
    float highest = -1;

    for (child = node->children; child < node->children + node->child_count; child++) {
        const float weight = 1 + child->rave_tries * RAVE_BIAS;
        const float mean = (child->rave_reward + weight * child->reward) /
                           (child->rave_tries + weight * child->tries);

        if (mean > highest) {
            highest = mean;
            best = child;
        }
    }
    return best;
}

/* Credits the child that was chosen as move `now` of a rollout of `length` moves, and as RAVE each
 * child whose point the same colour went on to play first. */
static void credit(struct node *parent, struct node *chosen, const short first_played[GRID_POINTS],
                   int now, int length, float win, float reward)
{
    const float fading = RAVE_FADING / (float)(length - now);
    struct node *child;

    chosen->tries++;
    chosen->reward += reward;
    chosen->visits++;
    chosen->wins += win;
    for (child = parent->children; child < parent->children + parent->child_count; child++) {
        const int later = first_played[child->point] - now;
        const float counts = (float)((later >= 0) & (later % 2 == 0)) * (1 - fading * (float)later);

        child->rave_tries += counts;
        child->rave_reward += counts * reward;
    }
}

/* path[i] is the node from which the rollout's move i was made. */
static void back_up(struct node *const path[], int depth, const struct rollout *rollout, float win,
                    float reward)
{
    short first_played[GRID_POINTS];
    int i;

    memset(first_played, -1, sizeof first_played);
    for (i = rollout->move_count - 1; i >= 0; i--) {
        first_played[rollout->moves[i]] = (short)(rollout->moves[i] == PASS ? -1 : i);
        if (i < depth)
            credit(path[i], path[i + 1], first_played, i, rollout->move_count,
                   i % 2 == 0 ? win : 1 - win, i % 2 == 0 ? reward : 1 - reward);
    }
}

static void simulate(struct tree *tree, struct rng *rng, struct ownership *ownership)
{
    const int area = tree->start.board.size * tree->start.board.size;
    struct rollout rollout = tree->start;
    struct node *path[DEEPEST + 1];
    int depth = 0;
    double lead, win, share;

    path[0] = tree->nodes;
    while (depth < DEEPEST && path[depth]->children && rollout.passes < 2 &&
           rollout.move_count < rollout.move_limit) {
        struct node *const node = most_promising(path[depth]);

        path[++depth] = node;
        rollout_play(&rollout, node->point);
        if (!node->children && node->visits >= VISITS_TO_EXPAND)
            expand(tree, node, &rollout, NULL);
    }
    rollout_finish(&rollout, tree->shapes, &tree->replies, rng);
    lead = (add_ownership(ownership, &rollout.board) - tree->komi) *
           (tree->start.colour == BLACK ? 1 : -1);
    win = lead > 0 ? 1 : lead < 0 ? 0 : 0.5;
    share = lead > area ? 1 : lead < -area ? 0 : 0.5 + lead / (2 * area);
    learn_replies(&tree->replies, rollout.moves, rollout.move_count, tree->start.colour,
                  lead > 0 ? tree->start.colour : OPPONENT(tree->start.colour));
    back_up(path, depth, &rollout, (float)win, (float)(win + MARGIN_SHARE * (share - win)));
}

/* The most visited child that has been visited less than `ceiling`, if that is not NULL. Among
 * equals the first comes first. */
static const struct node *next_most_visited(const struct node *node, const struct node *ceiling)
{
    const struct node *best = NULL;
    int i;

    for (i = 0; i < node->child_count; i++) {
        const struct node *const child = &node->children[i];

        if ((!ceiling || child->visits < ceiling->visits ||
             (child->visits == ceiling->visits && child > ceiling)) &&
            child->visits > (best ? best->visits : 0))
            best = child;
    }
    return best;
}

/* Whether the rest of the playouts would hardly change the move: the runner-up would need most of
 * them to catch up, or a quarter are done and the game is as good as over. */
static int is_decided(const struct node *root, long done, long remaining)
{
    const struct node *const first = next_most_visited(root, NULL), *const second =
                                                                        next_most_visited(root,
                                                                                          first);
    const float win_rate = first->wins / first->visits;

    return remaining == 0 || root->child_count == 1 ||
           first->visits - (second ? second->visits : 0) > 0.6F * (float)remaining ||
           (3 * done > remaining && (win_rate > 0.97F || win_rate < 0.02F));
}

static void report(const struct node *root, struct turn *turn)
{
    const struct node *child, *node;

    for (child = NULL; (child = next_most_visited(root, child)) != NULL;) {
        struct line *line;

        turn->score[child->point] = 100.0 * child->wins / child->visits;
        if (turn->line_count == MAX_LINES)
            continue;
        line = &turn->lines[turn->line_count++];
        line->visits = (long)child->visits;
        line->win_rate = child->wins / child->visits;
        line->length = 0;
        for (node = child; node && line->length < MAX_LINE_MOVES;
             node = next_most_visited(node, NULL))
            line->moves[line->length++] = node->point;
    }
}

/* How many more playouts the limits allow. For the clock, it goes by the pace so far. */
static long playouts_left(const struct search_limits *limits, clock_t search_start, long done)
{
    double ticks_left, at_this_pace;

    if (limits->time.wall_ticks == 0)
        return limits->playouts - done;
    ticks_left = limits->time.cpu_seconds * CLOCKS_PER_SEC - (double)(clock() - limits->cpu_start);
    if (ticks_left <= 0 || difftime(time(NULL), limits->wall_start) >= limits->time.wall_ticks)
        return 0;
    at_this_pace = ticks_left * (double)done / (double)(clock() - search_start + 1);
    return at_this_pace < (double)(limits->playouts - done) ? (long)at_this_pace
                                                            : limits->playouts - done;
}

long search(struct turn *turn, const struct search_limits *limits, const struct good_shapes *shapes,
            struct ownership *ownership)
{
    const struct node root = {0, 0, 0, 0, 0, 0, 0, 0, NULL};
    const clock_t start = clock();
    struct tree tree;
    long done;

    /* Pages that the tree never reaches are never touched. With less memory than asked, make do. */
    for (tree.room = limits->memory / sizeof root;
         (tree.nodes = malloc(tree.room * sizeof root)) == NULL; tree.room /= 2)
        if (tree.room < 4 * MAX_POINTS)
            give_up(EXIT_FAILED, "out of memory");
    tree.nodes[0] = root;
    tree.used = 1;
    memset(&tree.replies, 0, sizeof tree.replies);
    tree.shapes = shapes;
    tree.komi = komi_by_area(turn->game, &turn->conditions, turn->colour);
    rollout_start(&tree.start, turn->board, turn->colour, turn->last_move);
    expand(&tree, tree.nodes, &tree.start, turn->allowed);
    for (done = 1; done <= limits->playouts; done++) {
        simulate(&tree, turn->rng, ownership);
        if (done % PLAYOUTS_PER_CHECK == 0 &&
            is_decided(tree.nodes, done, playouts_left(limits, start, done)))
            break;
    }
    report(tree.nodes, turn);
    free(tree.nodes);
    return (long)tree.used;
}
