/* The rules of Go and Brown's move. Nothing here reads or writes a stream. In the diagrams, X is a
 * black stone, O is a white one, and a dot or a small letter is an empty point. */

#include "brown.h"

#include <string.h>

const int side_steps[4] = {NORTH, WEST, EAST, SOUTH};

/* ---- Strings and liberties ----
 *
 *     . a b .    Stones of one colour that touch along the lines form a string, and the empty
 *     c X X O    points beside it are its liberties. Black's string has five, a to e. Its tally
 *     O X d .    (see brown.h) holds d twice, since two of its stones touch d. next_stone links
 *     . e . .    its stones in a ring, and one of them, the head, gives the string its name. */

#define TALLY(board, point) ((board)->liberties[(board)->string[point]])

int board_count_liberties(const struct board *board, int stone)
{
    unsigned char counted[GRID_POINTS] = {0};
    int member = stone, count = 0, side;

    if (!IS_STONE(board, stone))
        return 0;
    do {
        for (side = 0; side < 4; side++) {
            const int neighbour = NEIGHBOUR(member, side);

            if (board->colour[neighbour] == EMPTY && !counted[neighbour]) {
                counted[neighbour] = 1;
                count++;
            }
        }
        member = board->next_stone[member];
    } while (member != stone);
    return count;
}

/* An empty point is a string's last liberty if it accounts for the string's whole tally. */
static int is_last_liberty(const struct board *board, int stone, int point)
{
    unsigned long share = 0;
    int side;

    for (side = 0; side < 4; side++)
        if (board->string[NEIGHBOUR(point, side)] == board->string[stone])
            share += LIBERTY(point);
    return share == TALLY(board, stone);
}

int board_last_liberty(const struct board *board, int stone)
{
    const unsigned count = (unsigned)(TALLY(board, stone) / ONE_LIBERTY);
    const unsigned sum = (unsigned)(TALLY(board, stone) % ONE_LIBERTY);
    int mean;

    /* A single liberty is in the tally one to four times, and so it is the mean. */
    if (count < 1 || count > 4)
        return NO_POINT;
    mean = (int)(sum / count);
    return board->colour[mean] == EMPTY && is_last_liberty(board, stone, mean) ? mean : NO_POINT;
}

/* Two rings become one when a stone of each takes the other's successor. */
static void join_rings(struct board *board, int one, int other)
{
    const unsigned short after_one = board->next_stone[one];

    board->next_stone[one] = board->next_stone[other];
    board->next_stone[other] = after_one;
}

static void merge_strings(struct board *board, int head, int absorbed_head)
{
    int stone = absorbed_head;

    do {
        board->string[stone] = (unsigned short)head;
        stone = board->next_stone[stone];
    } while (stone != absorbed_head);
    board->liberties[head] += board->liberties[absorbed_head];
    join_rings(board, head, absorbed_head);
}

void board_add_stone(struct board *board, int colour, int point)
{
    int side;

    board->ko_point = board->last_removed = NO_POINT;
    board->colour[point] = (unsigned char)colour;
    board->next_stone[point] = (unsigned short)point; /* it starts as a string of one */
    TALLY(board, point) -= LIBERTY(point);            /* with its empty neighbours as liberties */
    for (side = 0; side < 4; side++) {
        const int neighbour = NEIGHBOUR(point, side);

        TALLY(board, neighbour) -= LIBERTY(point); /* every neighbour loses this liberty */
        if (board->colour[neighbour] == colour && board->string[neighbour] != board->string[point])
            merge_strings(board, board->string[neighbour], board->string[point]);
    }
}

/* An emptied point is a liberty of all its neighbours, and the empty ones are liberties of it. */
static void make_empty(struct board *board, int point)
{
    int side;

    board->colour[point] = EMPTY;
    board->string[point] = (unsigned short)point;
    TALLY(board, point) = LIBERTY(point);
    for (side = 0; side < 4; side++) {
        TALLY(board, NEIGHBOUR(point, side)) += LIBERTY(point);
        if (board->colour[NEIGHBOUR(point, side)] == EMPTY)
            TALLY(board, point) += LIBERTY(NEIGHBOUR(point, side));
    }
}

