/* The least that any engine must do: answer each line with one flushed write. */

#include <stdio.h>

int main(void)
{
    char line[256];

    while (fgets(line, sizeof line, stdin)) {
        fputs("= A1\n\n", stdout);
        fflush(stdout);
    }
    return 0;
}
