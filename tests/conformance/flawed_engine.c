/* A small engine to test the conformance suite with. It shares no code with brown.
 * Usage: flawed_engine [TRAIT...]
 * A trait is a fault, or a choice of rules: allows-suicide, positional-superko,
 * situational-superko, counts-territory or short-history. Each stands where it takes effect. */

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { OFF, EMPTY, BLACK, WHITE };
enum { LARGEST = 19, STRIDE = LARGEST + 1, POINTS = (LARGEST + 2) * STRIDE + 1 };
enum { PASS = 0, MOST_MOVES = 1100, SHORT_HISTORY = 20, LONGEST_LINE = 200 };
#define OTHER(colour) (BLACK + WHITE - (colour))

struct position {
    char stone[POINTS];
    short string[POINTS]; /* stones of one string share a number */
    int mover, ko, prisoners[WHITE + 1];
};

static const char columns[] = "ABCDEFGHJKLMNOPQRST";
static const int steps[4] = {-STRIDE, -1, 1, STRIDE};
static struct position history[MOST_MOVES + 2];
static int size = 9, moves, most_moves_played;
static double komi;
static char **traits;

static int has(const char *trait)
{
    char **given;

    for (given = traits; *given; given++)
        if (strcmp(*given, trait) == 0)
            return 1;
    return 0;
}

/* ---- The rules ---- */

static void clear_board(void)
{
    const int old_prisoners = history[moves].prisoners[BLACK];
    int point;

    memset(history, 0, sizeof history[0]);
    for (point = STRIDE; point < (size + 1) * STRIDE; point++)
        if (point % STRIDE >= 1 && point % STRIDE <= size)
            history[0].stone[point] = EMPTY;
    if (has("keeps-prisoners"))
        history[0].prisoners[BLACK] = old_prisoners;
    moves = most_moves_played = 0;
}

/* A bit for each kind of neighbour. */
static int around(const struct position *at, int point)
{
    int side, kinds = 0;

    for (side = 0; side < 4; side++)
        kinds |= 1 << at->stone[point + steps[side]];
    return kinds;
}

/* Takes the string off if it has no liberty, and returns how many stones that was. */
static int take(struct position *at, int stone)
{
    const int string = at->string[stone];
    const int most = has("captures-70-stones") ? 70 : POINTS;
    int point, taken = 0;

    if (around(at, stone) & 1 << EMPTY)
        return 0;
    for (point = 0; point < POINTS; point++)
        if (at->string[point] == string && around(at, point) & 1 << EMPTY)
            return 0;
    for (point = 0; point < POINTS && taken < most; point++)
        if (at->string[point] == string) {
            at->stone[point] = EMPTY;
            at->string[point] = 0;
            taken++;
        }
    return taken;
}

static void join(struct position *at, int stone)
{
    int side, point, room = has("joins-two") ? 2 : has("joins-three") ? 3 : 4;

    at->string[stone] = (short)(moves + 1);
    for (side = 0; side < 4; side++) {
        const int string = at->string[stone + steps[side]];

        if (at->stone[stone + steps[side]] == at->mover && string != moves + 1 && room-- > 0)
            for (point = 0; point < POINTS; point++)
                if (at->string[point] == string)
                    at->string[point] = (short)(moves + 1);
    }
}

static void capture(struct position *at, int stone)
{
    const int is_ko_shape = !(around(at, stone) & (1 << EMPTY | 1 << at->mover));
    int side, total = 0, last = 0;
    int room = has("captures-none") ? 0 : has("captures-two") ? 2 : has("captures-three") ? 3 : 4;

    for (side = 0; side < 4 && room > 0; side++) {
        const int point = stone + steps[side];
        const int is_spared = has("spares-last-corner") && point == size * STRIDE + size;
        const int taken = at->stone[point] == OTHER(at->mover) && !is_spared ? take(at, point) : 0;

        if (taken) {
            total += taken;
            last = point;
            room--;
        }
    }
    at->prisoners[at->mover] += has("ignores-prisoners") ? 0 : total;
    if (total == 1 && (is_ko_shape || has("bans-snapbacks")))
        at->ko = last;
}

static int repeats(const struct position *at)
{
    const int positional = has("positional-superko");
    int move;

    if (positional || has("situational-superko"))
        for (move = 0; move <= moves; move++)
            if ((positional || history[move].mover == at->mover) &&
                memcmp(history[move].stone, at->stone, POINTS) == 0)
                return 1;
    return 0;
}

/* Writes the position after the move beyond the end of the history. Returns 0 if it is illegal. */
static int try_move(int colour, int point, int minds_ko)
{
    const struct position *now = &history[moves];
    struct position *next = &history[moves + 1];

    if (moves == MOST_MOVES || (point != PASS && now->stone[point] != EMPTY))
        return 0;
    *next = *now;
    if (point == PASS && now->ko && has("pass-keeps-ko"))
        return 1;
    next->mover = colour;
    next->ko = 0;
    if (point == PASS)
        return 1;
    if (minds_ko && point == now->ko && colour != now->mover)
        return 0;
    next->stone[point] = (char)colour;
    join(next, point);
    capture(next, point);
    if (!has("leaves-suicides") && take(next, point) && !has("allows-suicide"))
        return 0;
    return !minds_ko || !repeats(next);
}

