/* The chain of command tables, and what their replies share. */

#include "session.h"

static const struct gtp_command *const families[] = {
    misbehaving_commands, analysis_commands, display_commands, setup_commands,  record_commands,
    clock_commands,       scoring_commands,  move_commands,    player_commands, game_commands,
};

enum { FAMILIES = sizeof families / sizeof *families };

int session_serve(struct session *session)
{
    struct gtp_table tables[FAMILIES + 1]; /* brown's own come last */
    int i;

    for (i = 0; i < FAMILIES; i++) {
        tables[i].commands = families[i];
        tables[i].context = session;
        tables[i].next = &tables[i + 1];
    }
    tables[i].commands = engine_commands();
    tables[i].context = &session->engine;
    tables[i].next = NULL;
    return engine_serve(tables, PROGRAM);
}

void print_choice(struct gtp *gtp, int size, int move)
{
    if (move == RESIGN)
        gtp_print(gtp, "resign");
    else
        gtp_print_vertex(gtp, size, move);
}

void fail_in_ascii(struct gtp *gtp, const char *text)
{
    for (; *text; text++)
        gtp_fail(gtp, "%c", *text >= ' ' && *text <= '~' ? *text : '?');
}
