/* Runs of bytes that grow, and whole files read into them. */

#ifndef BYTES_H
#define BYTES_H

#include "../cli/program.h"

/* It starts as all zeros, and free(data) ends it. A NUL follows the data, once there is any. */
struct bytes {
    unsigned char *data;
    size_t length, room;
};

/* Returns the array, moved if need be, with room for `count` items. Gives up without memory. */
void *make_room(void *array, size_t *room, size_t count, size_t item_size);

void append_bytes(struct bytes *bytes, const void *data, size_t length);
void append_byte(struct bytes *bytes, unsigned long byte);

/* Returns 0, with nothing to free, after writing the cause. */
int read_whole_file(struct bytes *bytes, const char *path, int most_megabytes,
                    char error[ERROR_SIZE]);

#endif
