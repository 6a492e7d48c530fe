/* Making a database's weights small enough to build into the program. */

#include "../patterns/compact.h"
#include "../patterns/learning.h"
#include "../sgf/library.h"
#include "patterns.h"

#include <stdlib.h>

/* With the weights that bridge gaps, this many make about 200 KB of source. */
#define MOST_WEIGHTS 46000UL

static void revise(void *learner, const struct record *record)
{
    refit_game(learner, record);
}

int embed_weights(const char *path, struct arguments *arguments)
{
    struct learner *const learner = allocate(1, sizeof *learner);
    struct library library = {0};

    do
        add_to_library(&library, take_operand(arguments));
    while (more_arguments(arguments));
    learner->database = database_require(path);
    keep_best_known(&learner->database->weights, MOST_WEIGHTS);

    /* The weights that are left must make up for those that are gone. */
    learner->fitting.refitted = 1;
    read_library(&library, revise, learner);
    if (library.unreadable > 0)
        give_up(EXIT_FAILED, "some of the games cannot be read");
    print_weights_as_source(&learner->database->weights, stdout);
    database_free(learner->database);
    free(learner);
    return 0;
}
