package endgame

import (
	"fmt"
	"os"
	"strings"
	"syscall"
	"testing"
	"time"
)

func cpu() time.Duration {
	var u syscall.Rusage
	syscall.Getrusage(0, &u)
	return time.Duration(u.Utime.Nano() + u.Stime.Nano())
}
func TestZZ(t *testing.T) {
	if os.Getenv("M") == "" {
		t.Skip()
	}
	last := cpu()
	start := last
	var name Material
	var tb *Tables
	tb = Open(Options{Threads: 1, Folder: Folder(os.Getenv("F")), Progress: func(p Progress) {
		if x := tb.entries[name].table.Load(); x != nil && name.Men() >= 4 && os.Getenv("Q") == "" {
			var s [5]int
			for i, bs := range x.sections {
				for j := range bs {
					s[i] += int(bs[j].Size) / 1
				}
			}
			fmt.Println(name, (cpu() - last).Round(time.Millisecond), s, x.longest[0][0].Plies, x.longest[1][0].Plies)
		}
		last = cpu()
		name = p.Building
		if p.Done == p.Total {
			name = Material{}
		}
	}})
	for _, n := range strings.Fields(os.Getenv("M")) {
		if n == "4" {
			for m := range tb.entries {
				if m.Men() == 4 {
					if err := tb.Build(t.Context(), m); err != nil {
						t.Fatal(err)
					}
				}
			}
			continue
		}
		m, _ := ParseMaterial(n)
		if err := tb.Build(t.Context(), m); err != nil {
			t.Fatal(err)
		}
	}
	var u syscall.Rusage
	syscall.Getrusage(0, &u)
	fmt.Println("total", cpu()-start, u.Maxrss/1024, "MB")
}
