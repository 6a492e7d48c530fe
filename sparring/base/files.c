#include "files.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

static void describe_errno(char error[ERROR_SIZE])
{
    sprintf(error, "%.200s", strerror(errno));
}

void describe_file_fault(char error[ERROR_SIZE], const char *action, const char *path,
                         const char *cause)
{
    sprintf(error, "%.40s %.400s: %.300s", action, path, cause);
    for (; *error; error++)
        if (!isprint((unsigned char)*error))
            *error = '?';
}

int file_exists(const char *path)
{
    FILE *const file = fopen(path, "rb");

    if (file)
        fclose(file);
    /* C89 has no ENOENT, but renaming a file to itself needs no right to read it. */
    return file || rename(path, path) == 0;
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
    const int is_written = file && fwrite(data, 1, length, file) == length;

    if (!is_written)
        describe_errno(error);
    if (file && fclose(file) != 0 && is_written) {
        describe_errno(error);
        return 0;
    }
    return is_written;
}

/* Windows will not rename onto a file, so there the old one steps aside until the new is in. */
static int rename_over(const char *draft, const char *path, const char *aside,
                       char error[ERROR_SIZE])
{
    if (rename(draft, path) == 0)
        return 1;
    describe_errno(error);
    if (rename(path, aside) != 0)
        return 0;
    if (rename(draft, path) != 0) {
        rename(aside, path);
        return 0;
    }
    remove(aside);
    return 1;
}

int replace_file(const char *path, const struct bytes *contents, unsigned long checksum,
                 char error[ERROR_SIZE])
{
    char *const draft = name_beside(path, checksum, "tmp");
    char *const aside = name_beside(path, checksum, "old");
    const int is_replaced = write_whole_file(draft, contents->data, contents->length, error) &&
                            rename_over(draft, path, aside, error);

    if (!is_replaced)
        remove(draft);
    free(draft);
    free(aside);
    return is_replaced;
}

int can_replace_file(const char *path, char error[ERROR_SIZE])
{
    char *const trial = name_beside(path, 0, "try");
    const int is_written = write_whole_file(trial, "", 0, error);

    remove(trial);
    free(trial);
    return is_written;
}
