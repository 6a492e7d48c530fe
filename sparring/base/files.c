#include "files.h"
#include "charset.h"
#include "hash.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* A lock is held for an instant, so one that lasts this long was left by a program that died. */
enum { STALE_LOCK_SECONDS = 5 };

static void describe_errno(char error[ERROR_SIZE])
{
    sprintf(error, "%.200s", strerror(errno));
}

void describe_file_fault(char error[ERROR_SIZE], const char *action, const char *path,
                         const char *cause)
{
    char shown_path[ERROR_SIZE / 2], shown_cause[ERROR_SIZE / 4 - 48];

    copy_printable(shown_path, sizeof shown_path, path);
    copy_printable(shown_cause, sizeof shown_cause, cause);
    sprintf(error, "%.40s %s: %s", action, shown_path, shown_cause);
}

int file_exists(const char *path)
{
    FILE *file;

    /* Renaming a file to itself needs no right to read it, and does not wait on a named pipe. */
    if (rename(path, path) == 0)
        return 1;
    if ((file = fopen(path, "rb")) == NULL)
        return 0;
    fclose(file);
    return 1;
}

/* The length of a file that has one, or else 0. */
static unsigned long known_length(FILE *file)
{
    const long length = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : 0;

    rewind(file);
    return length > 0 ? (unsigned long)length : 0;
}

int read_whole_file(struct bytes *bytes, const char *path, int most_megabytes,
                    char error[ERROR_SIZE])
{
    const unsigned long limit = (unsigned long)most_megabytes << 20;
    FILE *const file = fopen(path, "rb");
    unsigned char block[16384];
    int too_long, failed;

    bytes->data = NULL;
    bytes->length = bytes->room = 0;
    if (!file) {
        describe_errno(error);
        return 0;
    }
    /* The first block is read even so: a directory claims any length, but cannot be read. */
    too_long = known_length(file) > limit;
    do {
        append_bytes(bytes, block, fread(block, 1, sizeof block, file));
        too_long |= bytes->length > limit;
    } while (!too_long && !feof(file) && !ferror(file));
    failed = ferror(file);
    if (failed)
        describe_errno(error);
    else if (too_long)
        sprintf(error, "the file is larger than %d MB", most_megabytes);
    fclose(file);
    if (failed || too_long)
        free(bytes->data);
    return !failed && !too_long;
}

/* A name for a file beside this one, for the caller to free. */
static char *name_beside(const char *path, unsigned long tag, const char suffix[4])
{
    char *const name = allocate(strlen(path) + sizeof ".12345678.tmp", 1);

    sprintf(name, "%s.%08lx.%s", path, tag, suffix);
    return name;
}

static int write_whole_file(const char *path, const void *data, size_t length,
                            char error[ERROR_SIZE])
{
    FILE *const file = fopen(path, "wb");

    if (file)
        fwrite(data, 1, length, file);
    if (file && close_written(file))
        return 1;
    describe_errno(error);
    return 0;
}

/* Windows will not rename onto a file, so there the old one steps aside until the new is in. */
static int rename_over(const char *temporary, const char *path, const char *aside,
                       char error[ERROR_SIZE])
{
    if (rename(temporary, path) == 0)
        return 1;
    describe_errno(error);
    if (rename(path, aside) != 0)
        return 0;
    if (rename(temporary, path) != 0) {
        rename(aside, path);
        return 0;
    }
    remove(aside);
    return 1;
}

/* Appending is atomic, so of all who add a byte to the lock, just one has written the first. */
static int try_lock(const char *lock)
{
    FILE *const file = file_exists(lock) ? NULL : fopen(lock, "ab");
    const int is_first = file && putc('\n', file) != EOF && fflush(file) == 0 && ftell(file) == 1;

    if (file)
        fclose(file);
    return is_first;
}

static void take_lock(const char *lock)
{
    const time_t start = time(NULL);

    while (!try_lock(lock) && start != (time_t)-1 &&
           difftime(time(NULL), start) < STALE_LOCK_SECONDS)
        continue;
}

static int is_as_expected(const char *path, const struct file_version *expected)
{
    FILE *const file = fopen(path, "rb");
    unsigned char end[4];
    int is_same;

    if (!file)
        return !file_exists(path);
    is_same = expected->exists && fseek(file, -4L, SEEK_END) == 0 && fread(end, 4, 1, file) == 1 &&
              number_at(end, 4) == expected->checksum;
    fclose(file);
    return is_same;
}

enum replacement replace_file(const char *path, const struct bytes *contents,
                              const struct file_version *expected, char error[ERROR_SIZE])
{
    const unsigned long checksum = number_at(contents->data + contents->length - 4, 4);
    /* Two programs may write the same contents, but hardly at one time and address too. */
    const unsigned long moment = hash_in((unsigned long)clock(), (unsigned long)(size_t)contents);
    const unsigned long tag = hash_in(checksum, moment);
    char *const temporary = name_beside(path, tag, "tmp");
    char *const aside = name_beside(path, tag, "old");
    char *const lock = name_beside(path, 0, "lck");
    enum replacement outcome = NOT_WRITTEN;

    if (write_whole_file(temporary, contents->data, contents->length, error)) {
        take_lock(lock);
        if (!is_as_expected(path, expected))
            outcome = CHANGED_MEANWHILE;
        else if (rename_over(temporary, path, aside, error))
            outcome = REPLACED;
        remove(lock);
    }
    if (outcome != REPLACED)
        remove(temporary);
    free(temporary);
    free(aside);
    free(lock);
    return outcome;
}

/* Renaming would replace even a file that is marked read-only. */
static int may_write(const char *path, char error[ERROR_SIZE])
{
    FILE *const file = fopen(path, "r+b");

    if (file)
        fclose(file);
    else
        describe_errno(error);
    return file != NULL;
}

int can_replace_file(const char *path, char error[ERROR_SIZE])
{
    char *const trial = name_beside(path, 0, "try");
    const int is_possible =
        (!file_exists(path) || may_write(path, error)) && write_whole_file(trial, "", 0, error);

    remove(trial);
    free(trial);
    return is_possible;
}