void board_clear(struct board *board, int size)
{
    int row, column;

    memset(board, 0, sizeof *board);
    board->size = size;
    board->liberties[NO_POINT] = 8 * ONE_LIBERTY; /* so that the edge is never in atari */
    for (row = 1; row <= size; row++)
        for (column = 1; column <= size; column++)
            make_empty(board, POINT(column, row));
}

int board_is_empty(const struct board *board)
{
    return !memchr(board->colour, BLACK, GRID_POINTS) && !memchr(board->colour, WHITE, GRID_POINTS);
}

/* ---- Capture, suicide and ko ---- */

static void remove_string(struct board *board, int head)
{
    int stone = head;

    do {
        stone = board->next_stone[stone]; /* the head goes last, since it holds the tally */
        board->prisoners[board->colour[stone]]++;
        make_empty(board, stone);
    } while (stone != head);
    if (board->last_removed != NO_POINT)
        join_rings(board, board->last_removed, head);
    board->last_removed = head;
}

/*     . X X .      . X X .    Capture: a stone that fills the last liberty of an enemy string
 *     X O O a  ->  X . . X    takes that string off the board.
 *     . X X .      . X X .    (A string with one liberty left is said to be in atari.) */
static void capture_neighbours(struct board *board, int stone)
{
    const int enemy = OPPONENT(board->colour[stone]);
    int side;

    for (side = 0; side < 4; side++) {
        const int neighbour = NEIGHBOUR(stone, side);

        if (board->colour[neighbour] == enemy && TALLY(board, neighbour) == 0)
            remove_string(board, board->string[neighbour]);
    }
}

/*     . X O .      . X O .    Ko: a lone stone captures a lone stone, and has the emptied point
 *     X O a O  ->  X b X O    for its only liberty. White may not retake at b at once, since that
 *     . X O .      . X O .    would bring the first position back. */
static int starts_ko(const struct board *board, int stone)
{
    const int captured = board->last_removed;

    return captured != NO_POINT && board->next_stone[captured] == captured &&
           board->next_stone[stone] == stone && board_last_liberty(board, stone) == captured;
}

/*     a O .    Suicide: the new stone's string would have no liberty, even after its captures.
 *     X O .    For Black, a is suicide, since it fills the last liberty of Black's own string.
 *     O . .    For White it is a capture. */
int board_is_suicide(const struct board *board, int colour, int point)
{
    int side;

    if (board->colour[point] != EMPTY)
        return 0;
    for (side = 0; side < 4; side++) {
        const int neighbour = NEIGHBOUR(point, side), found = board->colour[neighbour];

        if (found == EMPTY)
            return 0; /* it has a liberty of its own */
        if (found == colour && !is_last_liberty(board, neighbour, point))
            return 0; /* it joins a string that has one to spare */
        if (found == OPPONENT(colour) && is_last_liberty(board, neighbour, point))
            return 0; /* it gains one by a capture */
    }
    return 1;
}

int board_is_legal(const struct board *board, int colour, int point)
{
    const int retakes_ko = point == board->ko_point && colour == board->ko_colour;

    return point == PASS || (board->colour[point] == EMPTY && !retakes_ko);
}

void board_play(struct board *board, int colour, int point)
{
    board->ko_point = board->last_removed = NO_POINT; /* any move lifts a ko ban, a pass too */
    if (point == PASS)
        return;
    board_add_stone(board, colour, point);
    capture_neighbours(board, point);
    if (TALLY(board, point) == 0) {
        remove_string(board, board->string[point]); /* a suicide */
    } else if (starts_ko(board, point)) {
        board->ko_point = board->last_removed;
        board->ko_colour = OPPONENT(colour);
    }
}

int board_try(struct board *board, int colour, int point)
{
    if (!board_is_legal(board, colour, point) || board_is_suicide(board, colour, point))
        return 0;
    board_play(board, colour, point);
    return 1;
}

/* ---- Eyes and Brown's move ---- */

/*     a X b X O    Eye: a point that one colour surrounds with strings that are not in atari.
 *     X X X O O    Black has an eye at a. The eye at b is false, since the stone to its right has
 *     . . . . .    no other liberty: White may capture there, and Black may connect. */
