/* Running as a GTP engine: the command line, and the chain of command tables. */

#include "../cli/arguments.h"
#include "session.h"

#include <stdlib.h>

static const struct gtp_command *const families[] = {game_commands, player_commands,
                                                     record_commands};

enum { FAMILIES = sizeof families / sizeof *families };

static int choose(void *context, const struct game *game, int colour, struct rng *rng)
{
    struct session *const session = context;

    return player_move(&session->player, game, colour, &session->conditions, rng, &session->turn);
}

static int serve(struct session *session)
{
    struct gtp_table tables[FAMILIES + 1];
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

static int run(struct arguments *arguments)
{
    struct session *const session = allocate(1, sizeof *session);
    const char *player = "brown";
    unsigned long seed = 0;
    int seeded = 0, status;

    session->conditions.ko_rule = KO_POSITIONAL;
    while (more_arguments(arguments))
        if (take_flag(arguments, "--player")) {
            player = flag_text(arguments);
        } else if (take_flag(arguments, "--seed")) {
            seed = flag_whole(arguments, 0, MAX_SEED);
            seeded = 1;
        } else if (take_flag(arguments, "--ko")) {
            session->conditions.ko_rule = (enum ko_rule)flag_choice(arguments, ko_rule_names);
        } else if (take_flag(arguments, "--patterns")) {
            session->resources.patterns = flag_text(arguments);
        } else {
            reject_argument(arguments);
        }
    player_require(&session->player, player, &session->resources);
    session->engine.choose = choose;
    session->engine.context = session;
    engine_start(&session->engine, seeded ? seed : fresh_seed(PROGRAM), 19, 7.5);
    status = serve(session);
    player_stop(&session->player);
    free(session);
    return status;
}

const struct subcommand engine_subcommand = {
    "", "[--player NAME[:key=value,...]] [--seed N] [--ko RULE] [--patterns FILE]",
    "Plays Go. Reads Go Text Protocol commands on standard input.\n",
    "  --player NAME    one of those that the players subcommand lists\n"
    "  --seed N         repeat a game; without it, the seed is named on standard error\n"
    "  --ko RULE        what genmove avoids: simple, positional (the default) or situational\n"
    "  --patterns FILE  the database of the patterns player\n",
    run};
