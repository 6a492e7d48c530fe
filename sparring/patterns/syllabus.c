#include "syllabus.h"
#include "../sgf/sgf_values.h"

#include <stdlib.h>
#include <string.h>

/* After the opening, a window this wide has almost never been seen before. Narrower ones repeat
 * more often the more is learnt, so the estimate leaves them out. */
enum { UNIQUE_SIDE = 9, OPENING_MOVES = 30 };

static void *copy_of(const void *items, size_t count, size_t size)
{
    void *const copy = allocate(count, size);

    return count > 0 ? memcpy(copy, items, count * size) : copy;
}

void syllabus_add(void *context, const struct record *record)
{
    struct syllabus *const syllabus = context;
    struct record copy = *record;

    copy.moves = copy_of(record->moves, record->move_count, sizeof *copy.moves);
    copy.setups = copy_of(record->setups, record->setup_count, sizeof *copy.setups);
    syllabus->records =
        make_room(syllabus->records, &syllabus->room, syllabus->count + 1, sizeof copy);
    syllabus->records[syllabus->count++] = copy;
}

void syllabus_free(struct syllabus *syllabus)
{
    size_t i;

    for (i = 0; i < syllabus->count; i++) {
        free(syllabus->records[i].moves);
        free(syllabus->records[i].setups);
    }
    free(syllabus->records);
}

/* How many places along one axis give a window that holds this line. */
static int placements(int line, int side, int size)
{
    const int first = line - side + 1, last = size + 2 - side;

    return (line < last ? line : last) - (first > 0 ? first : 0) + 1;
}

static double growth_by_move(const struct database *database, int size, size_t number, int point)
{
    double bytes = 0;
    int kind;

    for (kind = UNIQUE_SIDE; kind < WINDOW_KINDS; kind++) {
        const int side = window_side(kind, size);

        if (side > 0 && number <= database->last_move[kind])
            bytes += (double)KEY_LENGTH(side) * placements(COLUMN(point), side, size) *
                     placements(ROW(point), side, size);
    }
    return bytes;
}

static double growth_by_game(const struct record *record, const struct learner *learner)
{
    double bytes = 0;
    size_t i;

    for (i = OPENING_MOVES; i < record->move_count; i++) {
        const struct move move = record->moves[i];
        const int rank = record->rank[move.colour];

        if (move.point != PASS &&
            (rank == NO_RANK ? !learner->skips_unranked : rank >= learner->weakest))
            bytes += growth_by_move(learner->database, record->size, i + 1, move.point);
    }
    return bytes;
}

double least_growth(const struct syllabus *syllabus, const struct learner *learner)
{
    struct game_set met = {0};
    unsigned char mark[GAME_BYTES];
    double bytes = 0;
    size_t i;

    for (i = 0; i < syllabus->count; i++) {
        fingerprint_game(&syllabus->records[i], mark);
        if (!has_game(&learner->database->games, mark) && !has_game(&met, mark)) {
            add_game(&met, mark);
            bytes += growth_by_game(&syllabus->records[i], learner);
        }
    }
    games_free(&met);
    return bytes;
}
