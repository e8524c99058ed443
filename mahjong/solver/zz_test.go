package solver

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strconv"
	"syscall"
	"testing"
	"time"

	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/layoutfile"
)

func TestZZ(t *testing.T) {
	f, _ := os.Open(cmp.Or(os.Getenv("L"), "/tmp/mahjong/seum/kmahjongg/cross_3.layout"))
	file, _ := layoutfile.Read(f, "x")
	l, _ := file.Layout(0)
	n, _ := strconv.Atoi(os.Getenv("N"))
	m, _ := strconv.Atoi(os.Getenv("M"))
	from, _ := strconv.Atoi(os.Getenv("FROM"))
	s := Solver{MaxNodes: int64(m)}
	var ts []time.Duration
	var tot time.Duration
	var nodes int64
	var v [3]int
	slow := 0
	for seed := from; seed < from+n; seed++ {
		t0 := cpu()
		r, _ := s.Solve(t.Context(), mahjong.Shuffle(l, uint64(seed)))
		d := cpu() - t0
		ts = append(ts, d)
		tot += d
		nodes += r.Nodes
		v[r.Verdict]++
		if d > 100*time.Millisecond || r.Verdict == Unknown {
			slow++
			if os.Getenv("V") != "" {
				fmt.Println(seed, r.Verdict, r.Nodes, d)
			}
		}
	}
	slices.Sort(ts)
	fmt.Println("slow", slow, "of", n, "unk/win/loss", v, "median", ts[n/2], "p80", ts[n*8/10], "p95", ts[n*95/100], "total", tot, "nodes", nodes, "per node", tot/time.Duration(nodes))
}
func cpu() time.Duration {
	var r syscall.Rusage
	syscall.Getrusage(0, &r)
	return time.Duration(r.Utime.Nano() + r.Stime.Nano())
}
