#include "features.h"
#include "../base/hash.h"
#include "../board/liberties.h"

enum family {
    SHAPE,
    SHAPE_WITH_LAST,
    SHAPE_WITH_PREVIOUS,
    CORNER_BLOCK,
    SIDE_BLOCK,
    GAP_TO_LAST,
    GAP_TO_PREVIOUS,
    BOTH_GAPS,
    THIRD_GAP,
    FOURTH_GAP,
    GAP_BY_PHASE,
    GAP_BY_LAST_SHAPE,
    PLACE,
    SHAPE_BY_GAP,
    SHAPE_BY_PLACE,
    EFFECT_BY_GAP,
    EFFECT_BY_STONES,
    EFFECT_BY_SHAPE,
    WEAKEST_STRINGS,
    NEAREST_STONES,
    WIDE_BALANCE,
    CLOSE_BALANCE,
    READING
};

/* What several families know of the move. */
struct subject {
    const struct feature_context *context;
    struct features *features;
    const unsigned char *marks; /* centred on the move */
    int point, line;
    int gap[RECENT_MOVES];            /* the spread to each recent move, or 0 for a pass */
    unsigned long neighbours, square; /* the codes of the two smallest shapes */
};

/* A feature is a family, a code and a detail. No key is 0. */
static void note(const struct subject *move, enum family family, unsigned long code, long detail)
{
    const unsigned long key = hash_in(hash_in((unsigned long)detail << 5, family), code);

    move->features->keys[move->features->count++] = key ? key : 1;
}

static int at_most(int value, int most)
{
    return value < most ? value : most;
}

/* Packs a number below 32 onto others. */
static long pack(long others, int number)
{
    return others * 32 + number;
}

static int gap_class(int gap)
{
    return gap <= 5 ? gap : gap <= 7 ? 6 : gap <= 10 ? 7 : gap <= 15 ? 8 : 9;
}

static int rough_gap_class(int gap)
{
    return (gap > 0) + (gap > 3) + (gap > 6) + (gap > 11);
}

static int size_class(int stones)
{
    return stones <= 3 ? stones : stones <= 6 ? 4 : 5;
}

/* Each disc alone, and with the last two moves singled out: that is how answers are learnt. */
static void note_shapes(struct subject *move, const struct weight_table *known)
{
    enum { DISCS_WITH_PREVIOUS = 4 };
    const struct feature_context *const context = move->context;
    const int to_last = MARK_POINT(context->recent[0]) - MARK_POINT(move->point);
    const int to_previous = MARK_POINT(context->recent[1]) - MARK_POINT(move->point);
    struct shape shape = {0};

    while (shape.discs < DISCS) {
        unsigned long code;

        grow_shape(&shape, context->disc, move->marks);
        note(move, SHAPE, code = shape_code(&shape), 0);
        if (shape.discs == 1)
            move->neighbours = code;
        else if (shape.discs == 2)
            move->square = code;
        else if (known && !find_weight(known, move->features->keys[move->features->count - 1]))
            break; /* if this disc was never played, no larger one was */
        if (SHAPE_HOLDS(shape, move->gap[0]))
            note(move, SHAPE_WITH_LAST, marked_shape_code(&shape, context->disc, to_last), 0);
        if (SHAPE_HOLDS(shape, move->gap[1]) && shape.discs <= DISCS_WITH_PREVIOUS)
            note(move, SHAPE_WITH_PREVIOUS, marked_shape_code(&shape, context->disc, to_previous),
                 0);
    }
}

static unsigned long row_code(const unsigned char *first, int along)
{
    return (first[0] & CELL_MASK) << 4 | (first[along] & CELL_MASK) << 2 |
           (first[2 * along] & CELL_MASK);
}

static unsigned long block_code(const unsigned char *first, int along, int down)
{
    return row_code(first, along) << 12 | row_code(first + down, along) << 6 |
           row_code(first + 2 * down, along);
}

static unsigned long smaller(unsigned long one, unsigned long other)
{
    return one < other ? one : other;
}

/* The 3x3 blocks that have the move at a corner or on a side, each alike with its mirror image.
 * They still match where a whole disc has never been seen. */
static void note_blocks(const struct subject *move)
{
    static const int steps[] = {1, MARK_STRIDE, -1, -MARK_STRIDE, 1};
    const unsigned char *const at = move->marks;
    int i;

    for (i = 0; i < 4; i++) {
        const int ahead = steps[i], aside = steps[i + 1];

        note(move, CORNER_BLOCK,
             smaller(block_code(at, ahead, aside), block_code(at, aside, ahead)), 0);
        note(move, SIDE_BLOCK,
             smaller(block_code(at - aside, aside, ahead), block_code(at + aside, -aside, ahead)),
             0);
    }
}

