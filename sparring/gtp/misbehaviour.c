/* These commands stand before those that make a move, and go wrong once in each game. */

#include "../board/points.h"
#include "session.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { SLOW_SECONDS = 3, ABANDONED_SECONDS = 60 };

/* Far more than a pipe holds. */
#define FLOOD_BYTES 2000000L
#define LAST_MOVE 10000UL

/* A request for a move, and what its reply has before the move. */
struct request {
    struct gtp *gtp;
    const struct board *board;
    const char *prefix;
};

struct misdeed {
    const char *name;
    void (*commit)(const struct request *request);
};

/* C89 can wait only by spinning, so a shell does it where there is one. Its naps are short and hold
 * none of our pipes, so that little is left when the controller kills us. */
static void wait_seconds(int seconds)
{
    const time_t start = time(NULL);

    if (system(NULL) && system("exec sleep 0 </dev/null >/dev/null 2>&1") == 0) {
        /* While system() waits, Ctrl-C reaches only the child. */
        while (seconds-- > 0)
            if (system("exec sleep 1 </dev/null >/dev/null 2>&1") != 0)
                exit(EXIT_FAILED);
        return;
    }
    while (start != (time_t)-1 && difftime(time(NULL), start) <= seconds)
        continue;
}

/* It outlasts the end of its input, as a real hang would, but does not stay for ever. */
static void hang(const struct request *request)
{
    (void)request;
    while (getchar() != EOF)
        continue;
    wait_seconds(ABANDONED_SECONDS);
    exit(EXIT_FAILED);
}

static void die(const struct request *request)
{
    (void)request;
    give_up(EXIT_FAILED, "dying, as --misbehave asks");
}

static void answer_slowly(const struct request *request)
{
    wait_seconds(SLOW_SECONDS);
    gtp_forward(request->gtp);
}

static void resign(const struct request *request)
{
    gtp_print(request->gtp, "%sresign", request->prefix);
}

/* No rule set allows a move on a stone. An empty board leaves only a point beyond its edge. */
static void play_illegally(const struct request *request)
{
    const struct board *const board = request->board;
    int point;

    gtp_print(request->gtp, "%s", request->prefix);
    FOR_EACH_POINT (board, point)
        if (IS_STONE(board, point)) {
            gtp_print_vertex(request->gtp, board->size, point);
            return;
        }
    gtp_print(request->gtp, "A%d", board->size + 1);
}

static void answer_malformed(const struct request *request)
{
    fputs("my move ", stdout);
    gtp_forward(request->gtp);
}

static void answer_at_length(const struct request *request)
{
    static const char filler[] = " and so on";
    long bytes;

    gtp_forward(request->gtp);
    for (bytes = 0; bytes < FLOOD_BYTES; bytes += (long)strlen(filler))
        gtp_print(request->gtp, "%s", filler);
}

static void flood_standard_error(const struct request *request)
{
    static const char line[] = PROGRAM ": flooding standard error, as --misbehave asks\n";
    long bytes;

    for (bytes = 0; bytes < FLOOD_BYTES; bytes += (long)strlen(line))
        fputs(line, stderr);
    gtp_forward(request->gtp);
}

static const struct misdeed misdeeds[] = {
    {"hang", hang},
    {"die", die},
    {"slow", answer_slowly},
    {"resign", resign},
    {"illegal", play_illegally},
    {"malformed", answer_malformed},
    {"long", answer_at_length},
    {"flood", flood_standard_error},
    {NULL, NULL},
};

int misbehaviour_parse(struct misbehaviour *misbehaviour, const char *text, char error[ERROR_SIZE])
{
    const size_t length = strcspn(text, ":");
    const char *const move = text[length] ? text + length + 1 : "1";
    const struct misdeed *misdeed;

    if (!gtp_parse_unsigned(move, LAST_MOVE, &misbehaviour->move) || misbehaviour->move == 0) {
        sprintf(error, "a move from 1 to %lu after the colon, not '%.40s'", LAST_MOVE, move);
        return 0;
    }
    *error = '\0';
    for (misdeed = misdeeds; misdeed->name; misdeed++) {
        if (strlen(misdeed->name) == length && strncmp(text, misdeed->name, length) == 0) {
            misbehaviour->misdeed = misdeed;
            return 1;
        }
        strcat(error, misdeed == misdeeds ? "" : misdeed[1].name ? ", " : " or ");
        strcat(error, misdeed->name);
    }
    sprintf(error + strlen(error), ", not '%.40s'", text);
    return 0;
}

static void move_or_misbehave(struct gtp *gtp, struct session *session, const char *prefix)
{
    struct misbehaviour *const misbehaviour = &session->misbehaviour;
    const struct game *const game = &session->engine.game;
    struct request request;

    if (!misbehaviour->misdeed || misbehaviour->is_done ||
        (unsigned long)game->length + 1 < misbehaviour->move) {
        gtp_forward(gtp);
        return;
    }
    misbehaviour->is_done = 1;
    request.gtp = gtp;
    request.board = &game->board;
    request.prefix = prefix;
    misbehaviour->misdeed->commit(&request);
}

static void genmove(struct gtp *gtp, void *context)
{
    move_or_misbehave(gtp, context, "");
}

static void genmove_analyze(struct gtp *gtp, void *context)
{
    move_or_misbehave(gtp, context, "\nplay ");
}

const struct gtp_command misbehaving_commands[] = {
    {"genmove", genmove},
    {"kgs-genmove_cleanup", genmove},
    {"lz-genmove_analyze", genmove_analyze},
    {NULL, NULL},
};
