/* Times libtcod's shadowcasting for BenchmarkSight. Standard input holds the side
 * of a square window, a radius and a count, and then that many windows of 0 for
 * wall and 1 for floor, each with the eye in its middle. It prints the least CPU
 * seconds that a pass over all of them took. */
#include <libtcod/fov.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    int side, radius, count;
    if (scanf("%d %d %d", &side, &radius, &count) != 3) return 1;
    TCOD_Map **maps = malloc(count * sizeof *maps);
    for (int i = 0; i < count; i++) {
        maps[i] = TCOD_map_new(side, side);
        for (int cell = 0; cell < side * side; cell++) {
            int open;
            if (scanf("%1d", &open) != 1) return 1;
            TCOD_map_set_properties(maps[i], cell % side, cell / side, open, open);
        }
    }
    double least = 1e9;
    for (int pass = 0; pass < 15; pass++) {
        clock_t start = clock();
        for (int i = 0; i < count; i++) TCOD_map_compute_fov(maps[i], side / 2, side / 2, radius, false, FOV_SHADOW);
        double spent = (double)(clock() - start) / CLOCKS_PER_SEC;
        if (spent < least) least = spent;
    }
    printf("%.9f\n", least);
    return 0;
}
