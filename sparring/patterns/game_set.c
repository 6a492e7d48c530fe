#include "game_set.h"
#include "../base/hash.h"
#include "window.h"

#include <stdlib.h>
#include <string.h>

static unsigned long stone_code(const struct record *record, struct orientation orientation,
                                int colour, int point)
{
    return (unsigned long)(cell_of_point(orientation, record->size, point) * (EMPTY + 1) + colour);
}

/* Setup is summed, since its order means nothing. */
static unsigned long hash_game(const struct record *record, struct orientation orientation,
                               unsigned long salt)
{
    unsigned long hash = hash_in(salt, (unsigned long)record->size);
    size_t i;
    int left, point;

    for (i = 0; i < record->setup_count; i++) {
        const struct setup *const setup = &record->setups[i];

        for (left = setup->top_left; left <= setup->bottom_right; left += SOUTH)
            for (point = left; COLUMN(point) <= COLUMN(setup->bottom_right); point++)
                hash += hash_in(salt, stone_code(record, orientation, setup->colour, point));
    }
    for (i = 0; i < record->move_count; i++) {
        const struct move move = record->moves[i];

        if (move.point != PASS)
            hash = hash_in(hash, stone_code(record, orientation, move.colour, move.point));
    }
    return hash;
}

void fingerprint_game(const struct record *record, unsigned char fingerprint[FINGERPRINT_BYTES])
{
    unsigned char turned[FINGERPRINT_BYTES];
    int symmetry;

    for (symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
        const struct orientation orientation = orient_square(POINT(1, 1), record->size, symmetry);

        put_number(turned, hash_game(record, orientation, 0x10000UL), 4);
        put_number(turned + 4, hash_game(record, orientation, 0x20000UL), 4);
        if (symmetry == 0 || memcmp(turned, fingerprint, FINGERPRINT_BYTES) < 0)
            memcpy(fingerprint, turned, FINGERPRINT_BYTES);
    }
}

/* The slot that has the fingerprint, or else the free one where it belongs. */
static size_t *find_slot(const struct game_set *set, const unsigned char *fingerprint)
{
    size_t i = number_at(fingerprint + 4, 4) % set->slot_count;

    while (set->slots[i] != 0 &&
           memcmp(set->fingerprints.data + set->slots[i] - 1, fingerprint, FINGERPRINT_BYTES) != 0)
        i = (i + 1) % set->slot_count;
    return &set->slots[i];
}

int has_game(const struct game_set *set, const unsigned char fingerprint[FINGERPRINT_BYTES])
{
    return set->count > 0 && *find_slot(set, fingerprint) != 0;
}

void add_game(struct game_set *set, const unsigned char fingerprint[FINGERPRINT_BYTES])
{
    size_t at = set->fingerprints.length;

    append_bytes(&set->fingerprints, fingerprint, FINGERPRINT_BYTES);
    if (2 * ++set->count > set->slot_count) {
        free(set->slots);
        set->slot_count = 4 * set->count;
        set->slots = allocate(set->slot_count, sizeof *set->slots);
        at = 0;
    }
    for (; at < set->fingerprints.length; at += FINGERPRINT_BYTES)
        *find_slot(set, set->fingerprints.data + at) = at + 1;
}

void games_free(struct game_set *set)
{
    free(set->fingerprints.data);
    free(set->slots);
}
