#include "contestant.h"
#include "../base/charset.h"
#include "../base/stopwatch.h"
#include "../board/points.h"
#include "../outside/vertex.h"
#include "cells.h"

#include <stdlib.h>
#include <string.h>

#define UNKNOWN_TIME (-1.0)

/* However quick its moves must be, an engine gets this long to load. */
enum { LEAST_SECONDS_TO_START = 10 };

/* Reading the clock costs as much as a quick player's move, so a long match stops doing it. */
enum { GAMES_TO_TIME = 200 };

enum { NAME_SIZE = 100, VERSION_SIZE = 24, SHOWN_MOVE_SIZE = 24, COMMAND_SIZE = 128 };

/* ---- Entering ---- */

/* Where "gtp:" stands in the text, or NULL. */
static const char *find_prefix(const char *text)
{
    const char *const labelled = strstr(text, "=" ENGINE_PREFIX);

    if (after(text, ENGINE_PREFIX))
        return text;
    return labelled ? labelled + 1 : NULL;
}

int names_engine(const char *text)
{
    return find_prefix(text) != NULL;
}

static void report_trouble(const struct contestant *contestant)
{
    warn_user("%s %s", contestant->label, outside_trouble(contestant->engine));
    outside_report(contestant->engine, stderr);
}

static void abandon(const struct contestant *contestant)
{
    report_trouble(contestant);
    exit(EXIT_FAILED);
}

int contestant_get_ready(struct contestant *contestant)
{
    const double timeout = contestant->timeout;

    if (!contestant->engine || outside_is_running(contestant->engine))
        return 1;
    if (timeout > 0 && timeout < LEAST_SECONDS_TO_START)
        outside_set_timeout(contestant->engine, LEAST_SECONDS_TO_START);
    if (outside_start(contestant->engine) != OUTSIDE_OK) {
        report_trouble(contestant);
        return 0;
    }
    outside_set_timeout(contestant->engine, timeout);
    return 1;
}

/* Copies so many bytes of the text, printable and without the spaces around them. */
static void copy_label(char *label, size_t room, const char *text, size_t length)
{
    struct bytes part = {NULL, 0, 0};
    char *end;

    append_bytes(&part, text, length);
    copy_printable(label, room, (const char *)part.data + strspn((const char *)part.data, " "));
    for (end = label + strlen(label); end > label && end[-1] == ' ';)
        *--end = '\0';
    free(part.data);
}

/* Copies a reply up to the first of the stops. An engine need not know the command. */
static void ask_for_text(struct contestant *contestant, const char *command, const char *stops,
                         char *text, size_t room)
{
    const enum outside_status status = outside_ask(contestant->engine, command);
    const char *const reply = status == OUTSIDE_OK ? outside_reply(contestant->engine) : "";

    if (status != OUTSIDE_OK && status != OUTSIDE_REFUSED)
        abandon(contestant);
    copy_label(text, room, reply, strcspn(reply, stops));
}

/* Some engines greet the user in their version, so only its first word is taken. */
static void take_own_name(struct contestant *contestant)
{
    char name[NAME_SIZE], version[VERSION_SIZE], error[ERROR_SIZE];
    struct player namesake;

    ask_for_text(contestant, "name", "\n", name, sizeof name);
    ask_for_text(contestant, "version", " :\n", version, sizeof version);
    sprintf(contestant->label, "%s%s%s", *name ? name : "engine", *version ? " " : "", version);
    /* In a result file it must not pass for a player of ours. */
    if (player_parse(&namesake, contestant->label, error))
        strcat(contestant->label, " (gtp)");
}

