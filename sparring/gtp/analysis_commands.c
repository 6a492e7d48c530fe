/* Leela Zero's analysis commands, as Sabaki and Lizzie read them. C89 cannot listen while it
 * thinks, so a reply ends with the player's budget or a time limit, and not at the next command. */

#include "../outside/vertex.h"
#include "analysis.h"
#include "session.h"

#include <ctype.h>
#include <string.h>

struct request {
    struct gtp *gtp;
    int colour;
    long centiseconds, least_moves;
    /* By colour and point, with PASS and RESIGNING among them. */
    unsigned char is_avoided[3][GRID_POINTS], is_allowed[3][GRID_POINTS];
    int has_allow_list[3];
    int is_mid_line; /* the reply so far does not end in a newline */
    struct inquiry inquiry;
};

/* ---- Arguments ---- */

/* Reads a vertex, "pass" or "resign" and moves on past it, or returns less than 0. */
static int scan_vertex(const char **text, int size)
{
    const size_t length = strcspn(*text, ",:");
    char word[VERTEX_SIZE] = "";
    const char *rest = word;
    int point;

    if (length < sizeof word)
        strncat(word, *text, length);
    *text += length;
    point = read_vertex(&rest, size);
    return point == VERTEX_RESIGN ? RESIGNING : point;
}

static int lies_between(int value, int one, int other)
{
    return (value - one) * (value - other) <= 0;
}

/* Marks a list such as "E5,pass,A1:C3", in which the last is a rectangle. */
static int mark_vertices(const char *text, int size, unsigned char marks[GRID_POINTS])
{
    do {
        const int corner = scan_vertex(&text, size);
        int opposite = corner, point;

        if (*text == ':') {
            text++;
            opposite = scan_vertex(&text, size);
        }
        if (corner < 0 || opposite < 0 || (ROW(corner) == 0) != (ROW(opposite) == 0) ||
            *text == ':')
            return 0;
        for (point = 0; point < GRID_POINTS; point++)
            if (lies_between(COLUMN(point), COLUMN(corner), COLUMN(opposite)) &&
                lies_between(ROW(point), ROW(corner), ROW(opposite)))
                marks[point] = 1;
    } while (*text++ == ',');
    return 1;
}

/* Reads "COLOUR VERTICES MOVES", which holds for that many moves from now. */
static int read_restriction(struct request *request, int size, int allows)
{
    struct gtp *const gtp = request->gtp;
    unsigned char marks[GRID_POINTS] = {0};
    int colour, point;
    long moves;

    if (!gtp_read_colour(gtp, &colour))
        return 0;
    if (!mark_vertices(gtp_word(gtp), size, marks)) {
        gtp_fail(gtp, "syntax error: expected vertices from A1 to %c%d, with commas between them",
                 gtp_column_letter(size), size);
        return 0;
    }
    if (!gtp_read_int(gtp, &moves))
        return 0;
    if (moves > 0) {
        request->has_allow_list[colour] |= allows;
        for (point = 0; point < GRID_POINTS; point++)
            (allows ? request->is_allowed : request->is_avoided)[colour][point] |= marks[point];
    }
    return 1;
}

static int read_argument(struct request *request, int size)
{
    static const char *const tags[] = {"interval", "minmoves", "avoid", "allow", NULL};
    enum { INTERVAL, MINMOVES, AVOID, ALLOW };
    struct gtp *const gtp = request->gtp;
    const int initial = tolower((unsigned char)*gtp_peek(gtp));
    int tag;

    if (!isalpha(initial))
        return gtp_read_int(gtp, &request->centiseconds);
    if (initial == 'b' || initial == 'w')
        return gtp_read_colour(gtp, &request->colour);
    if (!gtp_read_choice(gtp, tags, "a colour, interval, minmoves, avoid or allow", &tag))
        return 0;
    if (tag == AVOID || tag == ALLOW)
        return read_restriction(request, size, tag == ALLOW);
    return gtp_read_int(gtp, tag == INTERVAL ? &request->centiseconds : &request->least_moves);
}

/* ---- Reports ---- */

