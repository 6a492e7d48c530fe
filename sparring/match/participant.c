#include "participant.h"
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

static void report_trouble(const struct participant *participant)
{
    warn_user("%s %s", participant->label, outside_trouble(participant->engine));
    outside_report(participant->engine, stderr);
}

static void abandon(const struct participant *participant)
{
    report_trouble(participant);
    exit(EXIT_FAILED);
}

int participant_get_ready(struct participant *participant)
{
    const double timeout = participant->timeout;

    if (!participant->engine || outside_is_running(participant->engine))
        return 1;
    if (timeout > 0 && timeout < LEAST_SECONDS_TO_START)
        outside_set_timeout(participant->engine, LEAST_SECONDS_TO_START);
    if (outside_start(participant->engine) != OUTSIDE_OK) {
        report_trouble(participant);
        return 0;
    }
    outside_set_timeout(participant->engine, timeout);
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
static void ask_for_text(struct participant *participant, const char *command, const char *stops,
                         char *text, size_t room)
{
    const enum outside_status status = outside_ask(participant->engine, command);
    const char *const reply = status == OUTSIDE_OK ? outside_reply(participant->engine) : "";

    if (status != OUTSIDE_OK && status != OUTSIDE_REFUSED)
        abandon(participant);
    copy_label(text, room, reply, strcspn(reply, stops));
}

/* Some engines greet the user in their version, so only its first word is taken. */
static void take_own_name(struct participant *participant)
{
    char name[NAME_SIZE], version[VERSION_SIZE], error[ERROR_SIZE];
    struct player namesake;

    ask_for_text(participant, "name", "\n", name, sizeof name);
    ask_for_text(participant, "version", " :\n", version, sizeof version);
    sprintf(participant->label, "%s%s%s", *name ? name : "engine", *version ? " " : "", version);
    /* In a result file it must not pass for a player of ours. */
    if (player_parse(&namesake, participant->label, error))
        strcat(participant->label, " (gtp)");
}

static void enter_engine(struct participant *participant, const char *text, const char *prefix)
{
    const char *const command = prefix + strlen(ENGINE_PREFIX);

    if (command[strspn(command, " ")] == '\0')
        give_up(EXIT_USAGE, "'%s' lacks the command that starts the engine", text);
    if (prefix - text > LABEL_SIZE)
        give_up(EXIT_USAGE, "a label may have at most %d bytes", LABEL_SIZE - 1);
    if (prefix > text)
        copy_label(participant->label, LABEL_SIZE, text, (size_t)(prefix - text) - 1);
    participant->has_chosen_label = *participant->label != '\0';
    if (!participant->has_chosen_label)
        copy_printable(participant->label, LABEL_SIZE, command);
    participant->engine = outside_new(command, participant->timeout);
    if (!participant_get_ready(participant))
        exit(EXIT_FAILED);
    if (!participant->has_chosen_label)
        take_own_name(participant);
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

void participant_enter(struct participant *participant, const char *text,
                       const struct resources *resources, double timeout)
{
    memset(participant, 0, sizeof *participant);
    participant->timeout = timeout;
    if (names_engine(text)) {
        enter_engine(participant, text, find_prefix(text));
    } else {
        reject_stray_path(text);
        player_require(&participant->player, text, resources);
        player_label(&participant->player, GIVEN_OPTIONS, participant->label);
        participant->has_chosen_label = 1;
    }
}

void tell_apart(struct participant participants[], int last)
{
    char *const label = participants[last].label;
    int i;

    for (i = 0; i < last && !participants[last].has_chosen_label; i++)
        if (strcmp(participants[i].label, label) == 0) {
            sprintf(label + strlen(label), " (%d)", last + 1);
            return;
        }
}

void participant_leave(struct participant *participant)
{
    outside_free(participant->engine);
    player_stop(&participant->player);
}

/* ---- Playing ---- */

int participant_blame(struct participant *participant, const char *move, const char *reason)
{
    char shown[SHOWN_MOVE_SIZE];

    copy_printable(shown, sizeof shown, move);
    participant->fault = BY_ILLEGAL_MOVE;
    sprintf(participant->complaint, "played the illegal move '%s', which %s", shown, reason);
    return 0;
}

/* Returns whether the command succeeded, and notes the fault if not. */
static int ask(struct participant *participant, const char *command)
{
    const enum outside_status status = outside_ask(participant->engine, command);

    if (status == OUTSIDE_OK)
        return 1;
    if (status == OUTSIDE_REFUSED)
        participant->fault = BY_REFUSAL;
    else if (status == OUTSIDE_TIMED_OUT)
        participant->fault = BY_TIMEOUT;
    else
        participant->fault = status == OUTSIDE_DIED ? BY_CRASH : BY_BAD_REPLY;
    strcpy(participant->complaint, outside_trouble(participant->engine));
    return 0;
}

/* For a command that the game can do without. Returns 0 only if the engine has broken down. */
static int suggest(struct participant *participant, const char *command)
{
    return ask(participant, command) || participant->fault == BY_REFUSAL;
}

/* For a command without which there can be no game at all. */
static int demand(struct participant *participant, const char *command)
{
    const int is_done = ask(participant, command);

    if (!is_done && participant->fault == BY_REFUSAL)
        abandon(participant);
    return is_done;
}

static int send_komi(struct participant *participant, double komi)
{
    char command[COMMAND_SIZE];

    sprintf(command, "komi %.15g", komi);
    if (participant->lacks_komi || ask(participant, command))
        return 1;
    if (participant->fault != BY_REFUSAL)
        return 0;
    warn_user("%s %s; its games are counted with that komi all the same", participant->label,
              participant->complaint);
    participant->lacks_komi = 1;
    return 1;
}

/* An engine that lacks the command gets the stones as Black's moves. */
static int send_handicap(struct participant *participant, const struct board *board)
{
    char command[COMMAND_SIZE] = "set_free_handicap", vertex[VERTEX_SIZE];
    int point;

    if (outside_lists(participant->engine, command)) {
        FOR_EACH_POINT (board, point)
            if (IS_STONE(board, point))
                strcat(strcat(command, " "), format_vertex(vertex, board->size, point));
        return ask(participant, command);
    }
    FOR_EACH_POINT (board, point)
        if (IS_STONE(board, point) && !participant_hear(participant, board->size, BLACK, point))
            return 0;
    return 1;
}

static double ask_cpu_seconds(struct participant *participant)
{
    double seconds;

    if (!outside_lists(participant->engine, "cputime") ||
        outside_ask(participant->engine, "cputime") != OUTSIDE_OK ||
        !gtp_parse_float(outside_reply(participant->engine), &seconds))
        return UNKNOWN_TIME;
    return seconds;
}

int participant_start_game(struct participant *participant, const struct game *game)
{
    char boardsize[COMMAND_SIZE];

    if (!participant->engine)
        return 1;
    participant->cpu_at_start = ask_cpu_seconds(participant);
    sprintf(boardsize, "boardsize %d", game->board.size);
    return demand(participant, boardsize) && demand(participant, "clear_board") &&
           (!outside_lists(participant->engine, "kgs-rules") ||
            suggest(participant, "kgs-rules chinese")) &&
           send_komi(participant, game->komi) &&
           (board_is_empty(&game->board) || send_handicap(participant, &game->board));
}

static int ask_for_move(struct participant *participant, int size, int colour, int *point)
{
    const char *reply;

    if (!ask(participant, colour == BLACK ? "genmove b" : "genmove w"))
        return 0;
    reply = outside_reply(participant->engine);
    *point = read_vertex(&reply, size);
    if (*point == VERTEX_RESIGN)
        *point = RESIGN;
    else if (*point < 0)
        return participant_blame(participant, outside_reply(participant->engine),
                                 "is no point of the board");
    return 1;
}

int participant_move(struct participant *participant, const struct game *game, int colour,
                     const struct conditions *conditions, struct rng *rng, int *point)
{
    const int is_timed = participant->timed_games < GAMES_TO_TIME;
    struct turn turn;

    if (participant->engine)
        return ask_for_move(participant, game->board.size, colour, point);
    if (is_timed)
        participant->cpu_seconds -= cpu_seconds();
    *point = player_move(&participant->player, game, colour, conditions, rng, &turn);
    if (is_timed)
        participant->cpu_seconds += cpu_seconds();
    return 1;
}

int participant_hear(struct participant *participant, int size, int colour, int point)
{
    char command[COMMAND_SIZE], vertex[VERTEX_SIZE];

    if (!participant->engine)
        return 1;
    sprintf(command, "play %c %s", colour == BLACK ? 'b' : 'w', format_vertex(vertex, size, point));
    return ask(participant, command);
}

void participant_end_game(struct participant *participant, int has_forfeited)
{
    if (!participant->engine) {
        participant->timed_games += participant->timed_games < GAMES_TO_TIME;
    } else if (has_forfeited) {
        if (participant->losses[participant->fault]++ == 0)
            outside_report(participant->engine, stderr);
        outside_stop(participant->engine);
    } else if (participant->cpu_at_start != UNKNOWN_TIME) {
        const double seconds = ask_cpu_seconds(participant) - participant->cpu_at_start;

        participant->cpu_seconds += seconds >= 0 ? seconds : 0;
        participant->timed_games += seconds >= 0;
    }
}
