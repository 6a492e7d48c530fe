/* A plain engine that shares no rule with Brown. Each argument names a fault to have, or a lawful
 * variation of the rules; a number is a seed. Build it with gtp.c. */

#include "../../../brown.h"
#include "../../../gtp.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define FOR_EACH_POINT(state, point)                                                               \
    for ((point) = POINT(1, 1); (point) <= POINT(size, size); (point)++)
#define STONE(point) (now.colour[point] & (BLACK | WHITE))

enum { MOST_MOVES = 6000 };

static const int steps[4] = {NORTH, WEST, EAST, SOUTH};

struct state {
    unsigned char colour[GRID_POINTS];
    short string[GRID_POINTS];
    unsigned char was_freed[GRID_POINTS];
    int ko, banned, mover, passes, lost[3];
};

static struct state now, past[MOST_MOVES];
static int size = 19, moves, forgotten, handicap, age, has_undone;
static double komi;
static char **traits;

/* Traits are asked for by string literals, whose addresses make a quick cache. */
static int has(const char *trait)
{
    static struct {
        const char *trait;
        int is_given;
    } cache[1021], *entry;
    char **given;

    entry = &cache[(size_t)trait % 1021];
    if (entry->trait != trait) {
        entry->trait = trait;
        for (entry->is_given = 0, given = traits; *given; given++)
            entry->is_given |= strcmp(*given, trait) == 0;
    }
    return entry->is_given;
}

/* ---- The rules ---- */

static int beside(int point, int side)
{
    if (steps[side] == EAST && COLUMN(point) == size && has("edge-wraps"))
        return POINT(1, ROW(point) + 1);
    if (steps[side] == SOUTH && ROW(point) == size - 1 && size == 17 && has("size-17"))
        return NO_POINT;
    return point + steps[side];
}

/* Writes the stones that bear the same string number and hang together. */
static int stones_of(int first, int stones[])
{
    unsigned char seen[GRID_POINTS] = {0};
    int count = 1, i, side;

    seen[stones[0] = first] = 1;
    for (i = 0; i < count; i++)
        for (side = 0; side < 4; side++) {
            const int next = stones[i] + steps[side];

            if (!seen[next] && now.colour[next] == now.colour[first] &&
                now.string[next] == now.string[first])
                seen[stones[count++] = next] = 1;
        }
    return count;
}

static int liberties(int stone)
{
    int stones[GRID_POINTS];
    int count = stones_of(stone, stones), found = 0, side;

    while (count-- > 0)
        for (side = 0; side < 4; side++)
            found += now.colour[beside(stones[count], side)] == EMPTY &&
                     !(now.was_freed[stones[count] + steps[side]] && count > 2 &&
                       has("liberties-not-restored"));
    return has("liberties-in-a-byte") ? found % 256 : found;
}

static int take_off(int stone)
{
    int stones[GRID_POINTS];
    int count = stones_of(stone, stones), i;

    if (count > 255 && has("capture-in-a-byte"))
        count = 255;
    now.lost[now.colour[stone]] += count;
    for (i = 0; i < count; i++) {
        now.colour[stones[i]] = EMPTY;
        now.was_freed[stones[i]] = 1;
    }
    return count;
}

static void put_stone(int colour, int point)
{
    int stones[GRID_POINTS];
    int side, count, joined = 0;

    now.colour[point] = (unsigned char)colour;
    now.string[point] = (short)point;
    for (side = 0; side < 4; side++) {
        const int next = point + steps[side];

        if (now.colour[next] != colour || now.string[next] == point ||
            (joined == 2 && has("joins-two")) || (joined == 3 && has("joins-three")))
            continue;
        joined++;
        for (count = stones_of(next, stones); count-- > 0;)
            now.string[stones[count]] = (short)point;
    }
}

static int repeats(int colour)
{
    int i = has("superko-forgets") && moves > 4 ? moves - 4 : 0;

    for (; i < moves && (has("positional") || has("situational")); i++)
        if ((has("positional") || past[i].mover == colour) &&
            memcmp(past[i].colour, now.colour, GRID_POINTS) == 0)
            return 1;
    return 0;
}