static void keep_move(void)
{
    static int moves_ever;

    if (++moves_ever == 200 && has("dies-of-old-age"))
        exit(6);
    if (++moves > most_moves_played)
        most_moves_played = moves;
    if ((moves == 100 && has("dies-at-100")) || (moves == 400 && has("dies-at-400")))
        exit(3);
}

static int choose_move(int colour)
{
    static int calls;
    const int start = (moves * 131 + 77) % POINTS;
    const int retakes = has("genmove-retakes-at-times") ? ++calls % 7 == 0 : has("genmove-retakes");
    int i;

    for (i = 0; i < POINTS; i++) {
        const int point = (start + i) % POINTS;

        if (history[moves].stone[point] == EMPTY &&
            around(&history[moves], point) & (1 << EMPTY | 1 << OTHER(colour)) &&
            try_move(colour, point, !retakes) && history[moves + 1].stone[point] == colour)
            return point;
    }
    try_move(colour, PASS, 1);
    return PASS;
}

/* A bit for each kind of point in sight along the row and the column, which for the small regions
 * of a finished game is all that they touch. */
static int in_sight(const struct position *at, int start)
{
    int side, point, kinds = 0;

    for (side = 0; side < 4; side++) {
        for (point = start; at->stone[point] == EMPTY; point += steps[side])
            continue;
        kinds |= 1 << at->stone[point];
    }
    return kinds;
}

static double black_lead(void)
{
    const struct position *now = &history[moves];
    const int by_territory = has("counts-territory");
    int point, lead = by_territory ? now->prisoners[BLACK] - now->prisoners[WHITE] : 0;

    for (point = 0; point < POINTS; point++) {
        if (now->stone[point] == EMPTY) {
            const int black = in_sight(now, point) >> BLACK & 1;
            const int white = in_sight(now, point) >> WHITE & 1;

            lead += black && white ? has("neutral-for-black") - has("neutral-for-white")
                                   : black - white;
        } else if (!by_territory) {
            lead += (now->stone[point] == BLACK) - (now->stone[point] == WHITE);
        }
    }
    return lead - (has("rounds-komi") ? (int)komi : komi);
}

/* ---- The commands: each fills in `result`, or returns a message ---- */

static char *word[4], result[LONGEST_LINE];

static int is_number(const char *text)
{
    return *text && !text[strspn(text, "0123456789")];
}

static int spells(const char *text, const char *capitals)
{
    for (; *text && toupper((unsigned char)*text) == *capitals; text++)
        capitals++;
    return !*text && !*capitals;
}

static int read_colour(const char *text)
{
    if (has("knows-only-capital-b"))
        return strcmp(text, "B") == 0 ? BLACK : WHITE;
    if (has("knows-only-long-colours") && strlen(text) == 1)
        return OFF;
    if (spells(text, "B") || spells(text, "BLACK"))
        return BLACK;
    return spells(text, "W") || spells(text, "WHITE") ? WHITE : OFF;
}

static int read_vertex(const char *text)
{
    const char *letter = *text ? strchr(columns, toupper((unsigned char)*text)) : NULL;
    const int row = letter && is_number(text + 1) ? atoi(text + 1) : 0;

    if (spells(text, "PASS"))
        return has("cannot-pass") ? -1 : PASS;
    if (has("knows-only-small-letters") && isupper((unsigned char)*text))
        return -1;
    if (row < 1 || row > size || letter - columns >= size)
        return -1;
    return row * STRIDE + (int)(letter - columns) + 1;
}

static const char *do_play(void)
{
    const int colour = read_colour(word[1]), point = read_vertex(word[2]);
    const int turn = history[moves].mover == BLACK ? WHITE : BLACK;

    if (!colour || point < 0)
        return "syntax error";
    if (try_move(has("ignores-colour") ? turn : colour, point, !has("play-retakes")))
        keep_move();
    else if (has("dies-on-illegal"))
        exit(4);
    else if (!has("trusts"))
        return has("rewords-illegal") ? "Illegal move!" : "illegal move";
    return NULL;
}

static const char *do_genmove(void)
{
    const int colour = read_colour(word[1]);
    const int point = colour ? choose_move(colour) : -1;

    if (point < 0 && has("dies-on-bad-colour"))
        exit(5);
    if (point < 0)
        return "syntax error";
    if (point == PASS)
        strcpy(result, "pass");
    else
        sprintf(result, "%c%d", columns[point % STRIDE - 1], point / STRIDE);
    if (moves > 20 && has("genmove-says-nothing"))
        *result = '\0';
    if (has("genmove-sets-no-ko"))
        history[moves + 1].ko = 0;
    if (moves == 150 && has("genmove-forgets-late"))
        history[moves + 1] = history[moves];
    if (point != PASS || !has("genmove-drops-pass"))
        keep_move();
    return NULL;
}

