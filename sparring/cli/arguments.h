/* Reading a subcommand's arguments. Whatever is wrong ends the program with the cause, the usage
 * and exit status 2.
 *
 *     while (more_arguments(arguments))
 *         if (take_flag(arguments, "--games"))
 *             games = flag_whole(arguments, 1, 1000);
 *         else
 *             name = take_operand(arguments);
 */

#ifndef ARGUMENTS_H
#define ARGUMENTS_H

#include <stdio.h>

struct arguments {
    char *const *all; /* from the program's name on */
    char *const *next;
    const char *flag;     /* the latest one taken */
    const char *attached; /* its value, if it came as --flag=value and is yet to be read */
    const struct subcommand *subcommand;
};

struct subcommand {
    const char *name;
    const char *usage;            /* what follows the program's name */
    const char *help, *more_help; /* whole lines, in two parts since C89 strings are short */
    int (*run)(struct arguments *arguments); /* returns the exit status */
    const char *const *shared_help;          /* further parts up to a NULL, or NULL */
};

int more_arguments(const struct arguments *arguments);

/* Takes the next argument if it is this flag. */
int take_flag(struct arguments *arguments, const char *flag);

/* Takes the next argument, which must not look like a flag. A lone "-" does not. */
const char *take_operand(struct arguments *arguments);

/* Gives up over the next argument. */
void reject_argument(struct arguments *arguments);

/* The value of the flag just taken. A choice is an index into names that end in NULL. */
const char *flag_text(struct arguments *arguments);
const char *flag_path(struct arguments *arguments); /* which must not look like a flag */
unsigned long flag_whole(struct arguments *arguments, unsigned long least, unsigned long most);
double flag_decimal(struct arguments *arguments);
int flag_choice(struct arguments *arguments, const char *const choices[]);

void print_help(const struct subcommand *subcommand, FILE *stream);
void usage_error(const struct arguments *arguments, const char *format, ...);

#endif