static void begin_line(struct request *request)
{
    if (request->is_mid_line)
        gtp_print(request->gtp, "\n");
    request->is_mid_line = 1;
}

/* This dialect spells a pass in lower case. */
static void print_move(struct gtp *gtp, int size, int point)
{
    char vertex[VERTEX_SIZE];

    gtp_print(gtp, "%s", point == RESIGN ? "resign" : format_vertex(vertex, size, point));
}

/* The variation must come last. scoreLead is KataGo's addition, which Sabaki reads here too. */
static void print_analysis(struct request *request, int size, const struct analysis *analysis)
{
    struct gtp *const gtp = request->gtp;
    int order, i;

    for (order = 0; order < analysis->count; order++) {
        const struct line *const line = &analysis->lines[order];

        if (order == 0)
            begin_line(request);
        gtp_print(gtp, order == 0 ? "info move " : " info move ");
        print_move(gtp, size, line->moves[0]);
        gtp_print(gtp, " visits %ld winrate %.0f scoreLead %.1f order %d pv", line->visits,
                  10000 * line->win_rate, line->lead, order);
        for (i = 0; i < line->length; i++) {
            gtp_print(gtp, " ");
            print_move(gtp, size, line->moves[i]);
        }
    }
}

/* A controller acts on whole lines only, so the line is ended at once. */
static void report(void *context, const struct turn *turn)
{
    struct request *const request = context;
    struct analysis analysis;

    if (turn->colour != request->colour || turn->line_count == 0)
        return;
    complete_analysis(&analysis, turn, turn->lines[0].moves[0], request->least_moves);
    print_analysis(request, turn->board->size, &analysis);
    if (request->is_mid_line)
        gtp_print(request->gtp, "\n");
    request->is_mid_line = 0;
    fflush(stdout);
}

/* ---- The commands ---- */

static int read_request(struct request *request, struct gtp *gtp, const struct session *session)
{
    static const struct request blank = {0};
    int point;

    *request = blank;
    request->gtp = gtp;
    request->is_mid_line = 1; /* after the '=' */
    request->colour = session_to_move(session);
    while (gtp_has_word(gtp))
        if (!read_argument(request, session->engine.game.board.size))
            return 0;
    if (request->has_allow_list[request->colour])
        for (point = 0; point < GRID_POINTS; point++)
            request->is_avoided[request->colour][point] |=
                !request->is_allowed[request->colour][point];
    request->inquiry.is_avoided = request->is_avoided[request->colour];
    request->inquiry.report = request->centiseconds > 0 ? report : NULL;
    request->inquiry.context = request;
    request->inquiry.interval = (double)request->centiseconds / 100;
    return 1;
}

static void print_last_report(struct request *request, const struct turn *turn, int choice)
{
    struct analysis analysis;

    complete_analysis(&analysis, turn, choice, request->least_moves);
    print_analysis(request, turn->board->size, &analysis);
}

static void lz_analyze(struct gtp *gtp, void *context)
{
    struct session *const session = context;
    const struct time_limit usual = session->conditions.time;
    struct request request;
    int choice;

    if (!read_request(&request, gtp, session))
        return;
    session->conditions.time.cpu_seconds = session->analysis_seconds;
    session->conditions.time.wall_ticks = session->analysis_seconds + 1; /* one may come at once */
    choice = session_consider(session, request.colour, &request.inquiry);
    session->conditions.time = session->turn.conditions.time = usual;
    print_last_report(&request, &session->turn, choice);
}

static void lz_genmove_analyze(struct gtp *gtp, void *context)
{
    struct session *const session = context;
    struct conditions conditions = session->conditions;
    struct request request;
    int choice;

    if (!read_request(&request, gtp, session))
        return;
    conditions.inquiry = &request.inquiry;
    choice = session_begin_move(session, request.colour, &conditions);
    print_last_report(&request, &session->turn, choice);
    session_end_move(session, choice);
    begin_line(&request);
    gtp_print(gtp, "play ");
    print_move(gtp, session->engine.game.board.size, choice);
}

const struct gtp_command analysis_commands[] = {
    {"lz-analyze", lz_analyze},
    {"lz-genmove_analyze", lz_genmove_analyze},
    {NULL, NULL},
};
