/* The game of Go and Brown's move. Nothing here reads or writes a stream. */

#include "brown.h"

#include <string.h>

const int side_steps[4] = {NORTH, WEST, EAST, SOUTH};

/* ---- The generator: r[i] = r[i-3] + r[i-31] in 32 bits ---- */

#define LOW_32_BITS 0xFFFFFFFFUL

/* 16807 * x modulo 2^31 - 1, by Schrage's method, which stays within a 32-bit long. */
static long next_seed_word(long x)
{
    const long product = 16807 * (x % 127773L) - 2836 * (x / 127773L);

    return product < 0 ? product + 2147483647L : product;
}

void rng_seed(struct rng *rng, unsigned long seed)
{
    const unsigned long first = seed == 0 ? 1 : seed;
    /* glibc reads a seed of 2^31 or more as seed - 2^32, and 2^32 is 2 modulo 2^31 - 1. */
    long word = (long)((first > 2147483647UL ? first - 2 : first) % 2147483647UL);
    int i;

    rng->word[0] = first;
    for (i = 1; i < RNG_WORDS; i++) {
        word = next_seed_word(word);
        rng->word[i] = (unsigned long)word;
    }
    rng->oldest = 3;
    for (i = 0; i < 10 * RNG_WORDS; i++)
        rng_next(rng);
}

unsigned long rng_next(struct rng *rng)
{
    const int oldest = rng->oldest;
    const int third_newest = oldest >= 3 ? oldest - 3 : oldest + RNG_WORDS - 3;

    rng->word[oldest] = (rng->word[oldest] + rng->word[third_newest]) & LOW_32_BITS;
    rng->oldest = oldest + 1 < RNG_WORDS ? oldest + 1 : 0;
    return rng->word[oldest] >> 1;
}

/* ---- Strings and liberties ----
 *
 * A mispredicted branch costs as much as a hundred instructions, so the four neighbours are spelt
 * out and updated without asking what they are. To allow that, the edge is one string that never
 * runs short of liberties, and each empty point is a string that counts itself as one. */

#define LIBERTIES(board, point) ((board)->liberties[(board)->string[point]])

#define MIN(one, other) ((one) < (other) ? (one) : (other))
#define MAX(one, other) ((one) > (other) ? (one) : (other))

static unsigned least(unsigned north, unsigned west, unsigned east, unsigned south)
{
    return MIN(MIN(north, west), MIN(east, south));
}

static unsigned greatest(unsigned north, unsigned west, unsigned east, unsigned south)
{
    return MAX(MAX(north, west), MAX(east, south));
}

/* Gives an empty point to the strings around it as a liberty. */
static void give_liberty(struct board *board, int point)
{
    const unsigned short *const string = board->string + point;

    board->liberties[string[NORTH]] += LIBERTY(point);
    board->liberties[string[WEST]] += LIBERTY(point);
    board->liberties[string[EAST]] += LIBERTY(point);
    board->liberties[string[SOUTH]] += LIBERTY(point);
}

/* Takes it from them, and returns whether that leaves one of them without any. */
static int take_liberty(struct board *board, int point)
{
    const unsigned short *const string = board->string + point;
    const unsigned long north = board->liberties[string[NORTH]] -= LIBERTY(point);
    const unsigned long west = board->liberties[string[WEST]] -= LIBERTY(point);
    const unsigned long east = board->liberties[string[EAST]] -= LIBERTY(point);
    const unsigned long south = board->liberties[string[SOUTH]] -= LIBERTY(point);

    return MIN(MIN(north, west), MIN(east, south)) == 0;
}

/* Whether an empty point is the only liberty of the string with this head. */
static int hangs_on(const struct board *board, int head, int point)
{
    const unsigned short *const string = board->string + point;
    const unsigned contacts = (unsigned)((string[NORTH] == head) + (string[WEST] == head) +
                                         (string[EAST] == head) + (string[SOUTH] == head));

    return board->liberties[head] == contacts * LIBERTY(point);
}