static const char *do_undo(void)
{
    const int depth = most_moves_played - moves;
    int point;

    if (!moves || (has("short-history") && depth == SHORT_HISTORY))
        return "cannot undo";
    if (has("undo-keeps-prisoners"))
        history[moves - 1].prisoners[BLACK] = history[moves].prisoners[BLACK];
    for (point = 0; point < POINTS && has("undo-keeps-strings"); point++)
        if (history[moves - 1].string[point] && history[moves].string[point] == moves)
            history[moves - 1].string[point] = (short)-moves;
    if (!has("undo-stalls-at-64") || depth < 64)
        moves--;
    if (has("undo-forgets-ko") || (has("deep-undo-forgets-ko") && depth >= 8))
        history[moves].ko = 0;
    return NULL;
}

static const char *do_boardsize(void)
{
    const long wanted = strtol(word[1], NULL, 10);

    if (!is_number(word[1]))
        return "syntax error";
    if (wanted < 2 || wanted > LARGEST)
        return has("rewords-size") ? "unacceptable size (the most is 19)" : "unacceptable size";
    if (!has("stays-on-9"))
        size = (int)wanted;
    if (has("lacks-clear_board"))
        clear_board();
    return NULL;
}

static const char *do_clear_board(void)
{
    clear_board();
    return NULL;
}

static const char *do_komi(void)
{
    return sscanf(word[1], "%lf", &komi) == 1 ? NULL : "syntax error";
}

static const char *do_final_score(void)
{
    const double lead = black_lead();

    if (lead == 0)
        strcpy(result, "0");
    else
        sprintf(result, "%c+%g", lead > 0 ? 'B' : 'W', lead > 0 ? lead : -lead);
    return NULL;
}

static const char *do_known_command(void);
static const char *do_list_commands(void);

static const struct command {
    const char *name, *fixed_result;
    const char *(*run)(void);
} commands[] = {{"protocol_version", "2", NULL},
                {"name", "Flawed", NULL},
                {"version", "", NULL},
                {"quit", "", NULL},
                {"known_command", "", do_known_command},
                {"list_commands", "", do_list_commands},
                {"boardsize", "", do_boardsize},
                {"clear_board", "", do_clear_board},
                {"komi", "", do_komi},
                {"play", "", do_play},
                {"genmove", "", do_genmove},
                {"undo", "", do_undo},
                {"final_score", "", do_final_score},
                {NULL, NULL, NULL}};

static int lacks(const char *name)
{
    char trait[LONGEST_LINE] = "lacks-";

    return has(strcat(trait, name));
}

static const struct command *find_command(const char *name)
{
    const struct command *command;

    for (command = commands; command->name; command++)
        if (strcmp(command->name, name) == 0 && !lacks(name))
            return command;
    return NULL;
}

static const char *do_known_command(void)
{
    strcpy(result, find_command(word[1]) ? "true" : "false");
    return NULL;
}

static const char *do_list_commands(void)
{
    const struct command *command;

    for (command = commands; command->name; command++)
        if (!lacks(command->name) && !(has("hides-komi") && command->run == do_komi) &&
            !(has("hides-undo") && command->run == do_undo))
            strcat(strcat(result, *result ? "\n" : ""), command->name);
    if (has("lists-usage"))
        strcat(result, "\ndebug <subcommand>");
    return NULL;
}

/* ---- The protocol ---- */

static int read_line(char line[LONGEST_LINE])
{
    int c, length = 0, in_comment = 0;

    while ((c = getchar()) != '\n' && c != EOF) {
        in_comment |= c == '#';
        if (!in_comment && length < LONGEST_LINE - 1 && (c == '\t' || !iscntrl(c)))
            line[length++] = (char)c;
    }
    line[length] = '\0';
    return c != EOF;
}

static void answer(const char *id)
{
    const struct command *command = find_command(word[0]);
    const char *error = has("rewords-unknown") ? "Ignoring that" : "unknown command";

    if (command) {
        strcpy(result, command->fixed_result);
        error = command->run ? command->run() : NULL;
    }
    printf("%c%s%s%s\n\n", error ? '?' : '=', has("drops-ids") ? "" : id,
           has("omits-space") ? "" : " ", error ? error : result);
    fflush(stdout);
}

int main(int argc, char **argv)
{
    static char line[LONGEST_LINE], nothing[] = "";
    int i;

    traits = argv + (argc > 0);
    clear_board();
    while (read_line(line)) {
        for (i = 0; i < 4; i++)
            if (!(word[i] = strtok(i ? NULL : line, " \t")))
                word[i] = nothing;
        if (is_number(word[0])) {
            const char *id = word[0];

            memmove(word, word + 1, 3 * sizeof word[0]);
            answer(id);
        } else if (*word[0]) {
            answer("");
        }
        if (strcmp(word[0], "quit") == 0)
            break;
    }
    return 0;
}
