/* The gauge subcommand. */

#include "../base/program.h"
#include "arguments.h"

static int run(struct arguments *arguments)
{
    usage_error(arguments, "gauge is not built yet");
    return EXIT_USAGE;
}

const struct subcommand gauge_subcommand = {"gauge", "gauge", "Not built yet.\n", "", run};