int board_is_eye(const struct board *board, int colour, int point)
{
    int side;

    if (board->colour[point] != EMPTY)
        return 0;
    for (side = 0; side < 4; side++) {
        const int neighbour = NEIGHBOUR(point, side), found = board->colour[neighbour];

        if (found != colour && found != EDGE)
            return 0; /* it is not surrounded */
        if (found == colour && is_last_liberty(board, neighbour, point))
            return 0; /* it is false: the enemy could capture there */
    }
    return 1;
}

/* Because Brown leaves its own eyes open, its strings can live and its games end. */
int brown_is_candidate(const struct board *board, int colour, int point)
{
    return board->colour[point] == EMPTY && !board_is_suicide(board, colour, point) &&
           !board_is_eye(board, colour, point);
}

int brown_move(const struct board *board, int colour, struct rng *rng)
{
    int moves[MAX_SIZE * MAX_SIZE];
    int point, count = 0;

    for (point = POINT(1, 1); point <= POINT(board->size, board->size); point++)
        if (board_is_legal(board, colour, point) && brown_is_candidate(board, colour, point))
            moves[count++] = point;
    return count == 0 ? PASS : moves[rng_next(rng) % (unsigned long)count];
}

/* ---- Handicap ---- */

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

/* ---- Scoring ---- */

void board_judge(const struct board *board, unsigned char status[GRID_POINTS])
{
    int point, black_can_move = 0, white_can_move = 0;

    for (point = 0; point < GRID_POINTS; point++) {
        black_can_move = black_can_move || brown_is_candidate(board, BLACK, point);
        white_can_move = white_can_move || brown_is_candidate(board, WHITE, point);
    }
    memset(status, ALIVE, GRID_POINTS);
    if (black_can_move && white_can_move)
        return;
    for (point = 0; point < GRID_POINTS; point++)
        if (IS_STONE(board, point) && board_last_liberty(board, point) != NO_POINT)
            status[point] = DEAD;
}

/* Adds a colour's bit to every empty point that it can reach from this point. */
static void spread(unsigned char owner[GRID_POINTS], int colour, int point)
{
    int side;

    for (side = 0; side < 4; side++) {
        const int neighbour = NEIGHBOUR(point, side);

        if ((owner[neighbour] & EMPTY) && !(owner[neighbour] & colour)) {
            owner[neighbour] |= (unsigned char)colour;
            spread(owner, colour, neighbour);
        }
    }
}

/* A colour's area is its living stones and the empty points that it alone can reach. */
int board_area(const struct board *board, const unsigned char status[GRID_POINTS],
               unsigned char owner[GRID_POINTS])
{
    int point, area[3] = {0, 0, 0}; /* by owner */

    memcpy(owner, board->colour, GRID_POINTS);
    for (point = 0; point < GRID_POINTS; point++)
        if (IS_STONE(board, point) && status[point] == DEAD)
            owner[point] = EMPTY;
    for (point = 0; point < GRID_POINTS; point++)
        if (owner[point] == BLACK || owner[point] == WHITE)
            spread(owner, owner[point], point);
    for (point = 0; point < GRID_POINTS; point++) {
        const int reached_by = owner[point] & (BLACK | WHITE);

        owner[point] = (unsigned char)(reached_by == (BLACK | WHITE) ? 0 : reached_by);
        area[owner[point]]++;
    }
    return area[BLACK] - area[WHITE];
}

/* ---- The game record ---- */

static void find_candidates(struct candidates *cache, const struct board *board);
static void update_candidates(struct candidates *cache, const struct board *board, int move);

static int slot_ago(const struct game *game, int ago)
{
    return (game->next_slot + HISTORY_MOVES - ago) % HISTORY_MOVES;
}