int board_last_liberty(const struct board *board, int stone)
{
    const int head = board->string[stone];
    const unsigned long liberties = board->liberties[head];
    const unsigned count = (unsigned)(liberties / ONE_LIBERTY);
    int mean;

    if (count < 1 || count > 4)
        return NO_POINT;
    /* A single liberty, however often it is counted, is the mean. */
    mean = (int)((unsigned)(liberties % ONE_LIBERTY) / count);
    return board->colour[mean] == EMPTY && hangs_on(board, head, mean) ? mean : NO_POINT;
}

static void join_rings(struct board *board, unsigned one, unsigned other)
{
    const unsigned short after_one = board->next_stone[one];

    board->next_stone[one] = board->next_stone[other];
    board->next_stone[other] = after_one;
}

static void merge_strings(struct board *board, unsigned one, unsigned other)
{
    /* The string with more liberties is likely the longer, so it keeps its head. */
    const unsigned head = board->liberties[one] > board->liberties[other] ? one : other;
    const unsigned absorbed = one + other - head;
    unsigned stone = absorbed;

    do
        board->string[stone] = (unsigned short)head;
    while ((stone = board->next_stone[stone]) != absorbed);
    board->liberties[head] += board->liberties[absorbed];
    join_rings(board, head, absorbed);
}

static void make_empty(struct board *board, int point)
{
    board->colour[point] = EMPTY;
    board->string[point] = (unsigned short)point;
    board->liberties[point] = LIBERTY(point);
}

static void remove_string(struct board *board, int first)
{
    long *const prisoners = &board->prisoners[board->colour[first]];
    int stone = first;

    do {
        make_empty(board, stone);
        ++*prisoners;
    } while ((stone = board->next_stone[stone]) != first);
    do
        give_liberty(board, stone);
    while ((stone = board->next_stone[stone]) != first);

    if (board->last_removed != NO_POINT)
        join_rings(board, (unsigned)board->last_removed, (unsigned)first);
    board->last_removed = first;
}

/* ---- Moves ---- */

void board_clear(struct board *board, int size)
{
    int row, point;

    memset(board, 0, sizeof *board);
    board->size = size;
    board->liberties[NO_POINT] = 8 * ONE_LIBERTY;
    for (row = 1; row <= size; row++)
        for (point = POINT(1, row); point <= POINT(size, row); point++)
            make_empty(board, point);
    for (row = 1; row <= size; row++)
        for (point = POINT(1, row); point <= POINT(size, row); point++)
            give_liberty(board, point);
}

int board_is_empty(const struct board *board)
{
    int point;

    for (point = 0; point < GRID_POINTS; point++)
        if (IS_STONE(board, point))
            return 0;
    return 1;
}

int board_is_legal(const struct board *board, int colour, int point)
{
    return point == PASS || (board->colour[point] == EMPTY &&
                             !(point == board->ko_point && colour == board->ko_colour));
}

/* These look around a point through `at` and `string`, which point to its colour and its head.
 * They are macros because C89 cannot ask for inlining. */
#define IS_FRIEND(step) (at[step] == colour)
#define IS_SMOTHERED(step) (board->liberties[string[step]] == 0)
#define SIDES(test) (test(NORTH) + 2 * test(WEST) + 4 * test(EAST) + 8 * test(SOUTH))

/* The highest and the lowest head among the friends, or NO_POINT. Less one, it wraps round. */
#define FRIEND(step) (string[step] & -(unsigned)IS_FRIEND(step))
#define HIGHEST_FRIEND greatest(FRIEND(NORTH), FRIEND(WEST), FRIEND(EAST), FRIEND(SOUTH))
#define LOWEST_FRIEND                                                                              \
    (least(FRIEND(NORTH) - 1, FRIEND(WEST) - 1, FRIEND(EAST) - 1, FRIEND(SOUTH) - 1) + 1)

/* Merges two strings beside a new stone, and then any others of its colour. */
static void connect(struct board *board, int colour, int point, unsigned one, unsigned other)
{
    const unsigned char *const at = board->colour + point;
    const unsigned short *const string = board->string + point;

    do
        merge_strings(board, one, other);
    while ((one = HIGHEST_FRIEND) != (other = LOWEST_FRIEND));
}

