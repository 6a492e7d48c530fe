#include "library.h"
#include "sgf_reader.h"

#include <stdlib.h>
#include <string.h>

enum { GAMES_PER_REPORT = 100 };

static void add_paths_from(struct library *library, FILE *input)
{
    size_t length = 0;
    int byte;

    do {
        byte = getc(input);
        if (byte != EOF && byte != '\n' && byte != '\r' && byte != '\0') {
            append_byte(&library->paths, (unsigned long)byte);
            length++;
        } else if (length > 0) {
            append_byte(&library->paths, '\0');
            library->files++;
            length = 0;
        }
    } while (byte != EOF);
    if (ferror(input))
        give_up(EXIT_FAILED, "cannot read the paths on standard input");
}

void add_path(struct library *library, const char *path)
{
    append_bytes(&library->paths, path, strlen(path) + 1);
    library->files++;
}

void add_to_library(struct library *library, const char *operand)
{
    library->operands++;
    if (strcmp(operand, "-") == 0) {
        add_paths_from(library, stdin);
    } else {
        add_path(library, operand);
    }
}

struct tour {
    struct library *library;
    game_visitor *visit;
    void *context;
    unsigned long file, games;
};

static void read_games(struct tour *tour, struct sgf_reader *reader, const char *path)
{
    char error[ERROR_SIZE];
    enum sgf_result result;

    while ((result = sgf_read_game(reader, error)) != SGF_NO_MORE) {
        tour->library->unreadable += result == SGF_BAD;
        if (result == SGF_GOOD)
            tour->visit(tour->context, &reader->record);
        else if (!reader->is_finished)
            warn_user("skipping game %ld of %s: %s", reader->games, path, error);
        else if (reader->games > 1)
            warn_user("skipping %s from game %ld on: %s", path, reader->games, error);
        else
            warn_user("skipping %s: %s", path, error);
        if (++tour->games % GAMES_PER_REPORT == 0)
            fprintf(stderr, "%lu games read, file %lu of %lu\n", tour->games, tour->file,
                    tour->library->files);
    }
}

void read_library(struct library *library, game_visitor *visit, void *context)
{
    const char *path = (const char *)library->paths.data;
    struct sgf_reader reader;
    char error[ERROR_SIZE];
    struct tour tour = {0};

    tour.library = library;
    tour.visit = visit;
    tour.context = context;
    for (tour.file = 1; tour.file <= library->files; tour.file++, path += strlen(path) + 1)
        if (sgf_open(&reader, path, error)) {
            read_games(&tour, &reader, path);
            sgf_close(&reader);
        } else {
            warn_user("skipping %s: %s", path, error);
            library->unreadable++;
        }
    free(library->paths.data);
    library->paths.data = NULL;
}
