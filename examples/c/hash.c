// Runs a scenario through the C API, and prints what `chaselab-cli run` prints last.
//
//     cc hash.c -lchaselab -o hash && ./hash FILE.chase TICKS
#include <chaselab/c.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static char text[64 << 20]; // The limit of a scenario's file.

int main(int argc, char** argv) {
    FILE* file = argc == 3 ? fopen(argv[1], "rb") : NULL;
    if (file == NULL) {
        fprintf(stderr, "usage: hash FILE.chase TICKS\n");
        return 2;
    }
    ChaseSim* sim = chase_open(text, fread(text, 1, sizeof text, file));
    fclose(file);
    if (sim == NULL) {
        fprintf(stderr, "%s: %s\n", argv[1], chase_error());
        return 2;
    }
    while (chase_tick(sim) < atol(argv[2])) {
        chase_step(sim);
    }
    printf("%" PRId64 " ticks, hash %016" PRIx64 "\n", chase_tick(sim), chase_hash(sim));
    return chase_close(sim);
}
