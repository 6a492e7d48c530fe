/* The points that are still open fall into fronts, which lie too far apart to affect each other.
 * Each front is searched on its own with either colour first, and the player to move plays in the
 * one where that makes the most difference. */

#include "finish.h"
#include "../base/hash.h"
#include "../base/program.h"
#include "../board/contact.h"
#include "exchange.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* In positions read: for the game, and for one look at a front. The last third of the game's is
 * kept for looking one move ahead. */
#define GAME_BUDGET(board) (1660L * (board)->size * (board)->size)
#define FRONT_BUDGET 30000L

/* A move that is not joined to its own stones stays off points that are the enemy's by more. */
#define ENEMY_GROUND 0.3

/* A stone that cannot be saved is dead after all if the rollouts lean against it by this much. */
#define LEANING 0.1

/* In steps from both colours' stones: a neutral point, a move to try, and the depth of a front. */
enum { NEUTRAL = 1, PLAYABLE = 2, IN_FRONT = 3 };

enum { DEEPEST = 12, TABLE_SIZE = 2048, MOST_FRONTS = 255 };
#define ENDLESS (INT_MAX / 2)

/* What a search to some depth found out about a position. */
struct bounds {
    unsigned long key;
    int depth, low, high, move;
};

/* What each colour gets by playing first in a front. */
struct front {
    int is_stale;
    int move[3], gain[3], is_sente[3];
};

struct finisher {
    const struct ownership *ownership;
    struct budget budget;
    long stop_at; /* the positions left when the search in hand must end */
    int front_count;
    unsigned char front_at[GRID_POINTS]; /* numbered from 1 */
    struct front fronts[MOST_FRONTS + 1];
    struct bounds table[TABLE_SIZE];
    int was_cut_short; /* some line ended before its front was played out */
};

static int is_open(const struct reach *reach, int point, int steps)
{
    return reach->steps[BLACK][point] <= steps && reach->steps[WHITE][point] <= steps;
}

/* Whether the string's safety may hang on who fills the neutral points beside it. */
static int is_short_of_room(const struct endgame *endgame, const struct reach *reach, int stone)
{
    enum { FEW = 2 };
    int liberties[MAX_POINTS], own = 0;
    int count = string_liberties(&endgame->board, stone, MAX_POINTS, liberties);

    while (count-- > 0)
        own += !is_open(reach, liberties[count], NEUTRAL);
    return own <= FEW;
}

/* Open points are on one front if they are neighbours, or liberties of one such string. */
static void spread_front(struct finisher *finisher, const struct endgame *endgame,
                         const struct reach *reach, int first)
{
    const struct board *const board = &endgame->board;
    int queue[MAX_POINTS], linked[MAX_POINTS], count = 0, found, i, side;

    finisher->front_at[queue[count++] = first] = (unsigned char)finisher->front_count;
    for (i = 0; i < count; i++)
        for (side = 0; side < 4; side++) {
            linked[0] = NEIGHBOUR(queue[i], side);
            found = 1;
            if (IS_STONE(board, linked[0]) && is_short_of_room(endgame, reach, linked[0]))
                found = string_liberties(board, linked[0], MAX_POINTS, linked);
            while (found-- > 0)
                if (is_open(reach, linked[found], IN_FRONT) && !finisher->front_at[linked[found]])
                    finisher->front_at[queue[count++] = linked[found]] =
                        (unsigned char)finisher->front_count;
        }
}

static void find_fronts(struct finisher *finisher, const struct endgame *endgame)
{
    struct reach reach;
    int point;

    endgame_lead(endgame, &reach);
    memset(finisher->front_at, 0, GRID_POINTS);
    memset(finisher->table, 0, sizeof finisher->table); /* its keys hold the old fronts' numbers */
    finisher->front_count = 0;
    FOR_EACH_POINT (&endgame->board, point)
        if (is_open(&reach, point, IN_FRONT) && !finisher->front_at[point] &&
            finisher->front_count < MOST_FRONTS) {
            finisher->fronts[++finisher->front_count].is_stale = 1;
            spread_front(finisher, endgame, &reach, point);
        }
}

static int is_seki_liberty(const struct endgame *endgame, int point)
{
    return colours_with_status(endgame, point, SEKI) == (BLACK | WHITE);
}

static int is_worth_trying(const struct finisher *finisher, const struct endgame *endgame,
                           const struct reach *reach, int colour, int point)
{
    return endgame->board.colour[point] == EMPTY && is_open(reach, point, PLAYABLE) &&
           !is_seki_liberty(endgame, point) &&
           (reach->steps[colour][point] == 1 ||
            SIGN_OF(colour) * owner_of(finisher->ownership, point) > -ENEMY_GROUND);
}

