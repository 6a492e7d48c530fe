/* The Go Text Protocol. It takes points and colours from brown.h, and knows no rule of Go. */

#include "gtp.h"
#include "brown.h"

#include <ctype.h>
#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

/* A line at the limit is one byte longer in memory, where its last word ends in NUL. */
enum { LINE_LIMIT = 8192, TOO_LONG = LINE_LIMIT + 2, QUOTE_LIMIT = 40 };

static const char digits[] = "0123456789";
static const char column_letters[] = "ABCDEFGHJKLMNOPQRSTUVWXYZ";

struct gtp {
    const struct gtp_table *tables;
    const struct gtp_table *handling; /* the table whose handler is running */
    FILE *output;
    const char *id, *name, *arguments;
    const char *cursor; /* the next word to read */
    int reply;          /* '=' or '?' once the reply has begun */
    int quitting, length;
    char line[TOO_LONG + 2]; /* each word ends in NUL, and an empty word ends the line */
};

/* ---- Replies ---- */

static void begin_reply(struct gtp *gtp, int kind)
{
    if (gtp->reply)
        return;
    gtp->reply = kind;
    putc(kind, gtp->output);
    if (*gtp->id)
        fputs(gtp->id, gtp->output);
    putc(' ', gtp->output);
}

void gtp_print(struct gtp *gtp, const char *format, ...)
{
    va_list values;

    begin_reply(gtp, '=');
    va_start(values, format);
    vfprintf(gtp->output, format, values);
    va_end(values);
}

void gtp_fail(struct gtp *gtp, const char *format, ...)
{
    va_list values;

    begin_reply(gtp, '?');
    va_start(values, format);
    vfprintf(gtp->output, format, values);
    va_end(values);
}

int gtp_column_letter(int column)
{
    return column_letters[column - 1];
}

/* Most replies are one vertex, so this keeps clear of printf. */
void gtp_print_vertex(struct gtp *gtp, int size, int point)
{
    const int number = size + 1 - ROW(point);

    begin_reply(gtp, '=');
    if (point == PASS) {
        fputs("PASS", gtp->output);
        return;
    }
    putc(gtp_column_letter(COLUMN(point)), gtp->output);
    if (number >= 10)
        putc(digits[number / 10], gtp->output);
    putc(digits[number % 10], gtp->output);
}

void gtp_format_score(char text[GTP_SCORE_SIZE], long margin, double komi)
{
    const double lead = (double)margin - komi;
    int decimals = 0;

    /* As many decimals as it takes to spell the komi. */
    do
        sprintf(text, "%.*f", ++decimals, komi);
    while (strtod(text, NULL) != komi && decimals < GTP_SCORE_SIZE / 2);
    if (lead == 0)
        sprintf(text, "0");
    else
        sprintf(text, "%c+%.*f", lead > 0 ? 'B' : 'W', decimals, lead > 0 ? lead : -lead);
}

/* ---- Words ---- */

int gtp_parse_unsigned(const char *word, unsigned long limit, unsigned long *value)
{
    *value = 0;
    do {
        const unsigned long digit = (unsigned long)(*word - '0');

        if (digit > 9 || digit > limit || *value > (limit - digit) / 10)
            return 0;
        *value = *value * 10 + digit;
    } while (*++word);
    return 1;
}

int gtp_parse_float(const char *word, double *value)
{
    /* Magnitudes outside these round to zero or to infinity in 32 bits. */
    const double smallest = 7.1e-46, largest = 3.40282356e38;
    double magnitude;
    char *end;

    /* Left alone, strtod would take "nan", "inf" and hexadecimal too. */
    if (word[strspn(word, "0123456789+-.eE")] != '\0')
        return 0;
    errno = 0;
    *value = strtod(word, &end);
    magnitude = *value < 0 ? -*value : *value;
    return end != word && *end == '\0' && errno == 0 && magnitude <= largest &&
           (magnitude >= smallest || magnitude == 0);
}

/* Compares without regard to case. */
static int spells(const char *word, const char *lower_case)
{
    for (; tolower((unsigned char)*word) == *lower_case; word++, lower_case++)
        if (*word == '\0')
            return 1;
    return 0;
}

/* ---- Arguments ---- */

int gtp_has_word(const struct gtp *gtp)
{
    return *gtp->cursor != '\0';
}

const char *gtp_peek(const struct gtp *gtp)
{
    return gtp->cursor;
}

const char *gtp_word(struct gtp *gtp)
{
    const char *const word = gtp->cursor;

    if (gtp_has_word(gtp))
        gtp->cursor += strlen(word) + 1;
    return word;
}

/* Fails the command and returns 0. The quotation is cut short and kept to ASCII. */
static int reject(struct gtp *gtp, const char *expected, const char *word)
{
    int i;

    gtp_fail(gtp, "syntax error: expected %s, found %s", expected, *word ? "'" : "nothing");
    for (i = 0; i < QUOTE_LIMIT && word[i]; i++)
        putc((unsigned char)word[i] < 128 ? word[i] : '?', gtp->output);
    if (*word)
        fputs(word[i] ? "...'" : "'", gtp->output);
    return 0;
}

int gtp_read_int(struct gtp *gtp, long *value)
{
    const char *const word = gtp_word(gtp);
    unsigned long number;

    if (!gtp_parse_unsigned(word, 2147483647UL, &number))
        return reject(gtp, "a whole number from 0 to 2147483647", word);
    *value = (long)number;
    return 1;
}

int gtp_read_float(struct gtp *gtp, double *value)
{
    const char *const word = gtp_word(gtp);

    return gtp_parse_float(word, value) || reject(gtp, "a decimal number that fits a float", word);
}

