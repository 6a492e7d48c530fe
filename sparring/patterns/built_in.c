#include "built_in.h"
#include "compact.h"

struct database *database_or_built_in(const char *path, char error[ERROR_SIZE])
{
    struct database *database;

    if (path)
        return database_load(path, error);
    database = database_new();
    read_weight_lines(&database->weights, built_in_weights);
    return database;
}
