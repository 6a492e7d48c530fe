#include "outputs.h"
#include "../base/files.h"
#include "../external/disk.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* More than the record of the longest game, so that even SIGKILL seldom finds one half written. */
#define BUFFER_BYTES 131072UL

/* Opening these again would give them a second place to write at, if they lead to a file. */
static FILE *standard_stream(const char *path)
{
    if (strcmp(path, "/dev/stdout") == 0 || strcmp(path, "/dev/fd/1") == 0)
        return stdout;
    return strcmp(path, "/dev/stderr") == 0 || strcmp(path, "/dev/fd/2") == 0 ? stderr : NULL;
}

int is_inherited(const char *path)
{
    return standard_stream(path) || strstr(path, "/dev/fd/") == path ||
           strstr(path, "/proc/") == path || strcmp(path, "/dev/stdin") == 0;
}

/* A named pipe must be opened only once: its reader takes the first closing for the end. */
static int open_output(struct output *output)
{
    output->file = standard_stream(output->path);
    if (!output->file) {
        output->is_new = !file_exists(output->path);
        output->file = fopen(output->path, "ab");
        if (!output->file)
            return 0;
        output->buffer = allocate(BUFFER_BYTES, 1);
        setvbuf(output->file, output->buffer, _IOFBF, BUFFER_BYTES);
    }
    return 1;
}

static void remove_new_files(struct output *const outputs[])
{
    for (; *outputs; outputs++)
        if ((*outputs)->file && (*outputs)->is_new)
            remove((*outputs)->path);
}

/* Returns NULL, or the other use of this output's file. */
static const char *find_clash(struct output *const outputs[], const struct bytes *inputs)
{
    static const char summary[] = "/dev/stdout";
    const char *const path = outputs[0]->path;
    struct bytes others = {NULL, 0, 0};
    const char *clash;

    if (!is_inherited(path))
        append_bytes(&others, summary, sizeof summary);
    while (*++outputs)
        if ((*outputs)->path)
            append_bytes(&others, (*outputs)->path, strlen((*outputs)->path) + 1);
    if ((clash = find_same_file(path, &others)) != NULL)
        clash = strcmp(clash, summary) == 0 && !is_inherited(path)
                    ? "is standard output too, so the summary would overwrite it"
                    : "is named for two outputs";
    else if (find_same_file(path, inputs))
        clash = "is an input, so it cannot be an output too";
    free(others.data);
    return clash;
}

void outputs_open(struct output *const outputs[], const struct bytes *inputs)
{
    const char *clash;
    int i;

    for (i = 0; outputs[i]; i++)
        if (outputs[i]->path && !open_output(outputs[i])) {
            warn_user("cannot create %s: %s", outputs[i]->path, strerror(errno));
            remove_new_files(outputs);
            exit(EXIT_FAILED);
        }
    for (i = 0; outputs[i]; i++)
        if (outputs[i]->path && (clash = find_clash(outputs + i, inputs)) != NULL) {
            remove_new_files(outputs);
            give_up(EXIT_USAGE, "%s %s", outputs[i]->path, clash);
        }
}

/* What can seek is no pipe. */
static int is_own_file(const struct output *output)
{
    return output->path && !is_inherited(output->path) && fseek(output->file, 0, SEEK_END) == 0;
}

unsigned long output_length(const struct output *output)
{
    return is_own_file(output) && ftell(output->file) > 0 ? (unsigned long)ftell(output->file) : 0;
}

void output_join(struct output *output)
{
    output->has_joined = is_own_file(output);
    output->is_shared = output->has_joined && join_writers(output->path);
}

static int copy_contents(const char *from, const char *to)
{
    FILE *const original = fopen(from, "rb");
    FILE *const copy = original ? fopen(to, "wb") : NULL;
    char block[BUFSIZ];
    size_t length;
    int is_whole = copy != NULL;

    while (is_whole && (length = fread(block, 1, sizeof block, original)) > 0)
        is_whole = fwrite(block, 1, length, copy) == length;
    is_whole = is_whole && !ferror(original);
    if (original)
        fclose(original);
    return copy && fclose(copy) == 0 && is_whole;
}

/* Copying, unlike renaming, leaves the file its mode and its links. The copy gets a backup's name
 * only once it is whole. */
void output_keep_copy(struct output *output)
{
    const char *const path = output->path;
    char *const name = allocate(strlen(path) + sizeof ".~4294967295~", 1);
    char *const draft = allocate(strlen(path) + sizeof ".~4294967295~.partial", 1);
    unsigned long number = 0;

    do
        sprintf(name, "%s.~%lu~", path, ++number);
    while (file_exists(name));
    sprintf(draft, "%s.partial", name);
    remove(draft);
    copy_permissions(path, draft);
    if (!copy_contents(path, draft) || rename(draft, name) != 0) {
        warn_user("cannot write the backup %s: %s; %s is unchanged", name, strerror(errno), path);
        remove(draft);
        leave_writers(path);
        exit(EXIT_FAILED);
    }
    warn_user("%s exists, so what it held is kept as the backup %s", path, name);
    free(name);
    free(draft);
}

void output_cut(struct output *output, unsigned long length)
{
    if (output_length(output) <= length)
        return;
    if (length == 0)
        close_file(create_file(output->path), output->path);
    else if (!truncate_file(output->path, length))
        give_up(EXIT_FAILED, "cannot cut the unfinished game off %s", output->path);
}

void output_begin(struct output *output)
{
    output_join(output);
    if (output->is_shared) {
        warn_user("another run is writing %s, so this one adds to it", output->path);
    } else if (output_length(output) > 0) {
        output_keep_copy(output);
        output_cut(output, 0);
    }
}

void output_admit_others(const struct output *output)
{
    if (output->has_joined)
        admit_writers(output->path);
}

static int check_written(struct output *output, int is_written)
{
    if (!is_written && !output->has_failed)
        warn_user("cannot write %s: %s", output->path, strerror(errno));
    output->has_failed |= !is_written;
    return !output->has_failed;
}

int output_write(struct output *output, const struct bytes *text)
{
    if (!output->file || output->has_failed || text->length == 0)
        return !output->has_failed;
    fwrite(text->data, 1, text->length, output->file);
    return check_written(output, fflush(output->file) == 0 && !ferror(output->file));
}

int output_close(struct output *output)
{
    if (!output->file)
        return 1;
    check_written(output, fflush(output->file) == 0 && !ferror(output->file));
    if (!standard_stream(output->path))
        check_written(output, fclose(output->file) == 0);
    if (output->has_joined)
        leave_writers(output->path);
    free(output->buffer);
    output->file = NULL;
    return !output->has_failed;
}