int gtp_read_colour(struct gtp *gtp, int *colour)
{
    const char *const word = gtp_word(gtp);

    if (spells(word, "b") || spells(word, "black"))
        *colour = BLACK;
    else if (spells(word, "w") || spells(word, "white"))
        *colour = WHITE;
    else
        return reject(gtp, "a colour", word);
    return 1;
}

int gtp_read_vertex(struct gtp *gtp, int size, int *point)
{
    const char *const word = gtp_word(gtp);
    const char *const letter = memchr(column_letters, toupper((unsigned char)*word), (size_t)size);
    unsigned long number;
    char expected[64];

    if (spells(word, "pass")) {
        *point = PASS;
        return 1;
    }
    if (letter && gtp_parse_unsigned(word + 1, (unsigned long)size, &number) && number > 0) {
        *point = POINT((int)(letter - column_letters) + 1, size + 1 - (int)number);
        return 1;
    }
    sprintf(expected, "a vertex from A1 to %c%d", gtp_column_letter(size), size);
    return reject(gtp, expected, word);
}

int gtp_read_choice(struct gtp *gtp, const char *const choices[], const char *expected, int *index)
{
    const char *const word = gtp_word(gtp);

    for (*index = 0; choices[*index]; ++*index)
        if (strcmp(word, choices[*index]) == 0)
            return 1;
    return reject(gtp, expected, word);
}

int gtp_read_end(struct gtp *gtp)
{
    return !gtp_has_word(gtp) || reject(gtp, "no more arguments", gtp_word(gtp));
}

/* ---- Dispatch ---- */

/* Searches the tables from *table on, and leaves *table at the one that has the command. */
static const struct gtp_command *find_command(const struct gtp_table **table, const char *name)
{
    const struct gtp_command *command;

    for (; *table; *table = (*table)->next)
        for (command = (*table)->commands; command->name; command++)
            if (*command->name == *name && strcmp(command->name, name) == 0)
                return command;
    return NULL;
}

static int dispatch(struct gtp *gtp, const struct gtp_table *table)
{
    const struct gtp_command *const command = find_command(&table, gtp->name);

    gtp->handling = table;
    gtp->cursor = gtp->arguments;
    if (command)
        command->handler(gtp, table->context);
    else
        gtp_fail(gtp, "unknown command");
    return gtp->reply != '?';
}

int gtp_forward(struct gtp *gtp)
{
    return dispatch(gtp, gtp->handling->next);
}

int gtp_knows(const struct gtp *gtp, const char *name)
{
    const struct gtp_table *table = gtp->tables;

    return find_command(&table, name) != NULL;
}

void gtp_print_commands(struct gtp *gtp)
{
    const struct gtp_table *table;
    const struct gtp_command *command;

    for (table = gtp->tables; table; table = table->next)
        for (command = table->commands; command->name; command++) {
            const struct gtp_table *later = table->next;

            /* An overridden command is listed once, where it was first defined. */
            if (!find_command(&later, command->name))
                gtp_print(gtp, "%s%s", gtp->reply ? "\n" : "", command->name);
        }
}

/* ---- The session ---- */

/* Skips the bytes that byte-order marks are made of, in UTF-8 and UTF-16. */
static void skip_byte_order_mark(FILE *input)
{
    int c = getc(input);

    while (c == 0xEF || c == 0xBB || c == 0xBF || c == 0xFE || c == 0xFF)
        c = getc(input);
    ungetc(c, input);
}

/* The next byte that means something. Control bytes and comments are dropped; a tab is a space. */
static int read_byte(FILE *input)
{
    int c = getc(input);

    while (c != EOF && c != '\n' && c != '\t' && (c < ' ' || c == 127))
        c = getc(input);
    if (c == '#')
        while (c != EOF && c != '\n')
            c = getc(input);
    return c == '\t' ? ' ' : c;
}

/* What does not fit is dropped, so that a line of any length needs no more room. */
static void append(struct gtp *gtp, int c)
{
    if (gtp->length < TOO_LONG)
        gtp->line[gtp->length++] = (char)c;
}

/* Reads the words of the next line that has any, and returns 0 if there is no such line. */
static int read_line(struct gtp *gtp, FILE *input)
{
    int c;

    gtp->length = 0;
    do {
        const int word_start = gtp->length;

        while ((c = read_byte(input)) > ' ')
            append(gtp, c);
        if (gtp->length > word_start)
            append(gtp, '\0');
    } while (c != EOF && !(c == '\n' && gtp->length > 0));
    gtp->line[gtp->length] = gtp->line[gtp->length + 1] = '\0';
    return gtp->length > 0;
}

static void answer(struct gtp *gtp)
{
    const int has_id = isdigit((unsigned char)*gtp->line) && !gtp->line[strspn(gtp->line, digits)];

    gtp->reply = 0;
    gtp->cursor = gtp->line;
    gtp->id = has_id ? gtp_word(gtp) : "";
    gtp->name = gtp_word(gtp);
    gtp->arguments = gtp->cursor;
    if (gtp->length == TOO_LONG)
        gtp_fail(gtp, "syntax error: the command is longer than %d bytes", LINE_LIMIT);
    else if (*gtp->name == '\0')
        reject(gtp, "a command after the id", "");
    else
        dispatch(gtp, gtp->tables);
    begin_reply(gtp, '=');
    fputs("\n\n", gtp->output);
}

void gtp_quit(struct gtp *gtp)
{
    gtp->quitting = 1;
}

int gtp_serve(const struct gtp_table *tables, FILE *input, FILE *output)
{
    struct gtp gtp;

    gtp.tables = tables;
    gtp.output = output;
    gtp.quitting = 0;
    skip_byte_order_mark(input);
    while (!gtp.quitting && read_line(&gtp, input)) {
        answer(&gtp);
        if (fflush(output) != 0 || ferror(output))
            return 0;
    }
    return 1;
}
