#include "exchange.h"
#include "../board/contact.h"
#include "../board/outcome.h"
#include "breach.h"

/* One move can force no more answers than this. */
enum { MOST_PROTECTIONS = 3 };

/* A string with this many liberties takes no part in a fight next door. */
enum { SAFE_LIBERTIES = 4 };

/* A string, and the move that would begin its capture. */
struct weakness {
    int stone, breach;
};

/* Protection must not rest on bringing the dead to life. */
static int add_plainly(struct endgame *endgame, int colour, int point)
{
    return !(colours_with_status(endgame, point, DEAD) & colour) &&
           endgame_add(endgame, colour, point);
}

/* Lists the strings that a move here may have weakened: those close by, and the enemies of such as
 * are short of liberties. Returns their number. */
static int list_strings_near(const struct board *board, int centre, int heads[MAX_POINTS + 1])
{
    int enemies[MAX_POINTS], count = 0, close, side, turn, i;

    for (side = 0; side < 4; side++) {
        const int beside = NEIGHBOUR(centre, side);

        if (IS_STONE(board, beside))
            count = add_distinct(heads, count, board->string[beside]);
        for (turn = 0; turn < 4 && board->colour[beside] != EDGE; turn++)
            if (IS_STONE(board, NEIGHBOUR(beside, turn)))
                count = add_distinct(heads, count, board->string[NEIGHBOUR(beside, turn)]);
    }
    for (close = count; close-- > 0;)
        if (count_liberties(board, heads[close], SAFE_LIBERTIES) < SAFE_LIBERTIES)
            for (i = adjacent_enemies(board, heads[close], enemies); i-- > 0;)
                count = add_distinct(heads, count, enemies[i]);
    return count;
}

static int is_weak(const struct endgame *endgame, int stone, struct weakness *weakness)
{
    weakness->stone = stone;
    weakness->breach = find_breach(endgame, stone);
    return weakness->breach != NO_POINT;
}

static int find_weakness_near(const struct endgame *endgame, int colour, int centre,
                              struct weakness *weakness)
{
    int heads[MAX_POINTS + 1], i;
    const int count = list_strings_near(&endgame->board, centre, heads);

    for (i = 0; i < count; i++)
        if (endgame->board.colour[heads[i]] == colour && is_weak(endgame, heads[i], weakness))
            return 1;
    return 0;
}

/* The points that might mend a weakness: the liberties of the strings around it. */
static int list_protections(const struct board *board, const struct weakness *weakness,
                            int points[MAX_POINTS + 1])
{
    int heads[MAX_POINTS + 1], liberties[SAFE_LIBERTIES + 1], count = 0, found, point;
    int strings = list_strings_near(board, weakness->breach, heads);

    for (strings = add_distinct(heads, strings, board->string[weakness->stone]); strings-- > 0;)
        if ((found = string_liberties(board, heads[strings], SAFE_LIBERTIES + 1, liberties)) <=
            SAFE_LIBERTIES)
            while (found-- > 0)
                count = add_distinct(points, count, liberties[found]);
    FOR_EACH_POINT (board, point)
        if (board->colour[point] == EMPTY && distance(point, weakness->breach) <= 2)
            count = add_distinct(points, count, point);
    return count;
}

/* What a protection leaves to be done nearby: a whole move if there is another weakness, and a
 * trifle if there may be one when the enemy has filled the neutral points. It spoils the endgame.
 */
static int cost_to_come(struct endgame *endgame, const struct reach *reach, int colour, int centre)
{
    struct weakness weakness;
    int point;

    if (find_weakness_near(endgame, colour, centre, &weakness))
        return ONE_POINT + 2;
    FOR_EACH_POINT (&endgame->board, point)
        if (reach->steps[BLACK][point] == 1 && reach->steps[WHITE][point] == 1 &&
            endgame->board.colour[point] == EMPTY &&
            !is_self_atari(&endgame->board, OPPONENT(colour), point) &&
            !endgame_add(endgame, OPPONENT(colour), point))
            return 1;
    return find_weakness_near(endgame, colour, centre, &weakness);
}

