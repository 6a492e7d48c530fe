#include "outputs.h"
#include "../base/files.h"
#include "../outside/disk.h"
#include "cells.h"

#include <errno.h>
#include <signal.h>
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

/* Whoever opened it has already chosen whether to keep what was there. */
static int is_inherited(const char *path)
{
    return standard_stream(path) || after(path, "/dev/fd/") || after(path, "/proc/");
}

/* A named pipe must be opened only once: its reader takes the first closing for the end. */
static int open_output(struct output *output)
{
    output->file = standard_stream(output->path);
    if (!output->file) {
        output->is_new = !file_exists(output->path);
        output->file = fopen(output->path, "ab");
    }
    return output->file != NULL;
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
    const char *const path = outputs[0]->path;
    size_t at;

    if (!is_inherited(path) && is_same_file(path, "/dev/stdout"))
        return "is standard output too, so the summary would overwrite it";
    while (*++outputs)
        if ((*outputs)->path && is_same_file(path, (*outputs)->path))
            return "is named for two outputs";
    for (at = 0; at < inputs->length; at += strlen((const char *)inputs->data + at) + 1)
        if (is_same_file(path, (const char *)inputs->data + at))
            return "is an input, so it cannot be an output too";
    return NULL;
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

int output_has_contents(const struct output *output)
{
    return output->path && !is_inherited(output->path) && fseek(output->file, 0, SEEK_END) == 0 &&
           ftell(output->file) > 0;
}

/* Copying, unlike renaming, leaves the file its mode and its links. */
static void back_up(const char *path)
{
    char *const name = allocate(strlen(path) + sizeof ".~4294967295~", 1);
    FILE *const original = open_file(path);
    FILE *backup;
    unsigned long number = 0;
    char block[BUFSIZ];
    size_t length;

    do
        sprintf(name, "%s.~%lu~", path, ++number);
    while (file_exists(name));
    copy_permissions(path, name);
    backup = create_file(name);
    while ((length = fread(block, 1, sizeof block, original)) > 0)
        fwrite(block, 1, length, backup);
    if (ferror(original))
        give_up(EXIT_FAILED, "cannot read %s: %s", path, strerror(errno));
    fclose(original);
    close_file(backup, name);
    warn_user("%s exists, so what it held is kept as the backup %s", path, name);
    free(name);
}

void output_begin(struct output *output)
{
    if (!output->path || standard_stream(output->path))
        return;
    if (output_has_contents(output))
        back_up(output->path);
    /* What can seek is no pipe, and can be opened afresh. */
    if (!is_inherited(output->path) && fseek(output->file, 0, SEEK_END) == 0) {
        fclose(output->file);
        close_file(create_file(output->path), output->path);
        /* Appending, two runs that are given one file do not write over each other's games. */
        if ((output->file = fopen(output->path, "ab")) == NULL)
            give_up(EXIT_FAILED, "cannot create %s: %s", output->path, strerror(errno));
        output->buffer = allocate(BUFFER_BYTES, 1);
        setvbuf(output->file, output->buffer, _IOFBF, BUFFER_BYTES);
    }
}

void output_flush(struct output *output)
{
    if (output->path && (fflush(output->file) != 0 || ferror(output->file)))
        give_up(EXIT_FAILED, "cannot write %s: %s", output->path, strerror(errno));
}

void output_close(struct output *output)
{
    output_flush(output);
    if (output->path && !standard_stream(output->path))
        close_file(output->file, output->path);
    free(output->buffer);
}

/* A signal handler can reach nothing but a static variable. */
static volatile sig_atomic_t postponed_signal;

/* A second Ctrl-C works at once, in case the writer is stuck on a full pipe. */
static void postpone(int number)
{
    signal(number, SIG_DFL);
    postponed_signal = number;
}

void write_undisturbed(void (*writer)(void *context), void *context)
{
    void (*const on_interrupt)(int) = signal(SIGINT, postpone);
    void (*const on_kill)(int) = signal(SIGTERM, postpone);

    writer(context);
    signal(SIGINT, on_interrupt);
    signal(SIGTERM, on_kill);
    if (postponed_signal)
        raise(postponed_signal);
    postponed_signal = 0;
}
