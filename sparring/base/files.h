/* Reading and replacing whole files. Those that fail return 0 after writing the cause. */

#ifndef FILES_H
#define FILES_H

#include "bytes.h"

/* True also of a file that cannot be read. */
int file_exists(const char *path);

/* A failure leaves nothing to free. */
int read_whole_file(struct bytes *bytes, const char *path, int most_megabytes,
                    char error[ERROR_SIZE]);

/* Which version of a file was read. Such a file ends in a checksum of four bytes. */
struct file_version {
    int exists;
    unsigned long checksum;
};

/* Writes a temporary file beside it and renames it, so the file is at all times the old one or the
 * new. It leaves alone a file that another program has replaced since the expected version. */
enum replacement { NOT_WRITTEN, REPLACED, CHANGED_MEANWHILE };
enum replacement replace_file(const char *path, const struct bytes *contents,
                              const struct file_version *expected, char error[ERROR_SIZE]);

/* Tries the file and its folder out, so that long work need not be in vain. */
int can_replace_file(const char *path, char error[ERROR_SIZE]);

/* Writes "ACTION PATH: CAUSE" as one printable line, within three quarters of the room. */
void describe_file_fault(char error[ERROR_SIZE], const char *action, const char *path,
                         const char *cause);

#endif
