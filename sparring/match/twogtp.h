/* The .dat files of gogui-twogtp. docs/matches.md says how their rows become results. */

#ifndef TWOGTP_H
#define TWOGTP_H

#include "rated_games.h"
#include "table_reader.h"

/* What the head of a file says of an engine, and the label that it gets from that. */
struct twogtp_engine {
    char name[LABEL_SIZE], version[LABEL_SIZE], command[LABEL_SIZE], given_label[LABEL_SIZE];
    char label[LABEL_SIZE];
};

/* Why a game is left out, if it is. */
enum omission {
    COUNTED,
    DUPLICATE,
    DISPUTED,
    UNSCORED,
    UNEXPLAINED,
    REFEREE_FAILED,
    CUT_SHORT,
    OMISSIONS
};

/* What is known of a file so far. It starts as all zeros. Its two engines are called BLACK and
 * WHITE after the flags that started them, whichever colour they have in a game. */
struct twogtp {
    int has_heading;
    int size, has_komi;
    double komi;
    struct twogtp_engine engines[3], referee;
    struct bytes met; /* by game, a bit for each way round that it has been played */
    unsigned long omitted[OMISSIONS];
};

/* Takes a row that starts with #: a setting, the heading or a remark. Returns 0 if it is a row of
 * some other table. */
int twogtp_take_comment(struct twogtp *file, const struct table_reader *reader);

void twogtp_take_row(struct twogtp *file, const struct table_reader *reader,
                     struct rated_games *rated);

/* Says how many games were left out, and why. */
void twogtp_finish(struct twogtp *file, const char *path);

#endif