void game_forget_moves(struct game *game)
{
    game->length = game->next_slot = 0;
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
        update_candidates(&game->candidates, &game->board, point);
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

/* ---- The candidate cache: what genmove runs ----
 *
 * brown_move, above, is the plain definition. It looks at every point, though a move changes few.
 * So a game remembers the candidates, looks again only where a move can matter, and draws the very
 * same move. tests/core/properties_test.c compares the two all through games on every size. */

enum { NEITHER = 0, BOTH = BLACK | WHITE };

/* Who has a point without empty neighbours as a candidate, by the colours of its neighbours. */
static const unsigned char enclosed_candidate[4][4] = {
    /* The columns are those in atari: none, black ones, white ones, and both. */
    {NEITHER, WHITE, BLACK, BOTH}, /* and there are no other neighbours */
    {NEITHER, BOTH, BLACK, BOTH},  /* and the others are black */
    {NEITHER, WHITE, BOTH, BOTH},  /* and the others are white */
    {BOTH, BOTH, BOTH, BOTH}};     /* and the others are of both colours */

static void refresh(struct candidates *cache, const struct board *board, int point)
{
    const int before = cache->colours[point];
    int now = board->colour[point] == EMPTY ? BOTH : NEITHER;
    int side, in_atari = NEITHER, not_in_atari = NEITHER;

    if (now == BOTH && !(COLOURS_AROUND(board, point) & EMPTY)) {
        for (side = 0; side < 4; side++) {
            const int neighbour = NEIGHBOUR(point, side), colour = board->colour[neighbour];
            const int is_in_atari = is_last_liberty(board, neighbour, point);

            in_atari |= is_in_atari ? colour : NEITHER;
            not_in_atari |= is_in_atari ? NEITHER : colour;
        }
        now = enclosed_candidate[not_in_atari][in_atari];
    }
    cache->colours[point] = (unsigned char)now;
    cache->beside_atari[point] = in_atari != NEITHER;
    cache->in_row[BLACK][ROW(point)] += ((now & BLACK) ? 1 : 0) - ((before & BLACK) ? 1 : 0);
    cache->in_row[WHITE][ROW(point)] += ((now & WHITE) ? 1 : 0) - ((before & WHITE) ? 1 : 0);
}

static void find_candidates(struct candidates *cache, const struct board *board)
{
    int point;

    memset(cache, 0, sizeof *cache);
    for (point = POINT(1, 1); point <= POINT(board->size, board->size); point++)
        refresh(cache, board, point);
}

/* An empty point with an empty neighbour is always a candidate. So a stone can only change the
 * points that it encloses, and the enclosed last liberties of the strings that it touches. */
static void update_candidates(struct candidates *cache, const struct board *board, int move)
{
    const unsigned char *const flags = cache->beside_atari, *flag = flags;
    int side, stone = board->last_removed;

    refresh(cache, board, move);
    for (side = 0; side < 4; side++) {
        const int beside = NEIGHBOUR(move, side);
        const int point = IS_STONE(board, beside) ? board_last_liberty(board, beside) : beside;

        if (TALLY(board, point) == LIBERTY(point)) /* empty, with no liberty but itself */
            refresh(cache, board, point);
    }
    if (stone == NO_POINT)
        return;
    /* A capture may let any string out of atari, and it empties points. */
    while ((flag = memchr(flag, 1, (size_t)(flags + GRID_POINTS - flag))) != NULL)
        refresh(cache, board, (int)(flag++ - flags));
    do {
        refresh(cache, board, stone);
        stone = board->next_stone[stone];
    } while (stone != board->last_removed);
}

int game_brown_move(const struct game *game, int colour, struct rng *rng)
{
    const int banned = colour == game->board.ko_colour ? game->board.ko_point : NO_POINT;
    int in_row[STRIDE], row, point, skip, count = 0;

    memcpy(in_row, game->candidates.in_row[colour], sizeof in_row);
    if (banned != NO_POINT)
        in_row[ROW(banned)]--; /* a ko recapture is in the cache, as every capture is */
    for (row = 0; row < STRIDE; row++)
        count += in_row[row];
    if (count == 0)
        return PASS;
    /* Skip that many candidates: whole rows first, and then point by point. */
    skip = (int)(rng_next(rng) % (unsigned long)count);
    for (row = 1; skip >= in_row[row]; row++)
        skip -= in_row[row];
    for (point = POINT(1, row); skip >= 0; point++)
        if (point != banned)
            skip -= (game->candidates.colours[point] & colour) ? 1 : 0;
    return point - 1;
}

/* ---- The generator, which a reader may skip: r[i] = r[i-3] + r[i-31] in 32 bits ---- */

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

    rng->word[oldest] = (rng->word[oldest] + rng->word[third_newest]) & 0xFFFFFFFFUL;
    rng->oldest = oldest + 1 < RNG_WORDS ? oldest + 1 : 0;
    return rng->word[oldest] >> 1;
}
