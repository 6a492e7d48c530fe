/* The values in the cells of result files, ours and gogui-twogtp's. The readers return 0 if the
 * cell holds something else. */

#ifndef CELLS_H
#define CELLS_H

#include "../../gtp.h"
#include "../players/player.h"

/* Whether it is this lower-case word, in any case. */
int cell_is(const char *cell, const char *word);

int read_decimal_cell(const char *cell, double *value);
int read_whole_cell(const char *cell, unsigned long most, unsigned long *value);
int read_size_cell(const char *cell, int *size);

/* Writes the label as printable UTF-8. */
int read_label_cell(const char *cell, char label[LABEL_SIZE]);

/* Writes the score in the one spelling that the referee uses. */
int read_score_cell(const char *cell, char score[GTP_SCORE_SIZE]);

/* The rest of the text if it starts so, or else NULL. */
const char *after(const char *text, const char *start);

#endif
