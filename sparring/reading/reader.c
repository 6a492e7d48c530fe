#include "reader.h"

#include <stdlib.h>
#include <string.h>

/* A ladder across the largest board takes about 100 moves. */
enum { MAX_DEPTH = 128, CACHE_ENTRIES = 1 << 13 };

/* Zobrist hashing: a key is the exclusive or of a random one for each fact. */
struct key {
    unsigned long low, high;
};

/* A fact is one of these about a point, except that TERMS is about a small number. The first two
 * take a colour added to them. */
enum fact { STONE_OF = -BLACK, KO_BAN_ON = 2 - BLACK, AT_STAKE = 4, IN_FIGHT, TERMS, FACTS };

struct solved {
    struct key key;
    int winner;
};

/* The boards of the line being read lie here, since a small stack would not hold them. */
struct reader {
    int depth;
    long nodes_left;
    struct reading_effort effort;
    struct key fact_keys[FACTS][GRID_POINTS];
    struct solved cache[CACHE_ENTRIES];
    struct key stone_keys[MAX_DEPTH + 1];
    struct board boards[MAX_DEPTH + 1];
};

void add_try(struct tries *tries, int point, enum pace pace)
{
    int i;

    for (i = 0; i < tries->count; i++)
        if (tries->point[i] == point)
            return;
    if (tries->count < MAX_TRIES) {
        tries->point[tries->count] = (short)point;
        tries->is_quiet[tries->count++] = pace == QUIET;
    }
}

struct reader *reader_new(void)
{
    struct reader *const reader = malloc(sizeof *reader);
    struct rng rng;
    int fact, point;

    if (!reader)
        return NULL;
    rng_seed(&rng, 1);
    for (fact = 0; fact < FACTS; fact++)
        for (point = 0; point < GRID_POINTS; point++) {
            reader->fact_keys[fact][point].low = rng_next(&rng);
            reader->fact_keys[fact][point].high = rng_next(&rng);
        }
    return reader;
}

static void toggle(const struct reader *reader, struct key *key, int fact, int point)
{
    key->low ^= reader->fact_keys[fact][point].low;
    key->high ^= reader->fact_keys[fact][point].high;
}

void reader_start(struct reader *reader, const struct board *board)
{
    reader->depth = 0;
    reader->nodes_left = reader->effort.nodes = reader->effort.cache_hits = 0;
    reader->boards[0] = *board;
    /* Keys need only tell apart the positions that arise from this one. */
    reader->stone_keys[0].low = reader->stone_keys[0].high = 0;
    memset(reader->cache, 0, sizeof reader->cache);
}

const struct board *reader_board(const struct reader *reader)
{
    return &reader->boards[reader->depth];
}

int reader_play(struct reader *reader, int colour, int point)
{
    struct board *const board = &reader->boards[reader->depth + 1];
    struct key key = reader->stone_keys[reader->depth];
    int stone;

    *board = board[-1];
    if (point == PASS)
        board_play(board, colour, PASS);
    else if (board->colour[point] == EMPTY && board_try(board, colour, point))
        toggle(reader, &key, STONE_OF + colour, point);
    else
        return 0;
    if ((stone = board->last_removed) != NO_POINT)
        do
            toggle(reader, &key, STONE_OF + OPPONENT(colour), stone);
        while ((stone = board->next_stone[stone]) != board->last_removed);
    reader->stone_keys[++reader->depth] = key;
    return 1;
}

void reader_undo(struct reader *reader)
{
    reader->depth--;
}

void reader_allow(struct reader *reader, long nodes)
{
    reader->nodes_left = nodes;
}

struct reading_effort reader_effort(const struct reader *reader)
{
    return reader->effort;
}

/* Covers all that the answer depends on: the stones, the ko, the fight and its terms. */
static struct key question_key(const struct reader *reader, const struct fight *fight, int colour,
                               int slack)
{
    const struct board *const board = reader_board(reader);
    const int setting = (int)fight->kind * (MAX_SLACK + 1) + slack;
    struct key key = reader->stone_keys[reader->depth];
    int i;

    if (board->ko_point != NO_POINT)
        toggle(reader, &key, KO_BAN_ON + board->ko_colour, board->ko_point);
    toggle(reader, &key, TERMS, 4 * setting + 2 * (fight->owner == BLACK) + (colour == BLACK));
    toggle(reader, &key, AT_STAKE, fight->stone);
    for (i = 0; i < fight->point_count; i++)
        toggle(reader, &key, IN_FIGHT, fight->points[i]);
    return key;
}

int reader_solve_try(struct reader *reader, const struct fight *fight, int colour, int slack,
                     const struct tries *tries, int index)
{
    int winner;

    if (slack < tries->is_quiet[index] || !reader_play(reader, colour, tries->point[index]))
        return OPPONENT(colour);
    winner = reader_solve(reader, fight, OPPONENT(colour), slack - tries->is_quiet[index]);
    reader_undo(reader);
    return winner;
}

static int search(struct reader *reader, const struct fight *fight, int colour, int slack)
{
    struct tries tries;
    int winner, i;

    tries.count = 0;
    winner = fight->examine(reader, fight, colour, slack, &tries);
    if (winner != UNSURE)
        return winner;
    winner = OPPONENT(colour);
    for (i = 0; i < tries.count && winner != colour; i++) {
        const int result = reader_solve_try(reader, fight, colour, slack, &tries, i);

        if (result != OPPONENT(colour))
            winner = result;
    }
    /* An examiner that reads another fight may itself have run out of nodes. */
    return reader->nodes_left < 0 ? UNSURE : winner;
}

int reader_solve(struct reader *reader, const struct fight *fight, int colour, int slack)
{
    const struct key key = question_key(reader, fight, colour, slack);
    struct solved *const entry = &reader->cache[key.low % CACHE_ENTRIES];
    int winner;

    if (entry->winner != UNSURE && entry->key.low == key.low && entry->key.high == key.high) {
        reader->effort.cache_hits++;
        return entry->winner;
    }
    if (reader->depth == MAX_DEPTH || --reader->nodes_left < 0)
        return UNSURE;
    reader->effort.nodes++;
    winner = search(reader, fight, colour, slack);
    if (winner != UNSURE) {
        entry->key = key;
        entry->winner = winner;
    }
    return winner;
}
