/* The engine: a handler for each standard command, the table of them, and main(). */

#include "brown.h"
#include "gtp.h"

#include <errno.h>
#include <string.h>
#include <time.h>

static const struct engine_player brown = {"brown", "Brown", BROWN_VERSION, game_brown_move};

static const struct engine_player *player_of(const struct engine *engine)
{
    return engine->player ? engine->player : &brown;
}

/* ---- Administration ---- */

static void protocol_version(struct gtp *gtp, void *context)
{
    (void)context;
    gtp_print(gtp, "2");
}

static void name(struct gtp *gtp, void *context)
{
    gtp_print(gtp, "%s", player_of(context)->name);
}

static void version(struct gtp *gtp, void *context)
{
    gtp_print(gtp, "%s", player_of(context)->version);
}

static void known_command(struct gtp *gtp, void *context)
{
    (void)context;
    gtp_print(gtp, gtp_knows(gtp, gtp_word(gtp)) ? "true" : "false");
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

/* ---- Setting up ---- */

static void set_position(struct engine *engine, const struct board *board)
{
    engine->game.board = *board;
    game_forget_moves(&engine->game);
}

/* The scattered stones catch controllers that forget clear_board. */
static void new_board(struct engine *engine, int size, int scattered_moves)
{
    struct board board;

    board_clear(&board, size);
    while (scattered_moves-- > 0) {
        const int colour = rng_next(&engine->rng) % 2 == 1 ? BLACK : WHITE;

        board_play(&board, colour, brown_move(&board, colour, &engine->rng));
    }
    set_position(engine, &board);
}

static void boardsize(struct gtp *gtp, void *context)
{
    struct engine *const engine = context;
    long size;

    if (!gtp_read_int(gtp, &size) || !gtp_read_end(gtp))
        return;
    if (size < MIN_SIZE || size > MAX_SIZE)
        gtp_fail(gtp, "unacceptable size");
    else
        new_board(engine, (int)size, engine->scattered_moves);
}

static void clear_board(struct gtp *gtp, void *context)
{
    struct engine *const engine = context;

    (void)gtp;
    new_board(engine, engine->game.board.size, 0);
}

static void komi(struct gtp *gtp, void *context)
{
    double value;

    if (gtp_read_float(gtp, &value) && gtp_read_end(gtp))
        ((struct engine *)context)->game.komi = value;
}

/* ---- Handicap ---- */

#define MOST_FREE_STONES(size) ((size) * (size)-1)

/* Clears a board to build the handicap on, or fails the command if there are stones already. */
static int begin_handicap(struct gtp *gtp, const struct engine *engine, struct board *board)
{
    if (!board_is_empty(&engine->game.board)) {
        gtp_fail(gtp, "board not empty");
        return 0;
    }
    board_clear(board, engine->game.board.size);
    return 1;
}

/* Prints in reading order the stones of one string or, for NO_POINT, of all. */
static void print_stones(struct gtp *gtp, const struct board *board, int string)
{
    int point, count = 0;

    for (point = 0; point < GRID_POINTS; point++)
        if (IS_STONE(board, point) && (string == NO_POINT || board->string[point] == string)) {
            if (count++ > 0)
                gtp_print(gtp, " ");
            gtp_print_vertex(gtp, board->size, point);
        }
}

static void fixed_handicap(struct gtp *gtp, void *context)
{
    struct board board;
    int points[MAX_FIXED_HANDICAP];
    long stones;

    if (!gtp_read_int(gtp, &stones) || !gtp_read_end(gtp) || !begin_handicap(gtp, context, &board))
        return;
    if (!fixed_handicap_points(board.size, stones, points)) {
        gtp_fail(gtp, "invalid number of stones: size %d has no fixed handicap of %ld", board.size,
                 stones);
        return;
    }
    while (stones-- > 0)
        board_add_stone(&board, BLACK, points[stones]);
    set_position(context, &board);
    print_stones(gtp, &board, NO_POINT);
}

static void place_free_handicap(struct gtp *gtp, void *context)
{
    struct engine *const engine = context;
    struct board board;
    long stones;

    if (!gtp_read_int(gtp, &stones) || !gtp_read_end(gtp) || !begin_handicap(gtp, engine, &board))
        return;
    if (stones < 2 || stones > MOST_FREE_STONES(board.size)) {
        gtp_fail(gtp, "invalid number of stones: expected 2 to %d", MOST_FREE_STONES(board.size));
        return;
    }
    while (stones-- > 0)
        board_play(&board, BLACK, brown_move(&board, BLACK, &engine->rng));
    set_position(engine, &board);
    print_stones(gtp, &board, NO_POINT);
}

static void set_free_handicap(struct gtp *gtp, void *context)
{
    struct board board;
    int stones, point;

    if (!begin_handicap(gtp, context, &board))
        return;
    for (stones = 0; gtp_has_word(gtp); stones++) {
        if (!gtp_read_vertex(gtp, board.size, &point))
            return;
        if (point == PASS || board.colour[point] != EMPTY) {
            gtp_fail(gtp, "bad vertex list: ");
            gtp_print_vertex(gtp, board.size, point);
            gtp_print(gtp, point == PASS ? " is not a stone" : " is repeated");
            return;
        }
        board_add_stone(&board, BLACK, point);
    }
    if (stones < 2 || stones > MOST_FREE_STONES(board.size))
        gtp_fail(gtp, "bad vertex list: expected 2 to %d stones", MOST_FREE_STONES(board.size));
    else
        set_position(context, &board);
}

/* ---- Playing ---- */

static void play(struct gtp *gtp, void *context)
{
    struct game *const game = &((struct engine *)context)->game;
    int colour, point;

    if (!gtp_read_colour(gtp, &colour) || !gtp_read_vertex(gtp, game->board.size, &point) ||
        !gtp_read_end(gtp))
        return;
    if (board_is_legal(&game->board, colour, point))
        game_play(game, colour, point);
    else
        gtp_fail(gtp, "illegal move");
}

/* Unless the move is for real, the board and the generator stay as they are. */
static void generate_move(struct gtp *gtp, struct engine *engine, int for_real)
{
    struct game *const game = &engine->game;
    struct rng spare = engine->rng;
    int colour, point;

    if (!gtp_read_colour(gtp, &colour) || !gtp_read_end(gtp))
        return;
    point = player_of(engine)->choose_move(game, colour, for_real ? &engine->rng : &spare);
    if (point == ENGINE_RESIGN) {
        gtp_print(gtp, "resign");
    } else if (point < 0 || point >= GRID_POINTS || !board_is_legal(&game->board, colour, point)) {
        gtp_fail(gtp, "the player chose an illegal move, at point %d of the grid", point);
    } else {
        if (for_real)
            game_play(game, colour, point);
        gtp_print_vertex(gtp, game->board.size, point);
    }
}

static void genmove(struct gtp *gtp, void *context)
{
    generate_move(gtp, context, 1);
}

static void reg_genmove(struct gtp *gtp, void *context)
{
    generate_move(gtp, context, 0);
}

static void undo(struct gtp *gtp, void *context)
{
    if (!game_undo(&((struct engine *)context)->game))
        gtp_fail(gtp, "cannot undo");
}

/* Brown needs no time, so it only checks the clock commands. Real controllers send negative and
 * fractional seconds. */
static void time_settings(struct gtp *gtp, void *context)
{
    double main_time, period;
    long stones;

    (void)context;
    if (gtp_read_float(gtp, &main_time) && gtp_read_float(gtp, &period) &&
        gtp_read_int(gtp, &stones))
        gtp_read_end(gtp);
}

static void time_left(struct gtp *gtp, void *context)
{
    int colour;
    double seconds;
    long stones;

    (void)context;
    if (gtp_read_colour(gtp, &colour) && gtp_read_float(gtp, &seconds) &&
        gtp_read_int(gtp, &stones))
        gtp_read_end(gtp);
}

/* ---- Scoring and showing ---- */

static void final_score(struct gtp *gtp, void *context)
{
    const struct game *const game = &((const struct engine *)context)->game;
    unsigned char status[GRID_POINTS], owner[GRID_POINTS];
    char score[GTP_SCORE_SIZE];

    board_judge(&game->board, status);
    gtp_format_score(score, board_area(&game->board, status, owner), game->komi);
    gtp_print(gtp, "%s", score);
}

void engine_list_status(struct gtp *gtp, const struct board *board,
                        const unsigned char status[GRID_POINTS])
{
    static const char *const statuses[] = {"alive", "dead", "seki", NULL};
    unsigned char listed[GRID_POINTS] = {0};
    int wanted, point, lines = 0;

    if (!gtp_read_choice(gtp, statuses, "alive, dead or seki", &wanted) || !gtp_read_end(gtp))
        return;
    for (point = 0; point < GRID_POINTS; point++)
        if (IS_STONE(board, point) && status[point] == wanted && !listed[board->string[point]]) {
            listed[board->string[point]] = 1;
            if (lines++ > 0)
                gtp_print(gtp, "\n");
            print_stones(gtp, board, board->string[point]);
        }
}

static void final_status_list(struct gtp *gtp, void *context)
{
    const struct board *const board = &((const struct engine *)context)->game.board;
    unsigned char status[GRID_POINTS];

    board_judge(board, status);
    engine_list_status(gtp, board, status);
}

static void print_column_letters(struct gtp *gtp, int size)
{
    int column;

    gtp_print(gtp, "\n  ");
    for (column = 1; column <= size; column++)
        gtp_print(gtp, " %c", gtp_column_letter(column));
}

static void showboard(struct gtp *gtp, void *context)
{
    const struct board *const board = &((const struct engine *)context)->game.board;
    int row, column;

    print_column_letters(gtp, board->size);
    for (row = 1; row <= board->size; row++) {
        gtp_print(gtp, "\n%2d", board->size + 1 - row);
        for (column = 1; column <= board->size; column++) {
            const int colour = board->colour[POINT(column, row)];

            gtp_print(gtp, colour == BLACK ? " X" : colour == WHITE ? " O" : " .");
        }
        gtp_print(gtp, " %d", board->size + 1 - row);
    }
    print_column_letters(gtp, board->size);
}

/* ---- The engine ---- */

const struct gtp_command *engine_commands(void)
{
    static const struct gtp_command commands[] = {
        {"protocol_version", protocol_version},
        {"name", name},
        {"version", version},
        {"known_command", known_command},
        {"list_commands", list_commands},
        {"quit", quit},
        {"boardsize", boardsize},
        {"clear_board", clear_board},
        {"komi", komi},
        {"fixed_handicap", fixed_handicap},
        {"place_free_handicap", place_free_handicap},
        {"set_free_handicap", set_free_handicap},
        {"play", play},
        {"genmove", genmove},
        {"undo", undo},
        {"time_settings", time_settings},
        {"time_left", time_left},
        {"final_score", final_score},
        {"final_status_list", final_status_list},
        {"reg_genmove", reg_genmove},
        {"showboard", showboard},
        {NULL, NULL},
    };

    return commands;
}

void engine_start(struct engine *engine, unsigned long seed, int size, double first_komi)
{
    rng_seed(&engine->rng, seed);
    engine->game.komi = first_komi;
    engine->player = NULL;
    new_board(engine, size, engine->scattered_moves);
}

int engine_serve(const struct gtp_table *tables, const char *program)
{
    /* Room for the longest reply, so that each leaves in one write, even to a terminal. */
    static char buffer[16384];

    setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
    gtp_serve(tables, stdin, stdout);
    return finish_output(program);
}

int finish_output(const char *program)
{
    if (fflush(stdout) == 0 && !ferror(stdout))
        return 0;
    fprintf(stderr, "%s: cannot write to standard output: %s\n", program, strerror(errno));
    return 1;
}

unsigned long fresh_seed(const char *program)
{
    FILE *const device = fopen("/dev/urandom", "rb");
    unsigned long seed = 0;

    if (!device || setvbuf(device, NULL, _IONBF, 0) || fread(&seed, sizeof seed, 1, device) != 1) {
        /* time() ticks too slowly alone. Add where the stack lies, and how far we can count
         * before clock() moves. */
        const clock_t start = clock();

        seed = (unsigned long)time(NULL) * 2654435761UL + (unsigned long)(size_t)&seed;
        while (start != (clock_t)-1 && clock() == start)
            seed = seed * 69069UL + 1;
    }
    if (device)
        fclose(device);
    seed &= MAX_SEED;
    fprintf(stderr, "%s: seed %lu\n", program, seed);
    return seed;
}

/* ---- The program ---- */

#define USAGE                                                                                      \
    "usage: %s [[--seed] SEED] | --help | --version\n"                                             \
    "Plays Go. Reads Go Text Protocol commands on standard input. A SEED from 0 to\n"              \
    "4294967295 repeats a game. By default one is picked and named on standard error.\n"

static int usage_error(const struct engine_player *player, const char *cause, const char *argument)
{
    fprintf(stderr, "%s: %s '%s'\n" USAGE, player->program, cause, argument, player->program);
    return 2;
}

static int run(const struct engine_player *player, unsigned long seed)
{
    static struct engine engine;
    struct gtp_table table = {NULL, &engine, NULL};
    const int is_odd = player == &brown; /* its defaults catch controllers that rely on one */

    engine.scattered_moves = is_odd ? 20 : 0;
    engine_start(&engine, seed, is_odd ? 6 : 19, is_odd ? -3.14 : 7.5);
    engine.player = player;
    table.commands = engine_commands();
    return engine_serve(&table, player->program);
}

int engine_main(const struct engine_player *player, int argc, char **argv)
{
    const int last = argc > 1 && strcmp(argv[1], "--seed") == 0 ? 2 : 1;
    unsigned long seed;

    if (argc <= 1)
        return run(player, fresh_seed(player->program));
    if (argc == last)
        return usage_error(player, "expected a seed after", argv[1]);
    if (strcmp(argv[1], "--help") == 0 && argc == 2)
        printf(USAGE, player->program);
    else if (strcmp(argv[1], "--version") == 0 && argc == 2)
        printf("%s %s\n", player->name, player->version);
    else if (last == 1 && strncmp(argv[1], "--", 2) == 0)
        return usage_error(player, "unexpected option", argv[1]);
    else if (!gtp_parse_unsigned(argv[last], MAX_SEED, &seed))
        return usage_error(player, "expected a seed from 0 to 4294967295, found", argv[last]);
    else if (argc > last + 1)
        return usage_error(player, "unexpected argument", argv[last + 1]);
    else
        return run(player, seed);
    return finish_output(player->program);
}

#ifndef BROWN_NO_MAIN
int main(int argc, char **argv)
{
    return engine_main(&brown, argc, argv);
}
#endif
