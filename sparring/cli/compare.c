/* The compare subcommand. */

#include "../base/program.h"
#include "arguments.h"

static int run(struct arguments *arguments)
{
    usage_error(arguments, "compare is not built yet");
    return EXIT_USAGE;
}

const struct subcommand compare_subcommand = {"compare", "compare", "Not built yet.\n", "", run};
