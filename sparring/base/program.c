#include "program.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

static void report(const char *format, va_list values)
{
    fputs(PROGRAM ": ", stderr);
    vfprintf(stderr, format, values);
    fputc('\n', stderr);
}

void warn_user(const char *format, ...)
{
    va_list values;

    va_start(values, format);
    report(format, values);
    va_end(values);
}

void give_up(int status, const char *format, ...)
{
    va_list values;

    va_start(values, format);
    report(format, values);
    va_end(values);
    exit(status);
}

void *allocate(size_t count, size_t size)
{
    void *const memory = calloc(count ? count : 1, size);

    if (!memory)
        give_up(EXIT_FAILED, "out of memory");
    return memory;
}

static FILE *open_or_give_up(const char *path, const char *mode, const char *verb)
{
    FILE *const file = fopen(path, mode);

    if (!file)
        give_up(EXIT_FAILED, "cannot %s %s: %s", verb, path, strerror(errno));
    return file;
}

FILE *open_file(const char *path)
{
    return open_or_give_up(path, "rb", "open");
}

FILE *create_file(const char *path)
{
    return open_or_give_up(path, "wb", "create");
}

int close_written(FILE *file)
{
    const int failed_before = ferror(file);

    return fclose(file) == 0 && !failed_before;
}

void close_file(FILE *file, const char *path)
{
    if (!close_written(file))
        give_up(EXIT_FAILED, "cannot write %s: %s", path, strerror(errno));
}