/* Moves that give a short string more liberties, or deny it them, come first. */
static int promise(const struct board *board, int point)
{
    enum { PLENTY = 7 };
    int sum = PLENTY * EMPTY_NEIGHBOURS(board, point), heads[4], colour, count;

    for (colour = BLACK; colour <= WHITE; colour++) {
        const int joined = count = strings_beside(board, point, colour, heads);
        int fewest = PLENTY;

        while (count-- > 0)
            fewest = count_liberties(board, heads[count], fewest);
        sum += (PLENTY - fewest) * (joined > 1 ? 4 : 1);
    }
    return sum;
}

static int list_moves(const struct finisher *finisher, const struct endgame *endgame,
                      const struct reach *reach, int front, int colour, int favourite,
                      int moves[MAX_POINTS])
{
    int promises[MAX_POINTS], count = 0, point, i;

    FOR_EACH_POINT (&endgame->board, point)
        if (finisher->front_at[point] == front &&
            is_worth_trying(finisher, endgame, reach, colour, point)) {
            const int value = point == favourite ? ENDLESS : promise(&endgame->board, point);

            for (i = count++; i > 0 && promises[i - 1] < value; i--) {
                moves[i] = moves[i - 1];
                promises[i] = promises[i - 1];
            }
            moves[i] = point;
            promises[i] = value;
        }
    return count;
}

/* The colour's lead after the best play in a front, by alpha-beta. Writes its move, or PASS. */
static int search(struct finisher *finisher, const struct endgame *endgame, int front, int colour,
                  int after_pass, int depth, int low, int high, int *best_move)
{
    const unsigned long key = hash_in(hash_in(endgame->key, front), 2UL * colour + after_pass);
    struct bounds *const known = &finisher->table[key % TABLE_SIZE];
    struct reach reach;
    int moves[MAX_POINTS + 1], count, i, value, reply, best = -ENDLESS, standing;
    const int was_cut_short = finisher->was_cut_short;

    *best_move = known->key == key ? known->move : PASS;
    if (known->key == key && known->depth >= depth &&
        (known->low >= high || known->high <= low || known->low == known->high)) {
        finisher->was_cut_short |= known->depth < DEEPEST;
        return known->low >= high ? known->low : known->high;
    }
    standing = SIGN_OF(colour) * endgame_lead(endgame, &reach);
    finisher->budget.positions -= COST_OF_LEAD;
    count = list_moves(finisher, endgame, &reach, front, colour, *best_move, moves);
    *best_move = PASS;
    if (depth == 0 || (depth > 1 && finisher->budget.positions < finisher->stop_at)) {
        finisher->was_cut_short |= count > 0;
        return standing;
    }
    finisher->was_cut_short = 0;
    moves[count++] = PASS;
    for (i = 0; i < count && best < high && !is_past(finisher->budget.deadline); i++) {
        struct endgame after = *endgame;
        const int is_pass = moves[i] == PASS, bar = best > low ? best : low;
        const int left =
            is_pass && best == -ENDLESS ? depth : depth - 1; /* a forced pass is free */
        const enum exchange kind = is_pass ? GOTE : play_exchange(&after, colour, moves[i]);

        if (kind == UNSOUND)
            continue;
        if (is_pass && after_pass)
            value = standing;
        else if (kind == SENTE)
            value = search(finisher, &after, front, colour, 0, left, bar, high, &reply);
        else
            value = -search(finisher, &after, front, OPPONENT(colour), is_pass, left, -high, -bar,
                            &reply);
        if (value > best) {
            best = value;
            *best_move = moves[i];
        }
    }
    if (finisher->budget.positions >= finisher->stop_at) {
        known->key = key;
        known->depth = finisher->was_cut_short ? depth : DEEPEST;
        known->low = best > low ? best : -ENDLESS;
        known->high = best < high ? best : ENDLESS;
        known->move = *best_move;
    }
    finisher->was_cut_short |= was_cut_short;
    return best;
}

/* Searches ever deeper, until the front is played out or its share of the budget is spent. */
static void study_front(struct finisher *finisher, const struct endgame *endgame, int number)
{
    struct front *const front = &finisher->fronts[number];
    struct reach reach;
    const int standing = endgame_lead(endgame, &reach);
    int depth, colour, moves[3], values[3];

    finisher->stop_at =
        finisher->budget.positions -
        (finisher->budget.positions > GAME_BUDGET(&endgame->board) / 3 ? FRONT_BUDGET : 0);
    finisher->was_cut_short = 1;
    for (depth = 1; depth <= DEEPEST && finisher->was_cut_short; depth++) {
        finisher->was_cut_short = 0;
        for (colour = BLACK; colour <= WHITE; colour++)
            values[colour] = search(finisher, endgame, number, colour, 0, depth, -ENDLESS, ENDLESS,
                                    &moves[colour]);
        if (depth > 1 && finisher->budget.positions < finisher->stop_at)
            break;
        for (colour = BLACK; colour <= WHITE; colour++) {
            front->move[colour] = moves[colour];
            front->gain[colour] = values[colour] - SIGN_OF(colour) * standing;
        }
    }
    for (colour = BLACK; colour <= WHITE; colour++) {
        struct endgame after = *endgame;

        front->is_sente[colour] = front->move[colour] != PASS &&
                                  play_exchange(&after, colour, front->move[colour]) == SENTE;
    }
    front->is_stale = 0;
}

