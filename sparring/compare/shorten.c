/* The ways to make a script shorter and plainer. */

#include "../board/points.h"
#include "trials.h"

enum { MOST_STEPS_AFTER_LAYOUT = 6 };

static void drop_refusals(struct shrinker *shrinker)
{
    const struct script *const best = &shrinker->best->script;
    size_t i;

    shrinker->candidate.length = 0;
    for (i = 0; i < best->length; i++)
        if (!best->steps[i].was_refused || best->steps[i].remark || i + 1 == best->length)
            append_step(&shrinker->candidate, best->steps[i]);
    if (shrinker->candidate.length < best->length)
        try_candidate(shrinker);
}

/* Zeller's delta debugging: leaves out ever shorter stretches. */
static void drop_stretches(struct shrinker *shrinker)
{
    const struct script *const best = &shrinker->best->script;
    size_t length = best->length, first;

    while (length > 1) {
        length = (length + 1) / 2;
        for (first = OPENING_STEPS; first + 1 < best->length && has_stage_time(shrinker);) {
            const size_t end = first + length < best->length ? first + length : best->length - 1;

            shrinker->candidate.length = 0;
            append_steps(&shrinker->candidate, best, 0, first);
            append_steps(&shrinker->candidate, best, end, best->length);
            if (!try_candidate(shrinker))
                first += length == 2 ? 1 : length; /* a move and its undo may lie anywhere */
        }
    }
}

/* Replaces all but the last steps by the stones that they leave on the board. */
static int lay_out_directly(struct shrinker *shrinker, size_t kept)
{
    const struct script *const best = &shrinker->best->script;
    const struct exam *const exam = shrinker->exam;
    const struct board *const board = &exam->history.game.board;
    struct script *const candidate = &shrinker->candidate;
    int point;

    candidate->length = 0;
    append_steps(candidate, best, 0, best->length - kept);
    if (!has_stage_time(shrinker) || shows_fault(shrinker, candidate) || !exam->knows_board)
        return 0;
    candidate->length = OPENING_STEPS;
    candidate->steps[0].number = (short)board->size;
    if (exam->knows_komi)
        append_step(candidate, make_step(DO_KOMI, 0, (int)(2 * exam->history.game.komi)));
    FOR_EACH_POINT (board, point)
        if (IS_STONE(board, point))
            append_step(candidate, make_play(board->colour[point], point));
    append_steps(candidate, best, best->length - kept, best->length);
    return candidate->length < best->length && try_candidate(shrinker);
}

static int within(int size, int line)
{
    return line < 1 ? 1 : line > size ? size : line;
}

/* Moves the games of one size to a smaller board, cutting lines off the left or the bottom as
 * `corner` says and the rest off the other sides. Moves that fall outside are left out, or come to
 * the nearest edge. */
static int move_to_size(struct shrinker *shrinker, int old_size, int size, int corner,
                        int keeps_all)
{
    const struct script *const best = &shrinker->best->script;
    const int cut = old_size - size;
    const int left = corner % 3 * cut / 2, bottom = corner / 3 * cut / 2;
    size_t i;
    int j, fits = 1, moves_game = 0;

    shrinker->candidate.length = 0;
    for (i = 0; i < best->length; i++) {
        struct step step = best->steps[i];
        const int has_points =
            moves_game && (step.verb == DO_PLAY || step.verb == DO_SET_FREE_HANDICAP);

        if (step.verb == DO_BOARDSIZE) {
            moves_game = step.number == old_size;
            step.number = moves_game ? (short)size : step.number;
        }
        for (fits = 1, j = 0; has_points && j < step.number && step.points[j] != PASS; j++) {
            const int column = COLUMN(step.points[j]) - left, row = ROW(step.points[j]) - bottom;

            fits = fits && column >= 1 && column <= size && row >= 1 && row <= size;
            step.points[j] = (short)POINT(within(size, column), within(size, row));
        }
        if (fits || keeps_all)
            append_step(&shrinker->candidate, step);
    }
    return fits && try_candidate(shrinker);
}

static void shrink_board(struct shrinker *shrinker, int old_size)
{
    static const int sizes[] = {3, 4, 5, 7, 9, 13};
    size_t i;
    int corner;

    for (i = 0; i < sizeof sizes / sizeof *sizes; i++)
        for (corner = 0; corner < 9; corner++)
            if (sizes[i] >= old_size || move_to_size(shrinker, old_size, sizes[i], corner, 0) ||
                move_to_size(shrinker, old_size, sizes[i], corner, 1))
                return;
}

/* An earlier game that is not needed leaves its opening behind. */
static void drop_first_opening(struct shrinker *shrinker)
{
    const struct script *const best = &shrinker->best->script;

    if (best->length < 2 * OPENING_STEPS || best->steps[OPENING_STEPS].verb != DO_BOARDSIZE ||
        best->steps[OPENING_STEPS + 1].verb != DO_CLEAR_BOARD)
        return;
    shrinker->candidate.length = 0;
    append_steps(&shrinker->candidate, best, OPENING_STEPS, best->length);
    try_candidate(shrinker);
}

/* Two replies that conflict are clearest if they answer the same move in the same game. */
static void ask_twice(struct shrinker *shrinker)
{
    const struct script *const best = &shrinker->best->script;
    struct script *const candidate = &shrinker->candidate;
    size_t game = best->length - 1, i;

    while (game > 0 && best->steps[game].verb != DO_CLEAR_BOARD)
        game--;
    for (i = best->length - 2; game > OPENING_STEPS && i > game; i--) {
        candidate->length = 0;
        append_step(candidate, make_step(DO_BOARDSIZE, 0, shrinker->best->fault.board.size));
        append_steps(candidate, best, game, i);
        append_step(candidate, best->steps[best->length - 1]);
        append_steps(candidate, best, i, best->length);
        if (try_candidate(shrinker))
            return;
    }
}

static void drop_handicap_stones(struct shrinker *shrinker, size_t at)
{
    const struct script *const best = &shrinker->best->script;
    int i = best->steps[at].number;

    while (i-- > 0 && at < best->length && best->steps[at].number > 2) {
        struct step *step;

        copy_script(&shrinker->candidate, best);
        step = &shrinker->candidate.steps[at];
        step->points[i] = step->points[--step->number];
        try_candidate(shrinker);
    }
}

void shorten_best(struct shrinker *shrinker)
{
    const struct script *const best = &shrinker->best->script;
    size_t before, kept, i;

    shrinker->stage_began = time(NULL);
    drop_refusals(shrinker);
    do {
        before = best->length;
        for (kept = 1; kept <= MOST_STEPS_AFTER_LAYOUT && kept + OPENING_STEPS < best->length;
             kept++)
            if (lay_out_directly(shrinker, kept))
                break;
        drop_stretches(shrinker);
        drop_first_opening(shrinker);
        if (shrinker->kind < FIRST_PLAIN_FAULT)
            ask_twice(shrinker);
        for (i = 0; i < best->length; i++)
            if (best->steps[i].verb == DO_BOARDSIZE && !shrinker->keeps_size)
                shrink_board(shrinker, best->steps[i].number);
            else if (best->steps[i].verb == DO_SET_FREE_HANDICAP)
                drop_handicap_stones(shrinker, i);
    } while (best->length < before);
}