/* Removes the smothered strings on a set of SIDES. */
static void capture(struct board *board, int stone, int sides)
{
    static const int first_side[16] = {0, 0, 1, 0, 2, 0, 1, 0, 3, 0, 1, 0, 2, 0, 1, 0};

    for (; sides != 0; sides &= sides - 1)
        if (LIBERTIES(board, NEIGHBOUR(stone, first_side[sides])) == 0)
            remove_string(board, NEIGHBOUR(stone, first_side[sides]));

    /* A ko: one stone taken by one stone, which has that point for its only liberty. */
    if ((board->next_stone[board->last_removed] == board->last_removed) &
        (board->next_stone[stone] == stone) &
        (LIBERTIES(board, stone) == LIBERTY(board->last_removed))) {
        board->ko_point = board->last_removed;
        board->ko_colour = OPPONENT(board->colour[stone]);
    }
}

enum placing { SET_UP, PLAY, TRY };

/* Puts a stone on an empty point. Returns 0, with nothing changed, if it refuses a TRY. */
static int place(struct board *board, int colour, int point, enum placing how)
{
    const unsigned char *const at = board->colour + point;
    const unsigned short *const string = board->string + point;
    const unsigned highest = HIGHEST_FRIEND, lowest = LOWEST_FRIEND;
    /* It joins a friend or, with none, heads a string of its own. */
    const unsigned head = highest | ((unsigned)point & -(unsigned)(highest == NO_POINT));
    const unsigned long own_liberties = board->liberties[point] - LIBERTY(point);
    int victims = 0;

    /* Only a smothered neighbour or a wall of enemies can make a capture, a ko or a suicide. */
    if (take_liberty(board, point) | ((own_liberties | highest) == 0)) {
        const int friends = SIDES(IS_FRIEND);
        const int smothered = SIDES(IS_SMOTHERED);
        const int suicide = (own_liberties | (unsigned)(friends ^ smothered)) == 0;
        const int ko = (point == board->ko_point) & (colour == board->ko_colour);

        if (how == TRY && (suicide | ko)) {
            give_liberty(board, point);
            return 0;
        }
        victims = how == SET_UP ? 0 : smothered & ~friends;
    }
    board->ko_point = board->last_removed = NO_POINT;
    board->liberties[point] = 0;
    board->liberties[head] += own_liberties;
    board->string[point] = (unsigned short)head;
    board->next_stone[point] = (unsigned short)point;
    join_rings(board, head, (unsigned)point);
    board->colour[point] = (unsigned char)colour;
    if (lowest != highest)
        connect(board, colour, point, highest, lowest);
    if (victims)
        capture(board, point, victims);
    return 1;
}

void board_play(struct board *board, int colour, int point)
{
    if (point == PASS) {
        board->ko_point = board->last_removed = NO_POINT;
        return;
    }
    place(board, colour, point, PLAY);
    if (LIBERTIES(board, point) == 0)
        remove_string(board, point);
}

int board_try(struct board *board, int colour, int point)
{
    return place(board, colour, point, TRY);
}

void board_add_stone(struct board *board, int colour, int point)
{
    place(board, colour, point, SET_UP);
}

int fixed_handicap_points(int size, long stones, int points[MAX_FIXED_HANDICAP])
{
    /* Corners, then sides, as the line (near, middle or far) of a column and of a row. */
    static const int lines[8][2] = {{0, 2}, {2, 0}, {0, 0}, {2, 2}, {0, 1}, {2, 1}, {1, 2}, {1, 0}};
    const int most = size < 7 ? 0 : size == 7 || size % 2 == 0 ? 4 : MAX_FIXED_HANDICAP;
    int line[3], i;

    if (stones < 2 || stones > most)
        return 0;
    line[0] = size < 13 ? 3 : 4;
    line[1] = (size + 1) / 2;
    line[2] = size + 1 - line[0];
    for (i = 0; i < stones && i < 8; i++)
        points[i] = POINT(line[lines[i][0]], line[lines[i][1]]);
    if (stones >= 5 && stones % 2 == 1)
        points[stones - 1] = POINT(line[1], line[1]);
    return 1;
}

/* ---- Brown's move ---- */

enum { BOTH = BLACK | WHITE, BESIDE_ATARI = 4 };

static int opponents(int colours)
{
    return (colours & BLACK) * WHITE | (colours & WHITE) / WHITE;
}

/* The colours that have this empty point as a candidate, and BESIDE_ATARI if it is enclosed and
 * the last liberty of a string. */
