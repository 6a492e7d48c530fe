/* The attacker plays ataris, and a few quiet moves. Unlike a fight for one string, this one spreads
 * to each live string that it touches, so it finds double ataris and cuts. */

#include "breach.h"
#include "../board/contact.h"

/* Limits on one question: the moves in a line, the attacker's quiet ones, and all the positions. */
enum { DEEPEST = 14, QUIET_MOVES = 1, MOST_NODES = 2000 };
enum { MOST_STAKES = 8, MOST_MOVES = 24, MOST_LIBERTIES = 5 };

struct siege {
    const struct endgame *start;
    int defender;
    long nodes_left;
};

/* A position in the line being read. */
struct line {
    struct board board;
    int depth, quiet_moves_left;
    int last_attack;
    int stake_count;
    int stakes[MOST_STAKES]; /* a live stone of each string that the attacker is after */
};

struct moves {
    int count;
    int points[MOST_MOVES + 1];
};

static void add_move(struct moves *moves, int point)
{
    if (moves->count < MOST_MOVES)
        moves->count = add_distinct(moves->points, moves->count, point);
}

/* Adds a string's liberties, the roomiest first, unless it has more than `most`. */
static void add_liberties(struct moves *moves, const struct board *board, int stone, int most)
{
    int liberties[MOST_LIBERTIES + 1], room, i;
    const int count = string_liberties(board, stone, most + 1, liberties);

    for (room = 3; room >= 0 && count <= most; room--)
        for (i = 0; i < count; i++)
            if (EMPTY_NEIGHBOURS(board, liberties[i]) == room)
                add_move(moves, liberties[i]);
}

/* Adds the liberties of the enemy strings beside a string that have at most `most`. */
static void add_counterattacks(struct moves *moves, const struct board *board, int stone, int most)
{
    int enemies[MAX_POINTS], liberties, i;
    const int count = adjacent_enemies(board, stone, enemies);

    for (liberties = 1; liberties <= most; liberties++)
        for (i = 0; i < count; i++)
            add_liberties(moves, board, enemies[i], liberties);
}

/* A stone of the string that was alive at the start, or NO_POINT. */
static int live_stone_in(const struct siege *siege, const struct board *board, int first)
{
    int stone = first;

    do
        if (siege->start->board.colour[stone] == board->colour[first] &&
            siege->start->status[stone] == ALIVE && !siege->start->is_expendable[stone])
            return stone;
    while ((stone = board->next_stone[stone]) != first);
    return NO_POINT;
}

static void add_stake(const struct siege *siege, struct line *line, int stone)
{
    const struct board *const board = &line->board;
    int i;

    if (board->colour[stone] != siege->defender || line->stake_count == MOST_STAKES)
        return;
    for (i = 0; i < line->stake_count; i++)
        if (board->string[line->stakes[i]] == board->string[stone])
            return;
    if ((stone = live_stone_in(siege, board, stone)) != NO_POINT)
        line->stakes[line->stake_count++] = stone;
}

/* Returns 0 for an illegal move. */
static int play(struct siege *siege, const struct line *line, int colour, int point,
                struct line *next)
{
    int enemies[MAX_POINTS], count, side;

    siege->nodes_left--;
    *next = *line;
    next->depth++;
    if (!board_try(&next->board, colour, point))
        return 0;
    if (colour == siege->defender)
        return 1;
    next->last_attack = point;
    for (side = 0; side < 4; side++)
        add_stake(siege, next, NEIGHBOUR(point, side));
    if (!live_stone_in(siege, &next->board, point))
        for (count = adjacent_enemies(&next->board, point, enemies); count-- > 0;)
            add_stake(siege, next, enemies[count]);
    return 1;
}

/* The stake with the fewest liberties, whose number it writes: 0 if it has been captured. */
static int weakest_stake(const struct siege *siege, const struct line *line, int *fewest)
{
    int weakest = line->stakes[0], i;

    *fewest = MOST_LIBERTIES;
    for (i = 0; i < line->stake_count; i++) {
        const int stone = line->stakes[i];
        const int liberties = line->board.colour[stone] == siege->defender
                                  ? count_liberties(&line->board, stone, MOST_LIBERTIES)
                                  : 0;

        if (liberties < *fewest) {
            *fewest = liberties;
            weakest = stone;
        }
    }
    return weakest;
}

