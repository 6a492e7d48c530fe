#include "results.h"
#include "../base/hash.h"

#include <stdlib.h>

struct entry {
    unsigned long seed, number;
    unsigned long outcome; /* a hash: runs with other flags reuse seeds and numbers */
    unsigned long moves_hash;
    int black, white;
    double black_share;
    enum ending ending;
};

static unsigned long hash_outcome(const struct result *result)
{
    unsigned long hash = 256UL * (unsigned long)result->moves + (unsigned long)result->ending;
    const char *letter;

    for (letter = result->score; *letter; letter++)
        hash = hash_in(hash, (unsigned char)*letter);
    return hash;
}

const char *results_add(struct results *results, const struct result *result)
{
    struct entry entry;

    if (results->count > 0 && (result->size != results->size || result->komi != results->komi))
        return "the size or the komi differs from the earlier games'";
    if (results->count > 0 && result->handicap != results->handicap)
        return "the handicap differs from the earlier games'";
    results->handicap = result->handicap;
    results->size = result->size;
    results->komi = result->komi;
    entry.seed = result->seed;
    entry.number = result->number;
    entry.outcome = hash_outcome(result);
    entry.black = crosstable_index(&results->table, result->black);
    entry.white = crosstable_index(&results->table, result->white);
    entry.black_share = share_of(result, BLACK);
    entry.moves_hash = result->moves_hash;
    entry.ending = result->ending;
    if (entry.black < 0 || entry.white < 0)
        return "there are more than 64 players";
    results->entries =
        make_room(results->entries, &results->room, results->count + 1, sizeof entry);
    results->entries[results->count++] = entry;
    return NULL;
}

static int compare_games(const void *one, const void *other)
{
    const struct entry *const a = one, *const b = other;

    if (a->seed != b->seed)
        return a->seed < b->seed ? -1 : 1;
    if (a->number != b->number)
        return a->number < b->number ? -1 : 1;
    if (a->outcome != b->outcome)
        return a->outcome < b->outcome ? -1 : 1;
    return a->black != b->black ? a->black - b->black : a->white - b->white;
}

static unsigned long *find_slot(const struct seen_games *seen, unsigned long key)
{
    size_t at = key % seen->room;

    while (seen->keys[at] != 0 && seen->keys[at] != key)
        at = (at + 1) % seen->room;
    return &seen->keys[at];
}

int is_repeat(struct seen_games *seen, int black, int white, unsigned long moves_hash)
{
    const unsigned long key = hash_in(moves_hash, (unsigned long)(black * MAX_RATED + white));
    const struct seen_games old = *seen;
    size_t i;

    if (moves_hash == 0 || key == 0)
        return 0;
    if (2 * seen->count >= seen->room) {
        seen->room = 2 * old.room + 64;
        seen->keys = allocate(seen->room, sizeof *seen->keys);
        for (i = 0; i < old.room; i++)
            if (old.keys[i] != 0)
                *find_slot(seen, old.keys[i]) = old.keys[i];
        free(old.keys);
    }
    if (*find_slot(seen, key) == key)
        return 1;
    *find_slot(seen, key) = key;
    seen->count++;
    return 0;
}

static void count_entry(struct results *results, const struct entry *entry, struct seen_games *seen)
{
    if (entry->black_share != 0.5)
        results->losses[entry->black_share == 0 ? entry->black : entry->white][entry->ending]++;
    if (is_repeat(seen, entry->black, entry->white, entry->moves_hash)) {
        results->repeats++;
    } else {
        results->table.wins[entry->black][entry->white] += entry->black_share;
        results->table.wins[entry->white][entry->black] += 1 - entry->black_share;
    }
}

unsigned long results_close(struct results *results)
{
    struct entry *const entries = results->entries;
    struct seen_games seen = {NULL, 0, 0};
    size_t i;

    if (entries)
        qsort(entries, results->count, sizeof *entries, compare_games);
    for (i = 0; i < results->count; i++)
        if (i > 0 && compare_games(&entries[i - 1], &entries[i]) == 0)
            results->duplicates++;
        else
            count_entry(results, &entries[i], &seen);
    free(seen.keys);
    free(entries);
    results->entries = NULL;
    return (unsigned long)results->count - results->duplicates - results->repeats;
}
