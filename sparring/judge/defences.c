#include "defences.h"
#include "../board/contact.h"
#include "local_search.h"

#include <string.h>

enum { ROLLOUTS = 128 };

/* An attack works if it holds at least so many stones, so firmly, against their status. */
enum { FEWEST_STONES = 2 };
#define FIRM_HOLD 0.6

struct damage {
    const struct endgame *endgame;
    unsigned char has_turned[GRID_POINTS]; /* by head stone */
    unsigned char is_seen[GRID_POINTS];
    int stones, vacant_point; /* in the territory being measured */
};

static int has_turned(const struct endgame *endgame, const struct ownership *ownership,
                      int attacker, int head)
{
    const double hold = string_ownership(ownership, &endgame->board, head);

    if (endgame->board.colour[head] == attacker)
        return endgame->status[head] == DEAD && hold > FIRM_HOLD;
    return endgame->status[head] == ALIVE && hold < -FIRM_HOLD;
}

static void measure(struct damage *damage, int point)
{
    const struct board *const board = &damage->endgame->board;
    const int turned = damage->has_turned[board->string[point]];
    int side;

    if (damage->is_seen[point] || board->colour[point] == EDGE ||
        (IS_STANDING(damage->endgame, point) && !turned))
        return;
    damage->is_seen[point] = 1;
    damage->stones += turned;
    if (board->colour[point] == EMPTY)
        damage->vacant_point = point;
    for (side = 0; side < 4; side++)
        measure(damage, NEIGHBOUR(point, side));
}

void charge_for_defences(const struct endgame *endgame, unsigned char owner[GRID_POINTS],
                         const struct deadline *deadline)
{
    const struct board *const board = &endgame->board;
    struct ownership survey, fought;
    struct damage damage;
    int attacker, point;

    memset(&survey, 0, sizeof survey);
    estimate_ownership(&survey, board, ROLLOUTS, 1, deadline);
    for (attacker = BLACK; attacker <= WHITE; attacker++) {
        fought = survey;
        search_unsettled_groups(&fought, board, 1, attacker, deadline);
        if (is_past(deadline))
            return;
        memset(&damage, 0, sizeof damage);
        damage.endgame = endgame;
        FOR_EACH_POINT (board, point)
            if (IS_HEAD(board, point) && !endgame->is_expendable[point])
                damage.has_turned[point] =
                    (unsigned char)has_turned(endgame, &fought, attacker, point);
        FOR_EACH_POINT (board, point)
            if (damage.has_turned[point]) {
                damage.stones = 0;
                measure(&damage, point);
                if (damage.stones >= FEWEST_STONES &&
                    owner[damage.vacant_point] == OPPONENT(attacker))
                    owner[damage.vacant_point] = 0;
            }
    }
}
