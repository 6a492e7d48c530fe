/* Reading result files: ours, as people have saved them, and gogui-twogtp's. */

#ifndef RESULT_READER_H
#define RESULT_READER_H

#include "results.h"
#include "table_reader.h"

/* Adds the file's games to the results, and warns of any that it leaves out. Gives up, naming the
 * line, over a damaged row that is not the last. */
void read_results(const char *path, struct results *results);

/* For a file of ours that is to grow: shows the taker each game whose row has its line end. */
typedef void row_taker(void *context, const struct table_reader *reader,
                       const struct result *result, const char *run_options);
void read_whole_rows(const char *path, row_taker *take, void *context);

#endif