static void note_gaps(const struct subject *move)
{
    const int *const gap = move->gap, last = gap_class(gap[0]);

    note(move, GAP_TO_LAST, 0, at_most(gap[0], 30));
    note(move, GAP_TO_PREVIOUS, 0, at_most(gap[1], 24));
    note(move, BOTH_GAPS, 0, pack(last, gap_class(gap[1])));
    note(move, THIRD_GAP, 0, pack(gap_class(gap[2]), rough_gap_class(gap[0])));
    note(move, FOURTH_GAP, 0, pack(gap_class(gap[3]), rough_gap_class(gap[1])));
    note(move, GAP_BY_PHASE, 0, pack(last, move->context->phase));
    note(move, GAP_BY_LAST_SHAPE, move->context->last_shape, last);
    note(move, SHAPE_BY_GAP, move->square, rough_gap_class(gap[0]));
}

static void note_place(const struct subject *move)
{
    const int beyond = move->context->board->size + 1, phase = move->context->phase;
    const int column = COLUMN(move->point), row = ROW(move->point);
    const int other_line =
        at_most(column, beyond - column) + at_most(row, beyond - row) - move->line;

    note(move, PLACE, 0, pack(pack(at_most(move->line, 6), at_most(other_line, 8)), phase));
    note(move, SHAPE_BY_PLACE, move->square, pack(at_most(move->line, 5), phase));
}

/* How many strings, the fewest liberties among them, and how many stones have so few. */
static long weakest_of(const struct adjoining *adjoining)
{
    int liberties = 1;

    while (liberties < COUNTED_LIBERTIES && adjoining->stones[liberties] == 0)
        liberties++;
    return pack(pack(at_most(adjoining->strings, 2), liberties),
                size_class(adjoining->stones[liberties]));
}

static void note_effect(const struct subject *move)
{
    const struct move_effect effect = effect_of(move->context, move->point);
    const int reading = move->context->reading[move->point];
    const int captured = size_class(effect.enemy.stones[1]);
    const int rescued = size_class(effect.own.stones[1]);
    const int ataried = size_class(effect.enemy.stones[2]);
    const long kind = pack(at_most(effect.liberties, COUNTED_LIBERTIES),
                           4 * (captured > 0) + 2 * (rescued > 0) + (ataried > 0));

    note(move, EFFECT_BY_GAP, move->context->board->ko_point != NO_POINT,
         pack(kind, gap_class(move->gap[0])));
    note(move, EFFECT_BY_STONES, 0, pack(pack(pack(kind, captured), rescued), ataried));
    if (reading != 0)
        note(move, READING, (unsigned long)reading,
             pack(pack(at_most(captured + rescued + ataried, 3), effect.liberties == 1),
                  rough_gap_class(move->gap[0])));
    note(move, EFFECT_BY_SHAPE, move->square, kind);
    note(move, WEAKEST_STRINGS, (unsigned long)weakest_of(&effect.own), weakest_of(&effect.enemy));
}

/* Whose side of the board this is: how near each colour comes, and how many stones it has here. */
static void note_balance(const struct subject *move)
{
    enum { CLOSE_RING = 3 };
    const struct disc *const disc = move->context->disc;
    int own = 0, enemy = 0, own_from = 0, enemy_from = 0, ring, i = 0;

    for (ring = 0; ring < DISCS; ring++) {
        for (; i < disc->end[ring]; i++) {
            own += (move->marks[disc->step[i]] & CELL_MASK) == CELL_OWN;
            enemy += (move->marks[disc->step[i]] & CELL_MASK) == CELL_ENEMY;
        }
        own_from = own == 0 ? i : own_from;
        enemy_from = enemy == 0 ? i : enemy_from;
        if (ring == CLOSE_RING)
            note(move, CLOSE_BALANCE, move->neighbours, pack(at_most(own, 6), at_most(enemy, 6)));
    }
    note(move, NEAREST_STONES, 0, pack(pack(own_from / 4, enemy_from / 4), at_most(move->line, 5)));
    note(move, WIDE_BALANCE, (unsigned long)at_most(move->line, 4),
         pack(at_most((own + 1) / 2, 8), at_most((enemy + 1) / 2, 8)));
}

void list_features(const struct feature_context *context, int point,
                   const struct weight_table *known, struct features *features)
{
    struct subject move = {0};
    int i;

    move.context = context;
    move.features = features;
    move.marks = context->marks + MARK_POINT(point);
    move.point = point;
    move.line = line_of(context->board->size, point);
    for (i = 0; i < RECENT_MOVES; i++) {
        const int other = context->recent[i];

        move.gap[i] =
            other == PASS ? 0 : spread(COLUMN(point) - COLUMN(other), ROW(point) - ROW(other));
    }
    features->count = 0;
    note_shapes(&move, known);
    note_blocks(&move);
    note_gaps(&move);
    note_place(&move);
    note_effect(&move);
    note_balance(&move);
}
