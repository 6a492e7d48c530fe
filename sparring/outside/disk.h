/* What only the shell can tell about files, or do to them. */

#ifndef DISK_H
#define DISK_H

#include "../base/bytes.h"

/* Whether both names lead to one regular file. Without a shell, only equal names do. */
int is_same_file(const char *one, const char *other);

/* Creates a file that no more people may read than the original. Without a shell it does nothing.
 */
void copy_permissions(const char *original, const char *copy);

int is_folder(const char *path);

/* Appends the paths of the game records in a folder and below it, in order and each with a NUL.
 * Returns 0 after writing the cause, if some may be missing. */
int find_records(const char *folder, struct bytes *paths, char error[ERROR_SIZE]);

#endif
