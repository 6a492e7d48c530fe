/* Reading the games of an SGF file, FF[1] to FF[4], as records. */

#ifndef SGF_READER_H
#define SGF_READER_H

#include "record.h"
#include "sgf_syntax.h"

enum { SGF_MOST_MEGABYTES = 256 };

struct sgf_reader {
    struct record record;       /* the latest game, until the next is read */
    long games;                 /* met so far, good or bad */
    unsigned long number;       /* of that game: the one that `match` gave it, or else its place */
    char rules[SGF_VALUE_SIZE]; /* as that game spells them */
    const char *path;           /* for warnings, or NULL */
    struct bytes text;
    struct sgf_scanner scanner;
    int was_wide; /* the file is UTF-16 or UTF-32, and the text is UTF-8 */
    int is_finished;
    size_t move_room, setup_room;
    const unsigned char *counted; /* up to here the lines are counted */
    long line;
};

/* Returns 0, with nothing to close, after writing the cause. The path must outlast the reader. */
int sgf_open(struct sgf_reader *reader, const char *path, char error[ERROR_SIZE]);

/* Takes the text over, and frees it on closing. */
void sgf_open_text(struct sgf_reader *reader, struct bytes text);

/* SGF_BAD comes with the cause and the line, and later games may still be good. The first call
 * never returns SGF_NO_MORE. */
enum sgf_result { SGF_GOOD, SGF_BAD, SGF_NO_MORE };
enum sgf_result sgf_read_game(struct sgf_reader *reader, char error[ERROR_SIZE]);

/* For those who will count the latest game of a file. */
void sgf_warn_of_unknown_rules(const struct sgf_reader *reader);

void sgf_close(struct sgf_reader *reader);

#endif
