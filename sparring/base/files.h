/* Reading and replacing whole files. Those that fail return 0 after writing the cause. */

#ifndef FILES_H
#define FILES_H

#include "bytes.h"

/* True also of a file that cannot be read. */
int file_exists(const char *path);

/* A failure leaves nothing to free. */
int read_whole_file(struct bytes *bytes, const char *path, int most_megabytes,
                    char error[ERROR_SIZE]);

/* Writes a draft beside the file and renames it, so the file is at all times the old one or the
 * new. The draft's name holds the checksum: two writers share one only to write the same. */
int replace_file(const char *path, const struct bytes *contents, unsigned long checksum,
                 char error[ERROR_SIZE]);

/* Tries its folder out, so that long work need not be in vain. */
int can_replace_file(const char *path, char error[ERROR_SIZE]);

/* Writes "ACTION PATH: CAUSE" in ASCII, within three quarters of the room. */
void describe_file_fault(char error[ERROR_SIZE], const char *action, const char *path,
                         const char *cause);

#endif
