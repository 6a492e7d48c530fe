#include "sgf_files.h"
#include "sgf_reader.h"

#include <stdlib.h>
#include <string.h>

enum { GAMES_PER_REPORT = 100 };

static void add_paths_from(struct sgf_files *files, FILE *input)
{
    size_t length = 0;
    int byte;

    do {
        byte = getc(input);
        if (byte != EOF && byte != '\n' && byte != '\r' && byte != '\0') {
            append_byte(&files->paths, (unsigned long)byte);
            length++;
        } else if (length > 0) {
            append_byte(&files->paths, '\0');
            files->count++;
            length = 0;
        }
    } while (byte != EOF);
    if (ferror(input))
        give_up(EXIT_FAILED, "cannot read the paths on standard input");
}

void add_sgf_path(struct sgf_files *files, const char *path)
{
    append_bytes(&files->paths, path, strlen(path) + 1);
    files->count++;
}

void add_sgf_operand(struct sgf_files *files, const char *operand)
{
    files->operands++;
    if (strcmp(operand, "-") == 0) {
        add_paths_from(files, stdin);
    } else {
        add_sgf_path(files, operand);
    }
}

struct progress {
    struct sgf_files *files;
    game_visitor *visit;
    void *context;
    unsigned long file, games;
};

static void read_games(struct progress *progress, struct sgf_reader *reader, const char *path)
{
    char error[ERROR_SIZE];
    enum sgf_result result;

    while ((result = sgf_read_game(reader, error)) != SGF_NO_MORE) {
        progress->files->unreadable += result == SGF_BAD;
        if (result == SGF_GOOD)
            progress->visit(progress->context, &reader->record);
        else if (!reader->is_finished)
            warn_user("skipping game %ld of %s: %s", reader->games, path, error);
        else if (reader->games > 1)
            warn_user("skipping %s from game %ld on: %s", path, reader->games, error);
        else
            warn_user("skipping %s: %s", path, error);
        if (++progress->games % GAMES_PER_REPORT == 0)
            fprintf(stderr, "%lu games read, file %lu of %lu\n", progress->games, progress->file,
                    progress->files->count);
    }
}

void read_sgf_files(struct sgf_files *files, game_visitor *visit, void *context)
{
    const char *path = (const char *)files->paths.data;
    struct sgf_reader reader;
    char error[ERROR_SIZE];
    struct progress progress = {0};

    progress.files = files;
    progress.visit = visit;
    progress.context = context;
    for (progress.file = 1; progress.file <= files->count;
         progress.file++, path += strlen(path) + 1)
        if (sgf_open(&reader, path, error)) {
            read_games(&progress, &reader, path);
            sgf_close(&reader);
        } else {
            warn_user("skipping %s: %s", path, error);
            files->unreadable++;
        }
    free(files->paths.data);
    files->paths.data = NULL;
}
