/* Leela Zero's analysis commands, as Sabaki reads them. C89 cannot listen while it thinks, so each
 * reports once, when the search is over. */

#include "../rules/counting.h"
#include "session.h"

#include <ctype.h>
#include <string.h>

/* Reads "[COLOUR] [[interval] CENTISECONDS]". The interval has no effect. */
static int read_request(struct gtp *gtp, const struct game *game, int *colour)
{
    long interval;

    *colour = colour_to_move(game);
    if (isalpha((unsigned char)*gtp_peek(gtp)) && strcmp(gtp_peek(gtp), "interval") != 0 &&
        !gtp_read_colour(gtp, colour))
        return 0;
    if (!gtp_has_word(gtp))
        return 1;
    if (strcmp(gtp_peek(gtp), "interval") == 0)
        gtp_word(gtp);
    return gtp_read_int(gtp, &interval) && gtp_read_end(gtp);
}

/* This dialect spells a pass in lower case. */
static void print_move(struct gtp *gtp, const struct turn *turn, int point)
{
    if (point == PASS)
        gtp_print(gtp, "pass");
    else
        print_choice(gtp, turn->board->size, point);
}

static void print_lines(struct gtp *gtp, const struct turn *turn)
{
    int order, i;

    for (order = 0; order < turn->line_count; order++) {
        const struct line *const line = &turn->lines[order];

        gtp_print(gtp, "%cinfo move ", order == 0 ? '\n' : ' ');
        print_move(gtp, turn, line->moves[0]);
        gtp_print(gtp, " visits %ld winrate %.0f order %d pv", line->visits, 10000 * line->win_rate,
                  order);
        for (i = 0; i < line->length; i++) {
            gtp_print(gtp, " ");
            print_move(gtp, turn, line->moves[i]);
        }
    }
}

static void lz_analyze(struct gtp *gtp, void *context)
{
    struct session *const session = context;
    int colour;

    if (!read_request(gtp, &session->engine.game, &colour))
        return;
    session_consider(session, colour);
    print_lines(gtp, &session->turn);
}

static void lz_genmove_analyze(struct gtp *gtp, void *context)
{
    struct session *const session = context;
    int colour, point;

    if (!read_request(gtp, &session->engine.game, &colour))
        return;
    point = session_play(session, colour, 0);
    print_lines(gtp, &session->turn);
    gtp_print(gtp, "\nplay ");
    print_move(gtp, &session->turn, point);
}

const struct gtp_command search_commands[] = {
    {"lz-analyze", lz_analyze},
    {"lz-genmove_analyze", lz_genmove_analyze},
    {NULL, NULL},
};
