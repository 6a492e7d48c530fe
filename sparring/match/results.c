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
    fprintf(file, "%lu\t%lu\t%d\t%.15g\t%s\t%s\t%s\t%d\t%s\n", result->number, result->seed,
            result->size, result->komi, result->black, result->white, result->score, result->moves,
            result->ending);
    if (fflush(file) != 0)
        close_file(file, path);
}

static int copy_field(char *to, size_t room, const char *field)
{
    return *field && strlen(field) < room && strcpy(to, field);
}

static int is_score(const char *text)
{
    return strcmp(text, "0") == 0 ||
           ((text[0] == 'B' || text[0] == 'W') && text[1] == '+' && text[2] != '\0');
}

/* Returns NULL, or what is wrong with the row. */
static const char *parse_row(char *row, struct result *result)
{
    static const char *const endings[] = {"passes", "cap", "resignation", NULL};
    const char *field[FIELDS];
    unsigned long size, moves;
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
        !gtp_parse_unsigned(field[MOVES], 32767, &moves))
        return "the game, the seed and the moves must be whole numbers";
    if (!gtp_parse_unsigned(field[SIZE], MAX_SIZE, &size) || size < MIN_SIZE)
        return "the size must be from 2 to 25";
    result->size = (int)size;
    result->moves = (int)moves;
    if (!gtp_parse_float(field[KOMI], &result->komi))
        return "the komi must be a decimal number";
    if (!copy_field(result->black, LABEL_SIZE, field[BLACK_LABEL]) ||
        !copy_field(result->white, LABEL_SIZE, field[WHITE_LABEL]))
        return "a player's name must have 1 to 255 bytes";
    if (!is_score(field[SCORE]) || !copy_field(result->score, GTP_SCORE_SIZE, field[SCORE]))
        return "the result must be like B+3.5, W+R or 0";
    for (i = 0; endings[i] && strcmp(endings[i], field[ENDING]) != 0;)
        i++;
    result->ending = endings[i];
    return result->ending ? NULL : "the ending must be passes, cap or resignation";
}

/* Cuts the line end off. Returns NULL, or why the line is not a line of text. */
static const char *trim_line(char *line, int is_last)
{
    char *const end = line + strcspn(line, "\r\n");

    if (end[strspn(end, "\r\n")] != '\0')
        return "lines must end in LF or CR LF, not in CR alone";
    if (!strchr(end, '\n') && !is_last)
        return "the row is too long, or not text";
    *end = '\0';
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
        const char *fault = trim_line(row, feof(file));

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
