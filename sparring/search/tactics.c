#include "tactics.h"
#include "../analysis/liberties.h"

void suggest(struct suggestions *suggestions, int point)
{
    if (suggestions->count < MOST_SUGGESTIONS)
        suggestions->points[suggestions->count++] = point;
}

int is_playable(const struct board *board, int colour, int point)
{
    return (COLOURS_AROUND(board, point) & EMPTY) ||
           (brown_is_candidate(board, colour, point) && board_is_legal(board, colour, point));
}

/* How many stones of these strings lie beside a point. */
static unsigned long contacts(const struct board *board, const int heads[], int count, int point)
{
    const unsigned short *const string = board->string + point;
    int stones = 0;

    while (count-- > 0)
        stones += (string[NORTH] == heads[count]) + (string[WEST] == heads[count]) +
                  (string[EAST] == heads[count]) + (string[SOUTH] == heads[count]);
    return (unsigned long)stones;
}

int is_self_atari(const struct board *board, int colour, int point)
{
    unsigned long liberties = board->liberties[point] - LIBERTY(point), count;
    int heads[4], friends, side, mean, captures = 0;

    if (liberties >= 2 * ONE_LIBERTY)
        return 0;
    /* Add up the pseudo-liberties that the new string would have. */
    friends = strings_beside(board, point, colour, heads);
    for (side = 0; side < friends; side++)
        liberties += board->liberties[heads[side]];
    liberties -= contacts(board, heads, friends, point) * LIBERTY(point);
    count = liberties / ONE_LIBERTY;
    if (count > 4)
        return 0;
    for (side = 0; side < 4; side++) {
        const int enemy = NEIGHBOUR(point, side);

        if (board->colour[enemy] == OPPONENT(colour) && board_last_liberty(board, enemy) &&
            (count > 0 || friends == 0 || ++captures > 1 || board->next_stone[enemy] != enemy))
            return 0;
    }
    if (count == 0)
        return 1;
    mean = (int)((unsigned)(liberties % ONE_LIBERTY) / (unsigned)count);
    return board->colour[mean] == EMPTY && mean != point &&
           contacts(board, heads, friends, mean) + (distance(mean, point) == 1) == count;
}

int makes_killing_shape(const struct board *board, int colour, int point)
{
    enum { LARGEST = 6 };
    int stones[LARGEST], heads[4], count = 1, links = 0, most_links = 0, i, j;
    const int friends = strings_beside(board, point, colour, heads);

    stones[0] = point;
    for (i = 0; i < friends; i++) {
        int stone = heads[i];

        do {
            if (count == LARGEST)
                return 0;
            stones[count++] = stone;
        } while ((stone = board->next_stone[stone]) != heads[i]);
    }
    for (i = 0; i < count; i++) {
        int beside = 0;

        for (j = 0; j < count; j++)
            beside += distance(stones[i], stones[j]) == 1;
        links += beside;
        most_links = beside > most_links ? beside : most_links;
    }
    /* One stone touches all the others, or all but the far corner of a square. */
    return most_links + (links == 2 * count) >= count - 1;
}

/* The point that decides whether a small empty region is one eye or two. */
static int vital_point(const struct board *board, int start)
{
    enum { LARGEST = 5 };
    int region[LARGEST + 1], count = 1, best = NO_POINT, most = 0, border = 0, i, side;

    region[0] = start;
    for (i = 0; i < count; i++) {
        int beside = 0;

        for (side = 0; side < 4; side++) {
            const int point = NEIGHBOUR(region[i], side);

            border |= board->colour[point];
            if (board->colour[point] != EMPTY)
                continue;
            beside++;
            if ((count = add_distinct(region, count, point)) > LARGEST)
                return NO_POINT;
        }
        if ((border & BLACK) && (border & WHITE))
            return NO_POINT;
        if (beside > most) {
            most = beside;
            best = region[i];
        }
    }
    return count >= 3 && most >= (count == 3 ? 2 : 3) ? best : NO_POINT;
}