static int capture(int colour, int point)
{
    int side, strings = 0, taken = 0, friends = 0, last = NO_POINT;

    for (side = 0; side < 4; side++) {
        const int next = point + steps[side];

        friends += now.colour[next] == colour;
        if (now.colour[next] != OPPONENT(colour) || liberties(next) > 0 ||
            (strings == 2 && has("captures-two")) || (strings == 3 && has("captures-three")))
            continue;
        strings++;
        taken += take_off(last = next);
    }
    if ((taken == 1 || (taken == 2 && has("ko-after-two"))) &&
        (!friends || has("ko-in-snapback")) && liberties(point) == 1) {
        now.ko = has("ko-in-a-byte") && size == 19 && ROW(last) > 13 ? NO_POINT : last;
        now.banned = OPPONENT(colour);
    }
    return taken;
}

/* Makes the move and returns 1, or returns 0 and changes nothing. */
static int move(int colour, int point, int ignores_ko, int may_die)
{
    int is_legal = 1;

    if (point != PASS &&
        (now.colour[point] != EMPTY ||
         (point == now.ko && (colour == now.banned || has("ko-binds-both")) && !ignores_ko)))
        return 0;
    past[moves++] = now;
    now.mover = colour;
    now.passes = point == PASS ? now.passes + 1 : 0;
    if (!has(point == PASS ? "pass-keeps-ko" : "ko-lasts"))
        now.ko = NO_POINT;
    if (point == PASS)
        return 1;
    put_stone(colour, point);
    if (has("suicide-before-capture") && liberties(point) == 0)
        is_legal = 0;
    capture(colour, point);
    if (liberties(point) == 0 && !(may_die && has("suicide-stays")))
        is_legal = take_off(point) > (has("any-suicide") ? 0 : 1) && may_die;
    if (is_legal && (ignores_ko || !repeats(colour)))
        return 1;
    now = past[--moves];
    return 0;
}

/* ---- Commands ---- */

static void say_two(struct gtp *gtp, void *context)
{
    (void)context;
    if (has("dies-on-greeting"))
        exit(3);
    while (has("ignores-greeting") && getchar() != EOF)
        continue;
    gtp_print(gtp, "2");
}

static void list_commands(struct gtp *gtp, void *context)
{
    (void)context;
    gtp_print_commands(gtp);
}

static void quit(struct gtp *gtp, void *context)
{
    (void)context;
    gtp_quit(gtp);
}

static void clear_board(struct gtp *gtp, void *context)
{
    int point;

    (void)gtp, (void)context;
    if (moves > 0 && now.mover == WHITE && has("dies-on-second-game"))
        exit(3);
    memset(now.colour, EDGE, GRID_POINTS);
    memset(now.was_freed, 0, GRID_POINTS);
    FOR_EACH_POINT (now, point)
        if (COLUMN(point) >= 1 && COLUMN(point) <= size)
            now.colour[point] = EMPTY;
    now.mover = WHITE;
    now.passes = forgotten = has_undone = 0;
    if (!has("clear-keeps-ko"))
        now.ko = NO_POINT;
    if (!has("clear-keeps-prisoners"))
        now.lost[BLACK] = now.lost[WHITE] = 0;
    if (!has("clear-keeps-history") || moves > MOST_MOVES / 2)
        moves = 0;
    if (!has("clear-keeps-handicap"))
        handicap = 0;
    if (has("clear-loses-komi"))
        komi = 0;
}

static void boardsize(struct gtp *gtp, void *context)
{
    long wanted;

    (void)context;
    if (!gtp_read_int(gtp, &wanted))
        return;
    if (has("stays-on-9"))
        size = 9;
    else if (wanted < MIN_SIZE || wanted > MAX_SIZE || (has("only-9") && wanted != 9))
        gtp_fail(gtp, "unacceptable size");
    else
        size = (int)wanted;
}

static void set_komi(struct gtp *gtp, void *context)
{
    (void)context;
    if (gtp_read_float(gtp, &komi) && has("whole-komi"))
        komi = (int)komi;
}

static int read_colour(struct gtp *gtp, int *colour)
{
    const int is_capital = strcmp(gtp_peek(gtp), "B") == 0;

    if (!gtp_read_colour(gtp, colour))
        return 0;
    if (has("capitals") && !is_capital)
        *colour = WHITE;
    return 1;
}