/* Makes the cheapest move that mends a weakness, or returns 0. */
static int protect(struct endgame *endgame, const struct weakness *weakness)
{
    const int colour = endgame->board.colour[weakness->stone];
    int points[MAX_POINTS + 1], best = NO_POINT, best_worth = 0, i;
    const int count = list_protections(&endgame->board, weakness, points);

    for (i = 0; i < count && !is_past(endgame->budget->deadline); i++) {
        struct endgame after = *endgame;
        struct reach reach;
        int worth;

        if (!add_plainly(&after, colour, points[i]))
            continue;
        worth = SIGN_OF(colour) * endgame_lead(&after, &reach);
        endgame->budget->positions -= COST_OF_LEAD;
        if ((best != NO_POINT && worth <= best_worth) || find_breach(&after, weakness->stone) ||
            find_breach(&after, points[i]))
            continue;
        worth -= cost_to_come(&after, &reach, colour, weakness->breach);
        if (best == NO_POINT || worth > best_worth) {
            best = points[i];
            best_worth = worth;
        }
    }
    return best != NO_POINT && endgame_add(endgame, colour, best);
}

/* The same with two moves, the first on the enemy's key point or on a liberty. */
static int protect_twice(struct endgame *endgame, const struct weakness *weakness)
{
    const int colour = endgame->board.colour[weakness->stone];
    int firsts[1 + SAFE_LIBERTIES], i;
    const int count =
        1 + string_liberties(&endgame->board, weakness->stone, SAFE_LIBERTIES, firsts + 1);

    firsts[0] = weakness->breach;
    for (i = 0; i < count; i++) {
        struct endgame after = *endgame;
        struct weakness second;

        if ((i == 0 || firsts[i] != firsts[0]) && add_plainly(&after, colour, firsts[i]) &&
            is_weak(&after, weakness->stone, &second) && protect(&after, &second)) {
            *endgame = after;
            return 1;
        }
    }
    return 0;
}

static void abandon(struct endgame *endgame, int first)
{
    int stone = first;

    do
        endgame->is_expendable[stone] = 1;
    while ((stone = endgame->board.next_stone[stone]) != first);
}

static int touches_standing_enemy(const struct endgame *endgame, int stone)
{
    int enemies[MAX_POINTS];
    int count = adjacent_enemies(&endgame->board, stone, enemies);

    while (count-- > 0)
        if (endgame->status[enemies[count]] != DEAD)
            return 1;
    return 0;
}

void abandon_bait(struct endgame *endgame)
{
    int point;

    FOR_EACH_POINT (&endgame->board, point)
        if (IS_HEAD(&endgame->board, point) && !touches_standing_enemy(endgame, point) &&
            find_breach(endgame, point))
            abandon(endgame, point);
}

int protect_everything(struct endgame *endgame, int colour)
{
    struct weakness weakness;
    const unsigned long start = endgame->key;
    unsigned long before;
    int point, unsaved;

    /* Mending one weakness may be the first step in mending another. */
    do {
        before = endgame->key;
        unsaved = NO_POINT;
        FOR_EACH_POINT (&endgame->board, point)
            if (endgame->board.colour[point] == colour && IS_HEAD(&endgame->board, point) &&
                is_weak(endgame, point, &weakness) && !protect(endgame, &weakness) &&
                !protect_twice(endgame, &weakness))
                unsaved = point;
        if (is_past(endgame->budget->deadline))
            break;
        if (unsaved != NO_POINT && endgame->key == before)
            abandon(endgame, unsaved);
    } while (unsaved != NO_POINT);
    return endgame->key != start;
}

enum exchange play_exchange(struct endgame *endgame, int colour, int point)
{
    struct weakness weakness;
    int answers = 0;

    if (is_self_atari(&endgame->board, colour, point) || !endgame_add(endgame, colour, point) ||
        find_weakness_near(endgame, colour, point, &weakness))
        return UNSOUND;
    while (find_weakness_near(endgame, OPPONENT(colour), point, &weakness))
        if (++answers > MOST_PROTECTIONS || !protect(endgame, &weakness))
            return UNSOUND;
    if (answers > 0 && find_weakness_near(endgame, colour, point, &weakness))
        return protect(endgame, &weakness) ? GOTE : UNSOUND;
    return answers > 0 ? SENTE : GOTE;
}

int play_prepared(struct endgame *endgame, int colour, int point)
{
    struct weakness weakness;
    int side, moves = 0;

    if (!add_plainly(endgame, colour, point))
        return 0;
    for (side = 0; side < 2; side++, colour = OPPONENT(colour))
        while (find_weakness_near(endgame, colour, point, &weakness))
            if (++moves > MOST_PROTECTIONS + 1 ||
                (!protect(endgame, &weakness) && !protect_twice(endgame, &weakness)))
                return 0;
    return 1;
}
