#include "disk.h"
#include "../base/charset.h"
#include "../base/files.h"
#include "process.h"
#include "shell.h"

#include <stdlib.h>
#include <string.h>

int is_same_file(const char *one, const char *other)
{
    struct bytes script = {NULL, 0, 0};
    int is_same;

    if (!has_shell())
        return strcmp(one, other) == 0;
    append_shell_text(&script, "set --");
    append_shell_word(&script, one);
    append_shell_word(&script, other);
    append_shell_text(&script,
                      "; [ -f \"$1\" ] && { [ \"$1\" = \"$2\" ] || [ \"$1\" -ef \"$2\" ]; }");
    is_same = run_shell((const char *)script.data);
    free(script.data);
    return is_same;
}

void copy_permissions(const char *original, const char *copy)
{
    struct bytes script = {NULL, 0, 0};

    if (!has_shell())
        return;
    append_shell_text(&script, "cp --"); /* the one standard tool that takes a mode from a file */
    append_shell_word(&script, original);
    append_shell_word(&script, copy);
    append_shell_text(&script, " 2>/dev/null");
    run_shell((const char *)script.data);
    free(script.data);
}

int is_folder(const char *path)
{
    char *const itself = allocate(strlen(path) + sizeof "/.", 1);
    const int is_found = *path && file_exists(strcat(strcpy(itself, path), "/."));

    free(itself);
    return is_found;
}

/* The order is fixed, since the order of the games has a say in what is learnt from them. */
static const char finder[] =
    "; case $1 in [/.]*) ;; *) set -- \"./$1\" ;; esac\n"
    "found=$(find -L \"$1\" -type f ! -name '._*' "
    "\\( -name '*.[Ss][Gg][Ff]' -o -name '*.[Mm][Gg][Tt]' \\))\n"
    "status=$?\n"
    "[ -z \"$found\" ] || printf '%s\\n' \"$found\" | LC_ALL=C sort || exit\n"
    "exit $status";

int find_records(const char *folder, struct bytes *paths, char error[ERROR_SIZE])
{
    struct bytes script = {NULL, 0, 0}, complaints = {NULL, 0, 0};
    struct process process = {0};
    int byte, is_whole;

    append_shell_text(&script, "set --");
    append_shell_word(&script, folder);
    append_shell_text(&script, finder);
    is_whole = process_start(&process, (const char *)script.data, error);
    free(script.data);
    if (!is_whole)
        return 0;
    while ((byte = process_read(&process)) >= 0)
        append_byte(paths, byte == '\n' ? 0 : (unsigned long)byte);
    is_whole = process.exit_status == 0;
    process_stop(&process, &complaints);
    if (!is_whole) {
        append_shell_text(&complaints, "find failed");
        copy_printable(error, ERROR_SIZE, strtok((char *)complaints.data, "\n"));
    }
    free(complaints.data);
    return is_whole;
}
