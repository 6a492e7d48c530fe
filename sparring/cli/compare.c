/* The compare subcommand. */

#include "../compare/compare.h"
#include "../base/files.h"
#include "arguments.h"

#include <errno.h>
#include <string.h>

enum { DEFAULT_TIMEOUT = 30, MOST_GAMES = 100000 };

/* Finds out before the run, and leaves the file as it was. */
static void require_script_path(const char *path)
{
    const int existed = file_exists(path);
    FILE *const file = fopen(path, "ab");

    if (!file)
        give_up(COULD_NOT_RUN, "cannot create %s: %s", path, strerror(errno));
    else
        fclose(file);
    if (!existed)
        remove(path);
}

static int run(struct arguments *arguments)
{
    struct comparison comparison = {NULL, NULL, 0, 0, 1, DEFAULT_TIMEOUT, 0};

    while (more_arguments(arguments))
        if (take_flag(arguments, "--size"))
            comparison.size = (int)flag_whole(arguments, MIN_SIZE, MAX_SIZE);
        else if (take_flag(arguments, "--games"))
            comparison.games = flag_whole(arguments, 1, MOST_GAMES);
        else if (take_flag(arguments, "--seed"))
            comparison.seed = flag_whole(arguments, 0, MAX_SEED);
        else if (take_flag(arguments, "--script"))
            comparison.script_path = flag_text(arguments);
        else if (take_flag(arguments, "--timeout"))
            comparison.timeout = flag_decimal(arguments);
        else if (take_flag(arguments, "--in-turn"))
            comparison.avoided |= BIT(OUT_OF_TURN);
        else if (take_flag(arguments, "--legal-only"))
            comparison.avoided |= NOT_LEGAL_EVERYWHERE;
        else if (take_flag(arguments, "--without"))
            comparison.avoided |= BIT(DO_GENMOVE + flag_choice(arguments, verb_names + DO_GENMOVE));
        else if (!comparison.command)
            comparison.command = take_operand(arguments);
        else
            usage_error(arguments, "unexpected '%s': quote the engine's command as one argument",
                        *arguments->next);
    if (!comparison.command)
        usage_error(arguments, "name the command that starts the engine");
    if (comparison.timeout <= 0)
        usage_error(arguments, "--timeout takes a number of seconds above 0");
    if (comparison.script_path && is_engine_file(comparison.command, comparison.script_path))
        give_up(COULD_NOT_RUN, "%s is an input, so it cannot be an output too",
                comparison.script_path);
    if (comparison.script_path)
        require_script_path(comparison.script_path);
    return compare_engine(&comparison);
}

const struct subcommand compare_subcommand = {
    "compare",
    "compare 'ENGINE' [OPTION...]",
    "Plays random games on a GTP engine and on Brown's board together, and shows each\n"
    "difference that no rule set explains as a short script. ENGINE is a shell command.\n"
    "Exit status: 0 no difference, 1 a difference, 2 could not run.\n\n",
    "  --size N           one board size (default: all that the engine accepts)\n"
    "  --games N          how many games (default: about 1,400, or 20 seconds' worth)\n"
    "  --seed N           other games (default 1)\n"
    "  --script FILE      write the scripts there and beside it\n"
    "  --timeout SECONDS  the longest wait for a reply (default 30)\n"
    "  --legal-only       send only legal moves\n"
    "  --without COMMAND  do not send it; may be repeated\n"
    "  --in-turn          never let a colour move twice in a row\n",
    run,
    NULL};
