#include "results.h"
#include "../base/bytes.h"

#include <stdlib.h>

struct entry {
    unsigned long seed, number;
    unsigned long outcome; /* a hash: runs with other flags reuse seeds and numbers */
    int black, white;
    double black_share;
    enum ending ending;
};

static unsigned long hash_outcome(const struct result *result)
{
    unsigned long hash = 256UL * (unsigned long)result->moves + (unsigned long)result->ending;
    const char *letter;

    for (letter = result->score; *letter; letter++)
        hash = (hash * 16777619UL + (unsigned char)*letter) & 0xFFFFFFFFUL;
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
    entry.black_share = black_share(result);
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

static void count_entry(struct results *results, const struct entry *entry)
{
    results->table.wins[entry->black][entry->white] += entry->black_share;
    results->table.wins[entry->white][entry->black] += 1 - entry->black_share;
    if (entry->black_share != 0.5)
        results->losses[entry->black_share == 0 ? entry->black : entry->white][entry->ending]++;
}

unsigned long results_close(struct results *results)
{
    struct entry *const entries = results->entries;
    unsigned long games = 0;
    size_t i;

    if (entries)
        qsort(entries, results->count, sizeof *entries, compare_games);
    for (i = 0; i < results->count; i++)
        if (i == 0 || compare_games(&entries[i - 1], &entries[i]) != 0) {
            count_entry(results, &entries[i]);
            games++;
        }
    free(entries);
    results->entries = NULL;
    return games;
}
