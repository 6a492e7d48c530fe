/* The Go Text Protocol, version 2: reading commands, parsing their words and framing replies. */

#ifndef GTP_H
#define GTP_H

#include <stdio.h>

/* A session, as the handler of one command sees it. */
struct gtp;

/* A handler reads its arguments and checks them; only then does it act and print. So a failure
 * changes nothing. Its reply is an empty success unless it prints or fails. */
typedef void gtp_handler(struct gtp *gtp, void *context);

struct gtp_command {
    const char *name;
    gtp_handler *handler;
};

/* Tables chain, and the first that has a command handles it. */
struct gtp_table {
    const struct gtp_command *commands; /* up to one without a name */
    void *context;                      /* for their handlers */
    const struct gtp_table *next;
};

/* ---- The session ---- */

/* Answers commands until one quits or the input ends. Returns 0 if a reply cannot be written. */
int gtp_serve(const struct gtp_table *tables, FILE *input, FILE *output);

/* Ends the session after this reply. */
void gtp_quit(struct gtp *gtp);

/* Hands the command, with all its arguments, on to the later tables. Returns 0 if it fails. */
int gtp_forward(struct gtp *gtp);

int gtp_knows(const struct gtp *gtp, const char *name);

/* ---- Arguments ---- */

int gtp_has_word(const struct gtp *gtp);

/* The next word, or "" after the last. Peeking leaves it to be read. */
const char *gtp_peek(const struct gtp *gtp);
const char *gtp_word(struct gtp *gtp);

/* Each reads one whole word and returns 1, or fails the command and returns 0. */
int gtp_read_int(struct gtp *gtp, long *value);
int gtp_read_float(struct gtp *gtp, double *value);
int gtp_read_colour(struct gtp *gtp, int *colour);
int gtp_read_vertex(struct gtp *gtp, int size, int *point);
int gtp_read_choice(struct gtp *gtp, const char *const choices[], const char *expected, int *index);
int gtp_read_end(struct gtp *gtp);

/* The parsers behind two of those, for words from elsewhere. They return 0 for a bad word. */
int gtp_parse_unsigned(const char *word, unsigned long limit, unsigned long *value);
int gtp_parse_float(const char *word, double *value);

/* ---- Replies ---- */

/* Both format as printf does. The text must not hold an empty line or end in a newline. The first
 * call makes the reply a success or a failure, and later calls of either only add text to it. So
 * printing after a failure lengthens its message, and it is too late to fail after printing. */
void gtp_print(struct gtp *gtp, const char *format, ...);
void gtp_fail(struct gtp *gtp, const char *format, ...);

void gtp_print_vertex(struct gtp *gtp, int size, int point);
void gtp_print_commands(struct gtp *gtp);

/* The letter of a column, counted from 1. */
int gtp_column_letter(int column);

/* Writes the result of a game in which Black leads by `margin` before komi, such as "W+2.5". */
enum { GTP_SCORE_SIZE = 128 };
void gtp_format_score(char text[GTP_SCORE_SIZE], long margin, double komi);

#endif