static void play(struct gtp *gtp, void *context)
{
    const int may_die = has("suicide") || has("any-suicide") || has("suicide-stays");
    int colour, point;

    (void)context;
    if (!read_colour(gtp, &colour))
        return;
    if ((has("small-letters") && *gtp_peek(gtp) < 'a') ||
        (has("capital-pass") && strcmp(gtp_peek(gtp), "pass") == 0) ||
        (has("dies-of-old-age") && ++age > 1500))
        exit(3);
    if (has("trusting") && has("stays-on-9") &&
        (toupper(*gtp_peek(gtp)) > 'J' || atoi(gtp_peek(gtp) + 1) > 9) &&
        isdigit((unsigned char)gtp_peek(gtp)[1]))
        return;
    if (!gtp_read_vertex(gtp, size, &point))
        return;
    if ((moves == 99 && has("dies-at-100")) || (moves == 1024 && has("dies-at-1025")))
        exit(3);
    if (point != PASS && STONE(point) && has("plays-on-stones"))
        return;
    if (!(has("alternates") && colour == now.mover) &&
        !(has("two-passes-end") && now.passes >= 2) &&
        move(colour, point, has("tolerant"), may_die))
        return;
    if (has("refusal-lifts-ko"))
        now.ko = NO_POINT;
    if (has("refusal-enters-history"))
        past[moves++] = now;
    if (has("answers-twice"))
        fputs("? illegal move\n\n", stdout);
    if (has("dies-on-illegal"))
        exit(3);
    if (!has("trusting"))
        gtp_fail(gtp, "illegal move");
}

static int is_eye(int colour, int point)
{
    int side;

    for (side = 0; side < 4; side++) {
        const int next = point + steps[side];

        if (now.colour[next] != EDGE && (now.colour[next] != colour || liberties(next) == 1))
            return 0;
    }
    return 1;
}

static void genmove(struct gtp *gtp, void *context)
{
    const int area = size * size, first = rand() % area;
    int colour, point = PASS, i;

    (void)context;
    if (!read_colour(gtp, &colour))
        return;
    if (has("resigns")) {
        gtp_print(gtp, "resign");
        return;
    }
    for (i = 0; i < area && point == PASS; i++) {
        point = POINT(1 + (first + i) % area % size, 1 + (first + i) % area / size);
        if (now.colour[point] != EMPTY || is_eye(colour, point) ||
            !move(colour, point, has("genmove-retakes"), has("genmove-suicide")))
            point = PASS;
    }
    if (point == PASS && !has("genmove-forgets-pass"))
        move(colour, PASS, 0, 0);
    if (has("genmove-forgets") || (point != PASS && has("genmove-takes-nothing")))
        now = past[moves - 1];
    if (point != PASS && has("genmove-takes-nothing"))
        put_stone(colour, point);
    if (COLUMN(point) == 9 && has("genmove-column-i"))
        gtp_print(gtp, "I%d", size + 1 - ROW(point));
    else
        gtp_print_vertex(gtp, size, point);
}

static void undo(struct gtp *gtp, void *context)
{
    const struct state undone = now;

    (void)context;
    if (moves > forgotten + 10 && (has("short-history") || has("undo-ten-deep")))
        forgotten = moves - 10;
    if (moves == 0 && has_undone && handicap && has("undo-reaches-handicap"))
        return;
    if (moves == 0 || (moves == forgotten && has("short-history"))) {
        gtp_fail(gtp, "cannot undo");
        return;
    }
    has_undone = 1;
    if (--moves >= forgotten)
        now = past[moves];
    if (has("undo-forgets-ko"))
        now.ko = NO_POINT;
    if (has("undo-keeps-prisoners"))
        memcpy(now.lost, undone.lost, sizeof now.lost);
    if (has("undo-skips-pass") && undone.passes > 0 && moves > 0)
        now = past[--moves];
}

static void fixed_handicap(struct gtp *gtp, void *context)
{
    /* As lines: 0 near, 1 middle, 2 far; the column first, and rows from the top. */
    static const char *const layouts[] = {
        "0220",         "022000",         "02200022",         "0220002211",
        "022000220121", "02200022012111", "0220002201211210", "022000220121121011"};
    const int near = size < (has("handicap-13") ? 14 : 13) ? 3 : 4;
    const char *layout;
    long stones;

    (void)context;
    if (!gtp_read_int(gtp, &stones) || stones < 2 || stones > MAX_FIXED_HANDICAP)
        return;
    handicap = (int)stones;
    for (layout = layouts[stones - 2]; *layout; layout += 2) {
        const int half = size + 1 - 2 * near;
        const int point =
            POINT(near + (layout[0] - '0') * half / 2, near + (layout[1] - '0') * half / 2);

        if (has("undo-takes-handicap"))
            past[moves++] = now;
        if (layout[2] || !has("handicap-loses-stone"))
            put_stone(BLACK, point);
        gtp_print_vertex(gtp, size, point);
        gtp_print(gtp, layout[2] ? " " : "");
    }
    now.mover = BLACK;
}

