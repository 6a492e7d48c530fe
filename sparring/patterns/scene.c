#include "scene.h"
#include "../board/atari.h"
#include "../board/contact.h"

#include <string.h>

/* Returns the number of stones on the board. */
static int survey_strings(struct feature_context *context)
{
    const struct board *const board = context->board;
    int point, stones = 0;

    FOR_EACH_POINT (board, point)
        if (IS_HEAD(board, point)) {
            struct string_facts *const string = &context->strings[point];

            stones += string->stones = string_size(board, point);
            string->liberty_count =
                string_liberties(board, point, COUNTED_LIBERTIES + 1, string->liberties);
        }
    return stones;
}

static int stone_mark(const struct feature_context *context, int stone)
{
    const int liberties = context->strings[context->board->string[stone]].liberty_count;
    /* Setup can leave a string without any. */
    const int steps = liberties >= MARKED_LIBERTIES ? MARKED_LIBERTIES - 1 : liberties == 2;

    return steps * LIBERTY_STEP +
           (context->board->colour[stone] == context->colour ? CELL_OWN : CELL_ENEMY);
}

static int phase_of(int stones, int size)
{
    static const int stones_on_19x19[] = {4, 12, 30, 60, 110, 170, MAX_POINTS};
    int phase = 0;

    while (stones * 361L / (size * size) > stones_on_19x19[phase])
        phase++;
    return phase;
}

/* Marks the moves that decide the fate of a string with one liberty or two. */
static void read_string(struct feature_context *context, int head)
{
    const struct board *const board = context->board;
    const struct string_facts *const string = &context->strings[head];
    const int liberty = string->liberties[0];
    struct suggestions moves;

    moves.count = 0;
    if (board->colour[head] != context->colour) {
        if (string->liberty_count == 2)
            suggest_ladders(board, head, &moves);
        else if (!is_caught_in_ladder(board, head))
            context->reading[liberty] |= TAKES_RUNAWAY;
        while (moves.count > 0)
            context->reading[moves.points[--moves.count]] |= STARTS_LADDER;
    } else if (string->liberty_count == 1) {
        context->reading[liberty] |= is_caught_in_ladder(board, head) ? RUNS_IN_VAIN : ESCAPES;
        for (suggest_rescues(board, head, &moves); moves.count > 0; moves.count--)
            if (moves.points[moves.count - 1] != liberty)
                context->reading[moves.points[moves.count - 1]] |= CAPTURES_TO_SAVE;
    }
}

static void read_strings(struct feature_context *context)
{
    int head;

    memset(context->reading, 0, sizeof context->reading);
    FOR_EACH_POINT (context->board, head)
        if (IS_HEAD(context->board, head) && (context->strings[head].liberty_count == 1 ||
                                              context->strings[head].liberty_count == 2))
            read_string(context, head);
}

void list_recent_moves(const struct game *game, int recent[RECENT_MOVES])
{
    int i;

    for (i = 0; i < RECENT_MOVES; i++)
        recent[i] = i < game->length ? game_move(game, i + 1).point : PASS;
}

void set_feature_context(struct feature_context *context, const struct disc *disc,
                         const struct board *board, int colour, const int recent[RECENT_MOVES])
{
    struct shape shape = {0};
    int point;

    context->disc = disc;
    context->board = board;
    context->colour = colour;
    memcpy(context->recent, recent, sizeof context->recent);
    context->phase = phase_of(survey_strings(context), board->size);
    read_strings(context);
    memset(context->marks, CELL_EDGE, sizeof context->marks);
    FOR_EACH_POINT (board, point)
        if (board->colour[point] != EDGE)
            context->marks[MARK_POINT(point)] =
                (unsigned char)(IS_STONE(board, point) ? stone_mark(context, point) : CELL_EMPTY);
    while (context->recent[0] != PASS && shape.discs < 2)
        grow_shape(&shape, disc, context->marks + MARK_POINT(context->recent[0]));
    context->last_shape = shape_code(&shape);
}

static void add_adjoining(struct adjoining *adjoining, const struct string_facts *string)
{
    const int liberties = string->liberty_count;

    adjoining->stones[liberties < COUNTED_LIBERTIES ? liberties : COUNTED_LIBERTIES] +=
        string->stones;
}

struct move_effect effect_of(const struct feature_context *context, int point)
{
    const struct board *const board = context->board;
    struct move_effect effect = {0};
    int liberties[1 + 4 * (COUNTED_LIBERTIES + 1)], heads[4], count = 0, i, j;

    /* The move's own point comes first, so that it is never counted. */
    liberties[count++] = point;
    for (i = 0; i < 4; i++)
        if (board->colour[NEIGHBOUR(point, i)] == EMPTY)
            liberties[count++] = NEIGHBOUR(point, i);
    effect.own.strings = strings_beside(board, point, context->colour, heads);
    for (i = 0; i < effect.own.strings; i++) {
        const struct string_facts *const string = &context->strings[heads[i]];

        add_adjoining(&effect.own, string);
        for (j = 0; j < string->liberty_count; j++)
            count = add_distinct(liberties, count, string->liberties[j]);
    }
    effect.enemy.strings = strings_beside(board, point, OPPONENT(context->colour), heads);
    for (i = 0; i < effect.enemy.strings; i++) {
        const struct string_facts *const string = &context->strings[heads[i]];

        add_adjoining(&effect.enemy, string);
        effect.liberties += string->liberty_count == 1;
    }
    effect.liberties += count - 1;
    return effect;
}
