/* Feeds arbitrary bytes to the engine as a command stream. Every command must get one well-framed
 * reply, the board must stay consistent, and a command that fails must change nothing. */

#define _POSIX_C_SOURCE 200809L /* for streams in memory */

#include "../../brown.h"
#include "../../gtp.h"

#include <stdlib.h>
#include <string.h>

#define REQUIRE(claim) require(claim, #claim, __LINE__)

enum { COMMAND_LIMIT = 8192, MOST_COMMANDS = 64 };

int LLVMFuzzerTestOneInput(const unsigned char *data, size_t size);

static void require(int holds, const char *claim, int line)
{
    if (holds)
        return;
    fprintf(stderr, "%s:%d: does not hold: %s\n", __FILE__, line, claim);
    abort();
}

/* ---- The board, against a count made from its colours alone ---- */

/* Marks a string and its liberties with `head`, and counts both. */
static void flood(const struct board *board, int point, int head, int marks[GRID_POINTS],
                  int *stones, int *liberties)
{
    int side;

    if (marks[point] == head)
        return;
    if (board->colour[point] == EMPTY) {
        marks[point] = head;
        ++*liberties;
    } else if (board->colour[point] == board->colour[head]) {
        marks[point] = head;
        ++*stones;
        REQUIRE(board->string[point] == head);
        for (side = 0; side < 4; side++)
            flood(board, NEIGHBOUR(point, side), head, marks, stones, liberties);
    }
}

/* Returns the number of stones in the string. */
static int check_string(const struct board *board, int head, int marks[GRID_POINTS])
{
    const int last_liberty = board_last_liberty(board, head);
    int stones = 0, liberties = 0, stone = head, i;

    flood(board, head, head, marks, &stones, &liberties);
    REQUIRE(liberties > 0);
    REQUIRE((last_liberty != NO_POINT) == (liberties == 1));
    if (last_liberty != NO_POINT)
        REQUIRE(board->colour[last_liberty] == EMPTY && marks[last_liberty] == head);
    for (i = 1; i <= stones; i++) {
        stone = board->next_stone[stone];
        REQUIRE(board->string[stone] == head && (stone == head) == (i == stones));
    }
    return stones;
}

static void check_board(const struct board *board)
{
    int marks[GRID_POINTS] = {0};
    int row, column, accounted = 0;

    REQUIRE(board->size >= MIN_SIZE && board->size <= MAX_SIZE);
    REQUIRE(board->ko_point == NO_POINT || board->colour[board->ko_point] == EMPTY);
    for (row = 1; row <= board->size; row++)
        for (column = 1; column <= board->size; column++) {
            const int point = POINT(column, row);

            if (board->colour[point] == EMPTY)
                accounted++;
            else if (board->string[point] == point)
                accounted += check_string(board, point, marks);
        }
    REQUIRE(accounted == board->size * board->size);
}

/* ---- The state, around each command ---- */

static int same_position(const struct board *a, const struct board *b)
{
    return a->size == b->size && a->ko_point == b->ko_point &&
           a->prisoners[BLACK] == b->prisoners[BLACK] &&
           a->prisoners[WHITE] == b->prisoners[WHITE] &&
           memcmp(a->colour, b->colour, sizeof a->colour) == 0;
}

static int same_generator(const struct rng *a, const struct rng *b)
{
    return a->oldest == b->oldest && memcmp(a->word, b->word, sizeof a->word) == 0;
}

/* Stands in front of every handler. The engine changes behind the const, in gtp_forward. */
static void watch(struct gtp *gtp, void *context)
{
    const struct engine *const engine = context;
    const struct game *const game = &engine->game;
    const struct board board = game->board;
    const struct rng rng = engine->rng;
    const double komi = game->komi;
    const int length = game->length;
    struct board replayed;

    if (!gtp_forward(gtp)) {
        REQUIRE(same_position(&board, &game->board));
        REQUIRE(same_generator(&rng, &engine->rng));
        REQUIRE(komi == game->komi && length == game->length);
    }
    /* cppcheck-suppress knownConditionTrueFalse */
    if (game->length > length) {
        game_board_before(game, 1, &replayed);
        REQUIRE(same_position(&board, &replayed));
    }
    check_board(&game->board);
}