static void enter_engine(struct contestant *contestant, const char *text, const char *prefix)
{
    const char *const command = prefix + strlen(ENGINE_PREFIX);

    if (command[strspn(command, " ")] == '\0')
        give_up(EXIT_USAGE, "'%s' lacks the command that starts the engine", text);
    if (prefix - text > LABEL_SIZE)
        give_up(EXIT_USAGE, "a label may have at most %d bytes", LABEL_SIZE - 1);
    if (prefix > text)
        copy_label(contestant->label, LABEL_SIZE, text, (size_t)(prefix - text) - 1);
    contestant->has_chosen_label = *contestant->label != '\0';
    if (!contestant->has_chosen_label)
        copy_printable(contestant->label, LABEL_SIZE, command);
    contestant->engine = outside_new(command, contestant->timeout);
    if (!contestant_get_ready(contestant))
        exit(EXIT_FAILED);
    if (!contestant->has_chosen_label)
        take_own_name(contestant);
}

/* No player of ours has these characters in its name, so the text is a command or a file. */
static void reject_stray_path(const char *text)
{
    if (strcspn(text, "./ ") < strcspn(text, ":"))
        give_up(EXIT_USAGE,
                "unknown player '%s': name an engine as gtp:COMMAND, and result files after "
                "rate --merge",
                text);
}

void contestant_enter(struct contestant *contestant, const char *text,
                      const struct resources *resources, double timeout)
{
    memset(contestant, 0, sizeof *contestant);
    contestant->timeout = timeout;
    if (names_engine(text)) {
        enter_engine(contestant, text, find_prefix(text));
    } else {
        reject_stray_path(text);
        player_require(&contestant->player, text, resources);
        player_label(&contestant->player, GIVEN_OPTIONS, contestant->label);
        contestant->has_chosen_label = 1;
    }
}

void tell_apart(struct contestant contestants[], int last)
{
    char *const label = contestants[last].label;
    int i;

    for (i = 0; i < last && !contestants[last].has_chosen_label; i++)
        if (strcmp(contestants[i].label, label) == 0) {
            sprintf(label + strlen(label), " (%d)", last + 1);
            return;
        }
}

void contestant_leave(struct contestant *contestant)
{
    outside_free(contestant->engine);
    player_stop(&contestant->player);
}

/* ---- Playing ---- */

int contestant_blame(struct contestant *contestant, const char *move, const char *reason)
{
    char shown[SHOWN_MOVE_SIZE];

    copy_printable(shown, sizeof shown, move);
    contestant->fault = BY_ILLEGAL_MOVE;
    sprintf(contestant->complaint, "played the illegal move '%s', which %s", shown, reason);
    return 0;
}

/* Returns whether the command succeeded, and notes the fault if not. */
static int ask(struct contestant *contestant, const char *command)
{
    const enum outside_status status = outside_ask(contestant->engine, command);

    if (status == OUTSIDE_OK)
        return 1;
    if (status == OUTSIDE_REFUSED)
        contestant->fault = BY_REFUSAL;
    else if (status == OUTSIDE_TIMED_OUT)
        contestant->fault = BY_TIMEOUT;
    else
        contestant->fault = status == OUTSIDE_DIED ? BY_CRASH : BY_BAD_REPLY;
    strcpy(contestant->complaint, outside_trouble(contestant->engine));
    return 0;
}

/* For a command that the game can do without. Returns 0 only if the engine has broken down. */
static int suggest(struct contestant *contestant, const char *command)
{
    return ask(contestant, command) || contestant->fault == BY_REFUSAL;
}

/* For a command without which there can be no game at all. */
static int demand(struct contestant *contestant, const char *command)
{
    const int is_done = ask(contestant, command);

    if (!is_done && contestant->fault == BY_REFUSAL)
        abandon(contestant);
    return is_done;
}

static int send_komi(struct contestant *contestant, double komi)
{
    char command[COMMAND_SIZE];

    sprintf(command, "komi %.15g", komi);
    if (contestant->lacks_komi || ask(contestant, command))
        return 1;
    if (contestant->fault != BY_REFUSAL)
        return 0;
    warn_user("%s %s; its games are counted with that komi all the same", contestant->label,
              contestant->complaint);
    contestant->lacks_komi = 1;
    return 1;
}

