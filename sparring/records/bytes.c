#include "bytes.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

void *make_room(void *array, size_t *room, size_t count, size_t item_size)
{
    if (count <= *room)
        return array;
    *room = count + count / 2 + 16;
    array = count < (size_t)-1 / 4 / item_size ? realloc(array, *room * item_size) : NULL;
    if (!array)
        give_up(EXIT_FAILED, "out of memory");
    return array;
}

void append_bytes(struct bytes *bytes, const void *data, size_t length)
{
    bytes->data = make_room(bytes->data, &bytes->room, bytes->length + length + 1, 1);
    memcpy(bytes->data + bytes->length, data, length);
    bytes->length += length;
    bytes->data[bytes->length] = '\0';
}

void append_byte(struct bytes *bytes, unsigned long byte)
{
    const unsigned char low_bits = (unsigned char)(byte & 0xFF);

    append_bytes(bytes, &low_bits, 1);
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
        sprintf(error, "%.200s", strerror(errno));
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
        sprintf(error, "%.200s", strerror(errno));
    else if (too_long)
        sprintf(error, "the file is larger than %d MB", most_megabytes);
    fclose(file);
    if (failed || too_long)
        free(bytes->data);
    return !failed && !too_long;
}
