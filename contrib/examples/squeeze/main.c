/* Usage: squeeze [PROPERTIES | -d] <IN >OUT */
#include "squeeze.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool read_input(char **data, size_t *size)
{
    FILE *copy = open_memstream(data, size);
    char block[65536];
    for (size_t got; copy && (got = fread(block, 1, sizeof block, stdin));)
        fwrite(block, 1, got, copy);
    return copy && fclose(copy) == 0 && !ferror(stdin);
}

int main(int argc, char **argv)
{
    char *input = NULL;
    size_t size;
    squeeze_result result = {.message = "cannot read the input"};
    bool unpacks = argc > 1 && strcmp(argv[1], "-d") == 0;
    bool is_done =
        read_input(&input, &size) && (unpacks ? squeeze_unpack(input, size, &result)
                                              : squeeze_pack(argv[1], input, size, &result));
    if (!is_done)
        fprintf(stderr, "squeeze: %s\n", result.message);
    bool is_written = is_done && fwrite(result.data, 1, result.size, stdout) == result.size &&
                      fflush(stdout) == 0;
    if (is_done && !is_written)
        perror("squeeze: cannot write the output");
    free(result.data);
    free(input);
    return !is_written;
}
