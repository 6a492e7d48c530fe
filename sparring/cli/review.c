/* The review subcommand. */

#include "../base/program.h"
#include "arguments.h"

static int run(struct arguments *arguments)
{
    usage_error(arguments, "review is not built yet");
    return EXIT_USAGE;
}

const struct subcommand review_subcommand = {"review", "review", "Not built yet.\n", "", run};