static void showboard(struct gtp *gtp, void *context)
{
    static const char *const letters[] = {"", " X", " O", "", " ."};
    static const char *const numbers[] = {"", "1, ", "-1, ", "", "0, "};
    static const char *const discs[] = {"", "\342\227\217", "\342\227\213", "", "+"};
    const char *const *const marks = has("numbers") ? numbers : has("discs") ? discs : letters;
    int row, column;

    (void)context;
    gtp_print(gtp, "Move %d%s", moves, now.passes ? "\nThat was a pass." : "");
    for (row = 1; row <= size && !has("no-diagram"); row++) {
        gtp_print(gtp, "\n%2d [", row);
        for (column = 1; column <= size; column++)
            gtp_print(gtp, "%s",
                      marks[now.colour[has("numbers") ? POINT(row, column) : POINT(column, row)]]);
        gtp_print(gtp, row <= WHITE ? "]  X has lost %d" : "]", now.lost[BLACK]);
    }
    if (has("empty-line"))
        gtp_print(gtp, "\n\nBlack to move");
}

/* ---- Scoring ---- */

/* In a settled position, the dead are the strings that their opponent can take at once. */
static int is_dead(int stone)
{
    const struct state before = now;
    int stones[GRID_POINTS];
    int count = stones_of(stone, stones), side, liberty = NO_POINT, is_taken;

    while (count-- > 0)
        for (side = 0; side < 4; side++)
            if (now.colour[stones[count] + steps[side]] == EMPTY)
                liberty = stones[count] + steps[side];
    now.colour[liberty] = (unsigned char)OPPONENT(now.colour[stone]);
    is_taken = liberties(stone) == 0;
    now = before;
    return is_taken && !has("all-alive");
}

static int reach(int point, unsigned char seen[GRID_POINTS])
{
    int side, colours = 0;

    if (now.colour[point] != EMPTY || seen[point])
        return STONE(point);
    seen[point] = 1;
    for (side = 0; side < 4; side++)
        colours |= reach(point + steps[side], seen);
    return colours;
}

static void final_score(struct gtp *gtp, void *context)
{
    const struct state before = now;
    char score[GTP_SCORE_SIZE];
    long lead = 0;
    int point;

    (void)context;
    FOR_EACH_POINT (now, point)
        if (STONE(point) && is_dead(point) && !has("score-keeps-dead"))
            take_off(point);
    FOR_EACH_POINT (now, point) {
        unsigned char seen[GRID_POINTS] = {0};
        const int owner = STONE(point) && has("territory") ? 0 : reach(point, seen);

        lead += (owner == BLACK) - (owner == WHITE);
        lead += owner == (BLACK | WHITE) && has("neutral-for-black");
    }
    if (has("territory") && has("prisoners-in-a-byte"))
        lead += now.lost[WHITE] % 256 - now.lost[BLACK] % 256;
    else if (has("territory"))
        lead += now.lost[WHITE] - now.lost[BLACK];
    else if (has("compensates"))
        lead -= handicap;
    if (!has("score-removes-stones"))
        now = before;
    gtp_format_score(score, lead, komi);
    gtp_print(gtp, "%s", score);
}

static void final_status_list(struct gtp *gtp, void *context)
{
    const char *const wanted = gtp_word(gtp);
    int point;

    (void)context;
    FOR_EACH_POINT (now, point)
        if (STONE(point) && strcmp(wanted, is_dead(point) ? "dead" : "alive") == 0 &&
            (now.string[point] == point || !has("status-lists-heads"))) {
            gtp_print_vertex(gtp, size, point);
            gtp_print(gtp, " ");
        }
}

int main(int argc, char **argv)
{
    static const struct gtp_command required[] = {{"protocol_version", say_two},
                                                  {"list_commands", list_commands},
                                                  {"quit", quit},
                                                  {"boardsize", boardsize},
                                                  {"clear_board", clear_board},
                                                  {"komi", set_komi},
                                                  {"play", play},
                                                  {"genmove", genmove},
                                                  {NULL, NULL}};
    static const struct gtp_command optional[] = {{"undo", undo},
                                                  {"showboard", showboard},
                                                  {"fixed_handicap", fixed_handicap},
                                                  {"final_score", final_score},
                                                  {"final_status_list", final_status_list},
                                                  {NULL, NULL}};
    struct gtp_table first = {required, NULL, NULL}, second = {optional, NULL, NULL};

    traits = argv + 1;
    srand((unsigned)atoi(argv[argc - 1]));
    if (!has("required-only"))
        first.next = &second;
    clear_board(NULL, NULL);
    return !gtp_serve(&first, stdin, stdout);
}
