/* Ladders, nets and short races for liberties. */

#include "../board/contact.h"
#include "fights.h"

enum { MOST_LIBERTIES = MOST_LIBERTIES_READ(MAX_SLACK) };

/* Both sides want the liberty with the most room first. */
static void try_liberties(const struct board *board, const int liberties[], int count,
                          enum pace pace, struct tries *tries)
{
    int room, i;

    for (room = 3; room >= 0; room--)
        for (i = 0; i < count; i++)
            if (EMPTY_NEIGHBOURS(board, liberties[i]) == room)
                add_try(tries, liberties[i], pace);
}

/* The points one step beyond the liberties: nets for one side, jumps and eyes for the other. */
static void try_jumps(const struct board *board, const int liberties[], int count, enum pace pace,
                      struct tries *tries)
{
    int i, side;

    for (i = 0; i < count; i++)
        for (side = 0; side < 4; side++)
            if (board->colour[NEIGHBOUR(liberties[i], side)] == EMPTY)
                add_try(tries, NEIGHBOUR(liberties[i], side), pace);
}

void try_counterattacks(const struct board *board, int stone, int most, struct tries *tries)
{
    int enemies[MAX_POINTS], liberties[3];
    const int count = adjacent_enemies(board, stone, enemies);
    int i;

    for (i = 0; i < count; i++)
        if ((liberties[0] = board_last_liberty(board, enemies[i])) != NO_POINT)
            add_try(tries, liberties[0], FORCING);
    for (i = 0; i < count && most > 1; i++)
        if (string_liberties(board, enemies[i], 3, liberties) == 2)
            try_liberties(board, liberties, 2, FORCING, tries);
}

/* Saving an attacker from atari uses no slack, or any atari would break a net. */
static void try_rescues(const struct board *board, int stone, struct tries *tries)
{
    int attackers[MAX_POINTS];
    int count = adjacent_enemies(board, stone, attackers);

    while (count-- > 0) {
        const int liberty = board_last_liberty(board, attackers[count]);

        if (liberty != NO_POINT) {
            try_counterattacks(board, attackers[count], 1, tries);
            add_try(tries, liberty, FORCING);
        }
    }
}

static int examine(struct reader *reader, const struct fight *fight, int colour, int slack,
                   struct tries *tries)
{
    const struct board *const board = reader_board(reader);
    int liberties[MOST_LIBERTIES + 1];
    int count;

    if (board->colour[fight->stone] != fight->owner)
        return OPPONENT(fight->owner);
    count = string_liberties(board, fight->stone, MOST_LIBERTIES_READ(slack) + 1, liberties);
    if (count > MOST_LIBERTIES_READ(slack))
        return fight->owner;

    if (colour == fight->owner) {
        try_counterattacks(board, fight->stone, 1, tries);
        try_liberties(board, liberties, count, FORCING, tries);
        if (count > 1) {
            try_jumps(board, liberties, count, FORCING, tries);
            try_counterattacks(board, fight->stone, 2, tries);
            add_try(tries, PASS, FORCING);
        }
    } else if (count == 1 && board_is_legal(board, colour, liberties[0])) {
        add_try(tries, liberties[0], FORCING);
    } else {
        try_liberties(board, liberties, count, count > 2 ? QUIET : FORCING, tries);
        try_rescues(board, fight->stone, tries);
        if (count < MOST_LIBERTIES_READ(slack))
            try_jumps(board, liberties, count, QUIET, tries);
    }
    return UNSURE;
}

struct fight capture_fight(const struct board *board, int stone)
{
    struct fight fight = {CAPTURE_FIGHT, examine, 0, 0, 0, {0}};

    fight.owner = board->colour[stone];
    fight.stone = stone;
    return fight;
}
