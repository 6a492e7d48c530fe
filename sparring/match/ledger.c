#include "ledger.h"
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

const char *ledger_add(struct ledger *ledger, const struct result *result)
{
    struct entry entry;

    if (ledger->count > 0 && (result->size != ledger->size || result->komi != ledger->komi))
        return "the size or the komi differs from the earlier games'";
    if (ledger->count > 0 && result->handicap != ledger->handicap)
        return "the handicap differs from the earlier games'";
    ledger->handicap = result->handicap;
    ledger->size = result->size;
    ledger->komi = result->komi;
    entry.seed = result->seed;
    entry.number = result->number;
    entry.outcome = hash_outcome(result);
    entry.black = crosstable_index(&ledger->table, result->black);
    entry.white = crosstable_index(&ledger->table, result->white);
    entry.black_share = black_share(result);
    entry.ending = result->ending;
    if (entry.black < 0 || entry.white < 0)
        return "there are more than 64 players";
    ledger->entries = make_room(ledger->entries, &ledger->room, ledger->count + 1, sizeof entry);
    ledger->entries[ledger->count++] = entry;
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

static void count_entry(struct ledger *ledger, const struct entry *entry)
{
    ledger->table.wins[entry->black][entry->white] += entry->black_share;
    ledger->table.wins[entry->white][entry->black] += 1 - entry->black_share;
    if (entry->black_share != 0.5)
        ledger->losses[entry->black_share == 0 ? entry->black : entry->white][entry->ending]++;
}

unsigned long ledger_close(struct ledger *ledger)
{
    struct entry *const entries = ledger->entries;
    unsigned long games = 0;
    size_t i;

    if (entries)
        qsort(entries, ledger->count, sizeof *entries, compare_games);
    for (i = 0; i < ledger->count; i++)
        if (i == 0 || compare_games(&entries[i - 1], &entries[i]) != 0) {
            count_entry(ledger, &entries[i]);
            games++;
        }
    free(entries);
    ledger->entries = NULL;
    return games;
}