static void serve(FILE *input, FILE *output)
{
    static struct engine engine;
    struct gtp_command watched[MOST_COMMANDS] = {{NULL, NULL}};
    struct gtp_table standard = {NULL, &engine, NULL}, watcher = {NULL, &engine, NULL};
    int i;

    standard.commands = engine_commands();
    for (i = 0; standard.commands[i].name; i++) {
        watched[i].name = standard.commands[i].name;
        watched[i].handler = watch;
    }
    watcher.commands = watched;
    watcher.next = &standard;
    engine.scattered_moves = 20;
    engine_start(&engine, 1, 6, -3.14);
    REQUIRE(gtp_serve(&watcher, input, output));
}

/* ---- The replies, against a second reading of the input ---- */

/* Preprocesses one line as the specification says, leaving single spaces between its words.
 * Returns the start of the next. */
static const unsigned char *next_line(const unsigned char *at, const unsigned char *end, char *line)
{
    size_t length = 0;

    for (; at < end && *at != '\n' && *at != '#'; at++)
        if (*at > ' ' && *at != 127)
            line[length++] = (char)*at;
        else if ((*at == ' ' || *at == '\t') && length > 0 && line[length - 1] != ' ')
            line[length++] = ' ';
    if (length > 0 && line[length - 1] == ' ')
        length--;
    line[length] = '\0';
    while (at < end && *at != '\n')
        at++;
    return at < end ? at + 1 : end;
}

static size_t id_length(const char *line)
{
    const size_t digits = strspn(line, "0123456789");

    return line[digits] == ' ' || line[digits] == '\0' ? digits : 0;
}

static int quits(const char *line)
{
    const char *const name = line + id_length(line) + (line[id_length(line)] == ' ');

    return strlen(line) <= COMMAND_LIMIT && strcspn(name, " ") == 4 && !strncmp(name, "quit", 4);
}

/* Returns the start of the next reply. */
static const char *check_reply(const char *line, const char *reply)
{
    const char *const end = strstr(reply, "\n\n");
    const size_t id = id_length(line);

    REQUIRE(end != NULL);
    REQUIRE(*reply == '?' || (*reply == '=' && strlen(line) <= COMMAND_LIMIT));
    /* An id that overflows the line cannot come back whole. */
    if (strspn(line, "0123456789") < COMMAND_LIMIT - 1)
        REQUIRE(strncmp(reply + 1, line, id) == 0 && reply[id + 1] == ' ');
    for (; reply < end; reply++)
        REQUIRE(*reply == '\n' || (*reply >= ' ' && *reply <= '~'));
    return end + 2;
}

static void check_replies(const unsigned char *at, size_t size, const char *replies)
{
    const unsigned char *const end = at + size;
    char *const line = malloc(size + 1);

    if (!line)
        abort();
    while (at < end && *at && strchr("\xEF\xBB\xBF\xFE\xFF", *at)) /* byte-order marks */
        at++;
    do {
        at = next_line(at, end, line);
        if (*line)
            replies = check_reply(line, replies);
    } while (at < end && !quits(line));
    REQUIRE(*replies == '\0');
    free(line);
}

int LLVMFuzzerTestOneInput(const unsigned char *data, size_t size)
{
    char *replies = NULL;
    size_t length = 0;
    FILE *input, *output;

    if (size == 0)
        return 0;
    input = fmemopen((void *)data, size, "r");
    output = open_memstream(&replies, &length);
    if (!input || !output)
        abort();
    serve(input, output);
    fclose(input);
    fclose(output);
    REQUIRE(strlen(replies) == length);
    check_replies(data, size, replies);
    free(replies);
    return 0;
}
