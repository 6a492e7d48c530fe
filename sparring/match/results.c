#include "results.h"

#include <errno.h>
#include <string.h>

enum { GAME, SEED, SIZE, KOMI, BLACK_LABEL, WHITE_LABEL, SCORE, MOVES, ENDING, FIELDS };
enum { ROW_SIZE = 1024 };

static const char heading[] = "game\tseed\tsize\tkomi\tblack\twhite\tresult\tmoves\tending";

double black_share(const struct result *result)
{
    return result->score[0] == 'B' ? 1 : result->score[0] == 'W' ? 0 : 0.5;
}

FILE *create_results(const char *path)
{
    FILE *const file = path ? create_file(path) : NULL;

    if (file)
        fprintf(file, "%s\n", heading);
    return file;
}

void write_result(FILE *file, const char *path, const struct result *result)
{
    fprintf(file, "%lu\t%lu\t%d\t%.10g\t%s\t%s\t%s\t%d\t%s\n", result->number, result->seed,
            result->size, result->komi, result->black, result->white, result->score, result->moves,
            result->ending);
    if (fflush(file) != 0)
        close_file(file, path);
}

static int copy_field(char *to, size_t room, const char *field)
{
    return *field && strlen(field) < room && strcpy(to, field);
}

/* Returns NULL, or what is wrong with the row. */
static const char *parse_row(char *row, struct result *result)
{
    const char *field[FIELDS];
    unsigned long size;
    int i;

    for (i = 0; i < FIELDS; i++) {
        field[i] = row;
        row += strcspn(row, "\t");
        if ((*row == '\t') != (i < FIELDS - 1))
            return "expected 9 fields separated by tabs";
        *row++ = '\0';
    }
    if (!gtp_parse_unsigned(field[GAME], MAX_SEED, &result->number) ||
        !gtp_parse_unsigned(field[SEED], MAX_SEED, &result->seed) ||
        !gtp_parse_unsigned(field[SIZE], MAX_SIZE, &size))
        return "the game, the seed and the size must be whole numbers";
    result->size = (int)size;
    if (!gtp_parse_float(field[KOMI], &result->komi))
        return "the komi must be a decimal number";
    if (!copy_field(result->black, LABEL_SIZE, field[BLACK_LABEL]) ||
        !copy_field(result->white, LABEL_SIZE, field[WHITE_LABEL]))
        return "a player's name must have 1 to 255 bytes";
    if (!copy_field(result->score, GTP_SCORE_SIZE, field[SCORE]) ||
        (strcmp(result->score, "0") != 0 && strncmp(result->score, "B+", 2) != 0 &&
         strncmp(result->score, "W+", 2) != 0))
        return "the result must be 0, or start with B+ or W+";
    return NULL;
}

void read_results(const char *path, result_taker *take, void *context)
{
    FILE *const file = open_file(path);
    char line[ROW_SIZE];
    struct result result;
    long number;

    for (number = 1; fgets(line, sizeof line, file); number++) {
        char *const row = line + (strncmp(line, "\357\273\277", 3) == 0 ? 3 : 0);
        const char *fault =
            strchr(row, '\n') || feof(file) ? NULL : "the row is too long, or not text";

        row[strcspn(row, "\r\n")] = '\0';
        /* Files joined with cat repeat the heading. */
        if (!fault && (row[strspn(row, " \t")] == '\0' || strcmp(row, heading) == 0))
            continue;
        if (fault || (fault = parse_row(row, &result)) != NULL ||
            (fault = take(context, &result)) != NULL)
            give_up(EXIT_FAILED, "%s, line %ld: %s", path, number, fault);
    }
    if (ferror(file))
        give_up(EXIT_FAILED, "cannot read %s: %s", path, strerror(errno));
    fclose(file);
}
