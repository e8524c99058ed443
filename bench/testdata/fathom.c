// Times Debian's Fathom for endgame_test.go. Its arguments are a folder of Syzygy
// files, and "wdl" or "root". Each line of its input is a position, as the
// arguments of a probe. It prints each result, and then the least CPU time of
// three rounds, in nanoseconds.
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <tbprobe.h>
#include <time.h>

enum { most = 1 << 18 };

static struct { uint64_t men[8]; unsigned white_moves, result; } positions[most];

static long long now(void) {
	struct timespec t;
	clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &t);
	return t.tv_sec * 1000000000LL + t.tv_nsec;
}

int main(int argc, char **argv) {
	if (argc != 3 || !tb_init(argv[1]))
		return 2;
	int root = strcmp(argv[2], "root") == 0, count = 0;
	for (; count < most && scanf("%u", &positions[count].white_moves) == 1; count++)
		for (int i = 0; i < 8; i++)
			if (scanf("%" SCNu64, &positions[count].men[i]) != 1)
				return 2;

	long long least = 0;
	for (int round = 0; round < 3; round++) {
		long long start = now();
		for (int i = 0; i < count; i++) {
			uint64_t *m = positions[i].men;
			bool turn = positions[i].white_moves;
			positions[i].result = root
				? TB_GET_WDL(tb_probe_root(m[0], m[1], m[2], m[3], m[4], m[5], m[6], m[7], 0, 0, 0, turn, NULL))
				: tb_probe_wdl(m[0], m[1], m[2], m[3], m[4], m[5], m[6], m[7], 0, 0, 0, turn);
		}
		long long spent = now() - start;
		if (round == 0 || spent < least)
			least = spent;
	}
	for (int i = 0; i < count; i++)
		printf("%d\n", (int)positions[i].result - TB_DRAW);
	printf("%lld\n", least);
}
