#include "arguments.h"
#include "../../gtp.h"
#include "../base/program.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

void print_help(const struct subcommand *subcommand, FILE *stream)
{
    const char *const *part = subcommand->shared_help;

    fprintf(stream, "usage: " PROGRAM " %s\n\n%s%s", subcommand->usage, subcommand->help,
            subcommand->more_help);
    for (; part && *part; part++)
        fputs(*part, stream);
}

void usage_error(const struct arguments *arguments, const char *format, ...)
{
    va_list values;

    fputs(PROGRAM ": ", stderr);
    va_start(values, format);
    vfprintf(stderr, format, values);
    va_end(values);
    fputc('\n', stderr);
    print_help(arguments->subcommand, stderr);
    exit(EXIT_USAGE);
}

int more_arguments(const struct arguments *arguments)
{
    if (arguments->attached)
        usage_error(arguments, "%s takes no value", arguments->flag);
    return *arguments->next != NULL;
}

int take_flag(struct arguments *arguments, const char *flag)
{
    const char *const word = *arguments->next;
    const size_t length = strlen(flag);

    if (!word || strncmp(word, flag, length) != 0 || (word[length] && word[length] != '='))
        return 0;
    arguments->flag = flag;
    arguments->attached = word[length] ? word + length + 1 : NULL;
    arguments->next++;
    return 1;
}

const char *take_operand(struct arguments *arguments)
{
    const char *const word = *arguments->next;

    if (!word)
        usage_error(arguments, "too few arguments");
    else if (word[0] == '-' && word[1] != '\0')
        usage_error(arguments, "unknown option '%s'", word);
    arguments->next++;
    return word;
}

void reject_argument(struct arguments *arguments)
{
    usage_error(arguments, "unexpected argument '%s'", take_operand(arguments));
}

const char *flag_text(struct arguments *arguments)
{
    const char *const attached = arguments->attached;

    arguments->attached = NULL;
    if (!attached && !*arguments->next)
        usage_error(arguments, "%s needs a value", arguments->flag);
    return attached ? attached : *arguments->next++;
}

const char *flag_path(struct arguments *arguments)
{
    const int is_attached = arguments->attached != NULL;
    const char *const path = flag_text(arguments);

    if (*path == '\0' || (*path == '-' && !is_attached))
        usage_error(arguments, "%s needs a file name, not '%s'", arguments->flag, path);
    return path;
}

unsigned long flag_whole(struct arguments *arguments, unsigned long least, unsigned long most)
{
    const char *const text = flag_text(arguments);
    unsigned long value;

    if (!gtp_parse_unsigned(text, most, &value) || value < least)
        usage_error(arguments, "%s takes a whole number from %lu to %lu, not '%s'", arguments->flag,
                    least, most, text);
    return value;
}

double flag_decimal(struct arguments *arguments)
{
    const char *const text = flag_text(arguments);
    double value;

    if (!gtp_parse_float(text, &value))
        usage_error(arguments, "%s takes a decimal number, not '%s'", arguments->flag, text);
    return value;
}

int flag_choice(struct arguments *arguments, const char *const choices[])
{
    const char *const text = flag_text(arguments);
    char valid[ERROR_SIZE] = "";
    int i;

    for (i = 0; choices[i]; i++) {
        if (strcmp(text, choices[i]) == 0)
            return i;
        strcat(strcat(valid, i == 0 ? "" : choices[i + 1] ? ", " : " or "), choices[i]);
    }
    usage_error(arguments, "%s takes %s, not '%s'", arguments->flag, valid, text);
    return 0;
}