static int appraise(const struct board *board, int point)
{
    int safe = 0, in_atari = 0; /* the colours of the neighbours of each kind */
    int side;

    if (COLOURS_AROUND(board, point) & EMPTY)
        return BOTH;
    for (side = 0; side < 4; side++) {
        const int neighbour = NEIGHBOUR(point, side);
        const int hangs = hangs_on(board, board->string[neighbour], point);

        in_atari |= board->colour[neighbour] * hangs;
        safe |= board->colour[neighbour] * !hangs;
    }
    /* A colour captures. Or it connects to a safe string, where its opponent could do so too or
     * capture: the point is suicide for neither. */
    return opponents(in_atari) | (safe & (opponents(safe) | in_atari)) | BESIDE_ATARI * !!in_atari;
}

int brown_is_candidate(const struct board *board, int colour, int point)
{
    return (appraise(board, point) & colour) != 0;
}

static void refresh(struct candidates *candidates, const struct board *board, int point)
{
    const int before = candidates->colours[point];
    const int now = board->colour[point] == EMPTY ? appraise(board, point) : 0;

    candidates->colours[point] = (unsigned char)(now & BOTH);
    candidates->beside_atari[point] = now >= BESIDE_ATARI;
    candidates->in_row[BLACK][ROW(point)] += (now & BLACK) - (before & BLACK);
    candidates->in_row[WHITE][ROW(point)] += ((now & WHITE) - (before & WHITE)) / WHITE;
}

static void find_candidates(struct candidates *candidates, const struct board *board)
{
    int point;

    memset(candidates, 0, sizeof *candidates);
    for (point = POINT(1, 1); point <= POINT(board->size, board->size); point++)
        if (board->colour[point] == EMPTY)
            refresh(candidates, board, point);
}

/* Refreshes an empty point that has lost its last empty neighbour, or a string's last liberty. */
static void refresh_if_tight(struct candidates *candidates, const struct board *board, int point)
{
    const int tight = IS_STONE(board, point) ? board_last_liberty(board, point) : point;

    if (board->liberties[tight] == LIBERTY(tight))
        refresh(candidates, board, tight);
}

/* A stone changes only its neighbours, the points that it empties, and the last liberties of the
 * strings that it puts in atari or, by a capture, lets out. */
static void follow_move(struct candidates *candidates, const struct board *board, int move)
{
    const unsigned char *const flags = candidates->beside_atari, *flag;
    int side, point = board->last_removed;

    refresh(candidates, board, move);
    refresh_if_tight(candidates, board, move);
    for (side = 0; side < 4; side++)
        refresh_if_tight(candidates, board, NEIGHBOUR(move, side));
    if (point == NO_POINT)
        return;
    for (flag = flags; (flag = memchr(flag, 1, GRID_POINTS - (size_t)(flag - flags))); flag++)
        refresh(candidates, board, (int)(flag - flags));
    do
        refresh(candidates, board, point);
    while ((point = board->next_stone[point]) != board->last_removed);
}

static int count_candidates(const struct candidates *candidates, int colour)
{
    int row, count = 0;

    for (row = 0; row < STRIDE; row++)
        count += candidates->in_row[colour][row];
    return count;
}

/* The candidate that has `skip` others before it in reading order. Going on to the end of the
 * board is quicker than a loop whose exit cannot be predicted. */
static int nth_candidate(const struct candidates *candidates, int size, int colour, int skip)
{
    int i, row = 1, column = 1, seen = 0, above = 0;

    for (i = 1; i < size; i++) {
        seen += candidates->in_row[colour][i];
        row += seen <= skip;
        above = seen <= skip ? seen : above;
    }
    for (i = 1, seen = above; i < size; i++) {
        seen += (candidates->colours[POINT(i, row)] & colour) != 0;
        column += seen <= skip;
    }
    return POINT(column, row);
}

static int draw_candidate(const struct candidates *candidates, const struct board *board,
                          int colour, struct rng *rng)
{
    /* A ko recapture is always among the candidates, since it captures. */
    const int has_ban = board->ko_point != NO_POINT && colour == board->ko_colour;
    const int count = count_candidates(candidates, colour) - has_ban;
    int skip, point;

    if (count == 0)
        return PASS;
    skip = (int)(rng_next(rng) % (unsigned long)count);
    point = nth_candidate(candidates, board->size, colour, skip);
    if (has_ban && point >= board->ko_point)
        point = nth_candidate(candidates, board->size, colour, skip + 1);
    return point;
}