static int attack(struct siege *siege, const struct line *line);

/* Whether the last move took one stone, and can be taken back with more. */
static int is_snapback(const struct line *line)
{
    const struct board *const board = &line->board;
    const int taken = board->last_removed;

    return board->next_stone[taken] == taken &&
           board->next_stone[line->last_attack] != line->last_attack &&
           board_last_liberty(board, line->last_attack);
}

/* Whether the defender, to move, can keep all the stakes. */
static int holds(struct siege *siege, const struct line *line)
{
    const struct board *const board = &line->board;
    struct moves moves;
    struct line next;
    int fewest, i;
    const int weakest = weakest_stake(siege, line, &fewest);

    if (fewest == 0)
        return is_snapback(line);
    moves.count = 0;
    if (fewest == 1) {
        add_counterattacks(&moves, board, weakest, 1);
        add_liberties(&moves, board, weakest, 1);
    } else {
        add_liberties(&moves, board, line->last_attack, 3);
        add_counterattacks(&moves, board, weakest, fewest);
        for (i = 0; i < line->stake_count; i++) {
            add_liberties(&moves, board, line->stakes[i], 3);
            add_counterattacks(&moves, board, line->stakes[i], 2);
        }
    }
    for (i = 0; i < moves.count; i++)
        if (play(siege, line, siege->defender, moves.points[i], &next) && !attack(siege, &next))
            return 1;
    if (fewest == 1)
        return 0;
    next = *line;
    board_play(&next.board, siege->defender, PASS);
    return !attack(siege, &next);
}

/* Returns a move that wins, or NO_POINT. */
static int attack(struct siege *siege, const struct line *line)
{
    const struct board *const board = &line->board;
    const int attacker = OPPONENT(siege->defender);
    struct moves moves;
    struct line next;
    int fewest, most, i;

    if (line->depth >= DEEPEST)
        return NO_POINT;
    moves.count = 0;
    for (most = 1; most <= 2 + line->quiet_moves_left; most++)
        for (i = 0; i < line->stake_count; i++)
            add_liberties(&moves, board, line->stakes[i], most);
    /* An attacker in atari may have to connect, or capture, first. */
    for (i = 0; i < line->stake_count && line->quiet_moves_left > 0; i++)
        if (count_liberties(board, line->stakes[i], 3) <= 2)
            add_counterattacks(&moves, board, line->stakes[i], 1);
    if (board->colour[line->last_attack] == attacker &&
        board_last_liberty(board, line->last_attack))
        add_counterattacks(&moves, board, line->last_attack, 1);
    for (i = 0; i < moves.count && siege->nodes_left > 0; i++) {
        if (!play(siege, line, attacker, moves.points[i], &next))
            continue;
        weakest_stake(siege, &next, &fewest);
        if (fewest > 1 && next.quiet_moves_left-- == 0)
            continue;
        if (!holds(siege, &next))
            return moves.points[i];
    }
    return NO_POINT;
}

int find_breach(const struct endgame *endgame, int stone)
{
    struct siege siege;
    struct line line;
    const long allowed =
        endgame->budget->positions < MOST_NODES ? endgame->budget->positions : MOST_NODES;
    const int liberties = count_liberties(&endgame->board, stone, MOST_LIBERTIES);
    int breach = NO_POINT;

    if (liberties > 2 + QUIET_MOVES || endgame->status[stone] != ALIVE ||
        endgame->is_expendable[stone] || is_past(endgame->budget->deadline))
        return NO_POINT;
    siege.start = endgame;
    siege.defender = endgame->board.colour[stone];
    siege.nodes_left = allowed;
    line.board = endgame->board;
    line.board.ko_point = line.last_attack = NO_POINT;
    line.depth = 0;
    line.stake_count = 1;
    line.stakes[0] = stone;
    for (line.quiet_moves_left = 0; line.quiet_moves_left <= QUIET_MOVES && !breach;
         line.quiet_moves_left++)
        breach = attack(&siege, &line);
    endgame->budget->positions -= allowed - siege.nodes_left;
    return breach;
}
