/* brown-sparring: Go players at twenty levels, and the tools to test and rate engines. */

#include "../../brown.h"
#include "../base/program.h"
#include "arguments.h"

#include <string.h>

extern const struct subcommand engine_subcommand, players_subcommand, compare_subcommand,
    gauge_subcommand, review_subcommand, match_subcommand, rate_subcommand, learn_subcommand,
    patterns_subcommand, bench_subcommand;

/* The first runs when none is named. */
/* clang-format off */
static const struct subcommand *const subcommands[] = {
    &engine_subcommand,
    &players_subcommand,
    &compare_subcommand,
    &gauge_subcommand,
    &match_subcommand,
    &rate_subcommand,
    &review_subcommand,
    &learn_subcommand,
    &patterns_subcommand,
    &bench_subcommand,
    NULL,
};
/* clang-format on */

static int is_among(const char *flag, char *const *words)
{
    for (; *words; words++)
        if (strcmp(*words, flag) == 0)
            return 1;
    return 0;
}

static void print_other_usages(FILE *stream)
{
    int i;

    for (i = 1; subcommands[i]; i++)
        fprintf(stream, "  " PROGRAM " %s\n", subcommands[i]->usage);
}

static void print_full_help(const struct subcommand *subcommand)
{
    print_help(subcommand, stdout);
    if (subcommand == subcommands[0]) {
        printf("\nSubcommands, each with its own --help:\n");
        print_other_usages(stdout);
    }
}

static const struct subcommand *find_subcommand(const char *name)
{
    int i;

    for (i = 1; subcommands[i]; i++)
        if (strcmp(name, subcommands[i]->name) == 0)
            return subcommands[i];
    warn_user("unknown subcommand '%s'; these exist:", name);
    print_other_usages(stderr);
    return NULL;
}

int main(int argc, char **argv)
{
    const int named = argc > 1 && argv[1][0] != '-';
    const struct subcommand *const subcommand = named ? find_subcommand(argv[1]) : subcommands[0];
    struct arguments arguments = {NULL, NULL, NULL, NULL, NULL};
    int status = 0;

    if (!subcommand)
        return EXIT_USAGE;
    arguments.all = argv;
    arguments.next = argv + (argc > 0) + named;
    arguments.subcommand = subcommand;
    if (is_among("--help", arguments.next))
        print_full_help(subcommand);
    else if (is_among("--version", arguments.next))
        printf("Brown sparring %s\n", BROWN_VERSION);
    else
        status = subcommand->run(&arguments);
    return status != 0 ? status : finish_output(PROGRAM);
}
