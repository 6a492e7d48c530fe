/* The chain of command tables. */

#include "session.h"

static const struct gtp_command *const families[] = {
    misbehaving_commands, search_commands,  display_commands, setup_commands,  record_commands,
    clock_commands,       scoring_commands, move_commands,    player_commands, game_commands,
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
