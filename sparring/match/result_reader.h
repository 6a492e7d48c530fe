/* Reading result files: ours, as people have saved them, and gogui-twogtp's. */

#ifndef RESULT_READER_H
#define RESULT_READER_H

#include "results.h"

/* Adds the file's games to the results, and warns of any that it leaves out. Gives up, naming the
 * line, over a damaged row that is not the last. */
void read_results(const char *path, struct results *results);

#endif