int vital_point_beside(const struct board *board, int stone)
{
    int side, vital = NO_POINT;

    for (side = 0; side < 4 && vital == NO_POINT; side++) {
        const int point = NEIGHBOUR(stone, side);

        if (board->colour[point] == EMPTY && EMPTY_NEIGHBOURS(board, point) < 3 &&
            !(COLOURS_AROUND(board, point) & OPPONENT(board->colour[stone])))
            vital = vital_point(board, point);
    }
    return vital;
}

/* Suggests capturing the enemy strings in atari beside a string. */
static void suggest_counter_captures(const struct board *board, int stone,
                                     struct suggestions *suggestions)
{
    const int enemy = OPPONENT(board->colour[stone]);
    int at = stone, side, liberty;

    do
        for (side = 0; side < 4; side++)
            if (board->colour[NEIGHBOUR(at, side)] == enemy &&
                (liberty = board_last_liberty(board, NEIGHBOUR(at, side))) != NO_POINT)
                suggest(suggestions, liberty);
    while ((at = board->next_stone[at]) != stone);
}

void suggest_rescues(const struct board *board, int stone, struct suggestions *suggestions)
{
    const int liberty = board_last_liberty(board, stone);

    suggest_counter_captures(board, stone, suggestions);
    if (!is_self_atari(board, board->colour[stone], liberty))
        suggest(suggestions, liberty);
}

/* Whether a string with two liberties would have more after extending to one of them. */
static int gains_liberties(const struct board *board, int stone, int point, int other_liberty)
{
    int heads[4], liberties[4];
    int gain = EMPTY_NEIGHBOURS(board, point) - (distance(point, other_liberty) == 1) - 1;
    int count = strings_beside(board, point, board->colour[stone], heads);

    while (gain <= 0 && count-- > 0)
        if (heads[count] != board->string[stone])
            gain += string_liberties(board, heads[count], 4, liberties) - 1;
    return gain > 0;
}

/* Writes the string's liberties and returns 1 if it has exactly two. */
static int has_two_liberties(const struct board *board, int stone, int liberties[3])
{
    /* Two liberties are seldom counted more than five times, so most strings need no walk. */
    return board->liberties[board->string[stone]] <
               (board->next_stone[stone] == stone ? 3 : 6) * ONE_LIBERTY &&
           string_liberties(board, stone, 3, liberties) == 2;
}

/* Plays out the ladder of a string in atari. The hunter always blocks the more open side. */
static int runs_into_capture(struct board *board, int stone)
{
    const int prey = board->colour[stone];
    struct suggestions captures;
    int liberties[3];

    captures.count = 0;
    for (;;) {
        suggest_counter_captures(board, stone, &captures);
        if (captures.count > 0)
            return 0;
        if (!board_try(board, prey, board_last_liberty(board, stone)) ||
            board_last_liberty(board, stone))
            return 1;
        if (!has_two_liberties(board, stone, liberties) ||
            !board_try(board, OPPONENT(prey),
                       liberties[EMPTY_NEIGHBOURS(board, liberties[1]) >
                                 EMPTY_NEIGHBOURS(board, liberties[0])]) ||
            !board_last_liberty(board, stone))
            return 0;
    }
}

int is_caught_in_ladder(const struct board *board, int stone)
{
    struct board copy = *board;

    return runs_into_capture(&copy, stone);
}

void suggest_ladders(const struct board *board, int stone, struct suggestions *suggestions)
{
    int liberties[3], i;

    if (has_two_liberties(board, stone, liberties))
        for (i = 0; i < 2; i++) {
            struct board after = *board;

            if (board_try(&after, OPPONENT(board->colour[stone]), liberties[i]) &&
                board_last_liberty(&after, stone) && runs_into_capture(&after, stone))
                suggest(suggestions, liberties[i]);
        }
}

void suggest_liberty_fight(const struct board *board, int colour, int stone,
                           struct suggestions *suggestions)
{
    int liberties[3], i;

    if (!has_two_liberties(board, stone, liberties))
        return;
    if (board->colour[stone] == colour)
        suggest_counter_captures(board, stone, suggestions);
    for (i = 0; i < 2; i++)
        if (gains_liberties(board, stone, liberties[i], liberties[1 - i]) &&
            !is_self_atari(board, colour, liberties[i]))
            suggest(suggestions, liberties[i]);
}