/* An engine that lacks the command gets the stones as Black's moves. */
static int send_handicap(struct contestant *contestant, const struct board *board)
{
    char command[COMMAND_SIZE] = "set_free_handicap", vertex[VERTEX_SIZE];
    int point;

    if (outside_lists(contestant->engine, command)) {
        FOR_EACH_POINT (board, point)
            if (IS_STONE(board, point))
                strcat(strcat(command, " "), format_vertex(vertex, board->size, point));
        return ask(contestant, command);
    }
    FOR_EACH_POINT (board, point)
        if (IS_STONE(board, point) && !contestant_hear(contestant, board->size, BLACK, point))
            return 0;
    return 1;
}

static double ask_cpu_seconds(struct contestant *contestant)
{
    double seconds;

    if (!outside_lists(contestant->engine, "cputime") ||
        outside_ask(contestant->engine, "cputime") != OUTSIDE_OK ||
        !gtp_parse_float(outside_reply(contestant->engine), &seconds))
        return UNKNOWN_TIME;
    return seconds;
}

int contestant_sit_down(struct contestant *contestant, const struct game *game)
{
    char boardsize[COMMAND_SIZE];

    if (!contestant->engine)
        return 1;
    contestant->cpu_at_start = ask_cpu_seconds(contestant);
    sprintf(boardsize, "boardsize %d", game->board.size);
    return demand(contestant, boardsize) && demand(contestant, "clear_board") &&
           (!outside_lists(contestant->engine, "kgs-rules") ||
            suggest(contestant, "kgs-rules chinese")) &&
           send_komi(contestant, game->komi) &&
           (board_is_empty(&game->board) || send_handicap(contestant, &game->board));
}

static int ask_for_move(struct contestant *contestant, int size, int colour, int *point)
{
    const char *reply;

    if (!ask(contestant, colour == BLACK ? "genmove b" : "genmove w"))
        return 0;
    reply = outside_reply(contestant->engine);
    *point = read_vertex(&reply, size);
    if (*point == VERTEX_RESIGN)
        *point = RESIGN;
    else if (*point < 0)
        return contestant_blame(contestant, outside_reply(contestant->engine),
                                "is no point of the board");
    return 1;
}

int contestant_move(struct contestant *contestant, const struct game *game, int colour,
                    const struct conditions *conditions, struct rng *rng, int *point)
{
    const int is_timed = contestant->timed_games < GAMES_TO_TIME;
    struct turn turn;

    if (contestant->engine)
        return ask_for_move(contestant, game->board.size, colour, point);
    if (is_timed)
        contestant->cpu_seconds -= cpu_seconds();
    *point = player_move(&contestant->player, game, colour, conditions, rng, &turn);
    if (is_timed)
        contestant->cpu_seconds += cpu_seconds();
    return 1;
}

int contestant_hear(struct contestant *contestant, int size, int colour, int point)
{
    char command[COMMAND_SIZE], vertex[VERTEX_SIZE];

    if (!contestant->engine)
        return 1;
    sprintf(command, "play %c %s", colour == BLACK ? 'b' : 'w', format_vertex(vertex, size, point));
    return ask(contestant, command);
}

void contestant_stand_up(struct contestant *contestant, int has_forfeited)
{
    if (!contestant->engine) {
        contestant->timed_games += contestant->timed_games < GAMES_TO_TIME;
    } else if (has_forfeited) {
        if (contestant->losses[contestant->fault]++ == 0)
            outside_report(contestant->engine, stderr);
        outside_stop(contestant->engine);
    } else if (contestant->cpu_at_start != UNKNOWN_TIME) {
        const double seconds = ask_cpu_seconds(contestant) - contestant->cpu_at_start;

        contestant->cpu_seconds += seconds >= 0 ? seconds : 0;
        contestant->timed_games += seconds >= 0;
    }
}