int brown_move(const struct board *board, int colour, struct rng *rng)
{
    struct candidates candidates;

    find_candidates(&candidates, board);
    return draw_candidate(&candidates, board, colour, rng);
}

int game_brown_move(const struct game *game, int colour, struct rng *rng)
{
    return draw_candidate(&game->candidates, &game->board, colour, rng);
}

/* ---- Scoring ---- */

void board_judge(const struct board *board, unsigned char status[GRID_POINTS])
{
    struct candidates candidates;
    int point, played_out;

    find_candidates(&candidates, board);
    played_out = !count_candidates(&candidates, BLACK) || !count_candidates(&candidates, WHITE);
    for (point = 0; point < GRID_POINTS; point++)
        status[point] =
            played_out && IS_STONE(board, point) && board_last_liberty(board, point) != NO_POINT
                ? DEAD
                : ALIVE;
}

/* Marks the vacant points that a colour reaches from this point. */
static void spread(unsigned char owner[GRID_POINTS], int colour, int point)
{
    int side;

    for (side = 0; side < 4; side++) {
        const int neighbour = NEIGHBOUR(point, side);

        if ((owner[neighbour] & (EMPTY | colour)) == EMPTY) {
            owner[neighbour] |= (unsigned char)colour;
            spread(owner, colour, neighbour);
        }
    }
}

int board_area(const struct board *board, const unsigned char status[GRID_POINTS],
               unsigned char owner[GRID_POINTS])
{
    int point, margin = 0;

    for (point = 0; point < GRID_POINTS; point++)
        owner[point] =
            IS_STONE(board, point) && status[point] == DEAD ? EMPTY : board->colour[point];
    for (point = 0; point < GRID_POINTS; point++)
        if (owner[point] == BLACK || owner[point] == WHITE)
            spread(owner, owner[point], point);
    for (point = 0; point < GRID_POINTS; point++) {
        const int reached_by = owner[point] & (BLACK | WHITE);

        owner[point] = (unsigned char)(reached_by == (BLACK | WHITE) ? 0 : reached_by);
        margin += (owner[point] == BLACK) - (owner[point] == WHITE);
    }
    return margin;
}

/* ---- The game record ---- */

static int slot_ago(const struct game *game, int ago)
{
    return (game->next_slot + HISTORY_MOVES - ago) % HISTORY_MOVES;
}

void game_forget_moves(struct game *game)
{
    game->length = 0;
    game->next_slot = 0;
    find_candidates(&game->candidates, &game->board);
}

void game_play(struct game *game, int colour, int point)
{
    const int slot = game->next_slot;

    if (slot % CHECKPOINT_MOVES == 0) {
        game->checkpoints[slot / CHECKPOINT_MOVES] = game->board;
        /* In a full ring, the moves that needed the old copy go with it. */
        if (game->length > HISTORY_MOVES - CHECKPOINT_MOVES)
            game->length = HISTORY_MOVES - CHECKPOINT_MOVES;
    }
    game->moves[slot].colour = (short)colour;
    game->moves[slot].point = (short)point;
    game->next_slot = (slot + 1) % HISTORY_MOVES;
    game->length++;
    board_play(&game->board, colour, point);
    if (point != PASS)
        follow_move(&game->candidates, &game->board, point);
}

struct move game_move(const struct game *game, int ago)
{
    return game->moves[slot_ago(game, ago)];
}

void game_board_before(const struct game *game, int ago, struct board *board)
{
    const int wanted = slot_ago(game, ago);
    int slot;

    *board = game->checkpoints[wanted / CHECKPOINT_MOVES];
    for (slot = wanted - wanted % CHECKPOINT_MOVES; slot < wanted; slot++)
        board_play(board, game->moves[slot].colour, game->moves[slot].point);
}

int game_undo(struct game *game)
{
    if (game->length == 0)
        return 0;
    game_board_before(game, 1, &game->board);
    find_candidates(&game->candidates, &game->board);
    game->next_slot = slot_ago(game, 1);
    game->length--;
    return 1;
}