/* Makes the colour's best move, and returns who moves next; or returns 0 for a pass. */
static int take_turn(struct finisher *finisher, struct endgame *endgame, int colour)
{
    enum { SENTE_BONUS = 3 * ONE_POINT };
    struct front *best = NULL;
    struct endgame after = *endgame;
    enum exchange kind;
    int number, most = -ENDLESS;

    for (number = 1; number <= finisher->front_count; number++) {
        struct front *const front = &finisher->fronts[number];
        int urgency;

        if (front->is_stale)
            study_front(finisher, endgame, number);
        if (is_past(finisher->budget.deadline))
            return 0;
        urgency = front->gain[BLACK] + front->gain[WHITE];
        if (urgency > 0 && front->is_sente[colour])
            urgency += SENTE_BONUS;
        if (urgency > 0 && front->is_sente[OPPONENT(colour)])
            urgency++;
        if (front->move[colour] != PASS && urgency > most) {
            most = urgency;
            best = front;
        }
    }
    if (!best)
        return 0;
    best->is_stale = 1;
    if ((kind = play_exchange(&after, colour, best->move[colour])) == UNSOUND)
        return colour;
    *endgame = after;
    return kind == SENTE ? colour : OPPONENT(colour);
}

/* Fills the neutral points that each side must prepare for, unless whoever fills would lose by it.
 */
static void fill_the_rest(struct finisher *finisher, struct endgame *endgame)
{
    struct reach reach, other;
    int point, colour, standing = endgame_lead(endgame, &reach);

    FOR_EACH_POINT (&endgame->board, point)
        if (endgame->board.colour[point] == EMPTY && is_open(&reach, point, NEUTRAL) &&
            !is_seki_liberty(endgame, point) && !is_past(finisher->budget.deadline)) {
            struct endgame best = *endgame;
            int most = -1;

            for (colour = BLACK; colour <= WHITE; colour++) {
                struct endgame after = *endgame;
                int gain;

                if (play_prepared(&after, colour, point) &&
                    (gain = SIGN_OF(colour) * (endgame_lead(&after, &other) - standing)) > most) {
                    most = gain;
                    best = after;
                }
            }
            *endgame = best;
            standing = endgame_lead(endgame, &reach);
        }
}

/* Mends what is weak before any border is played on, and returns who moves next. */
static int open_round(struct finisher *finisher, struct endgame *endgame, int to_move)
{
    const int has_moved = protect_everything(endgame, to_move);
    const int other_has_moved = protect_everything(endgame, OPPONENT(to_move));
    int point;

    FOR_EACH_POINT (&endgame->board, point)
        if (endgame->is_expendable[point] &&
            SIGN_OF(endgame->board.colour[point]) * owner_of(finisher->ownership, point) < -LEANING)
            endgame->status[point] = DEAD;
    find_fronts(finisher, endgame);
    return has_moved && !other_has_moved ? OPPONENT(to_move) : to_move;
}

void finish_game(struct endgame *endgame, const struct ownership *ownership, int to_move,
                 const struct deadline *deadline)
{
    struct finisher *const finisher = allocate(1, sizeof *finisher);
    int turns = endgame->board.size * endgame->board.size, passes, next;
    unsigned long before;

    finisher->ownership = ownership;
    finisher->budget.positions = GAME_BUDGET(&endgame->board);
    finisher->budget.deadline = deadline;
    endgame->budget = &finisher->budget;
    abandon_bait(endgame);
    /* A move on one front can open up another after all, so rounds go on until one is idle. */
    do {
        before = endgame->key;
        to_move = open_round(finisher, endgame, to_move);
        for (passes = 0; passes < 2 && turns-- > 0;) {
            next = take_turn(finisher, endgame, to_move);
            passes = next ? 0 : passes + 1;
            to_move = next ? next : OPPONENT(to_move);
        }
        if (endgame->key == before)
            fill_the_rest(finisher, endgame);
    } while (endgame->key != before && turns > 0 && !is_past(deadline));
    free(finisher);
}
