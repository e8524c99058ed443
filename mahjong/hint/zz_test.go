package hint

import (
	"fmt"
	"math"
	"os"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/petak/petak/internal/lib/rng"
	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/internal/playout"
	"github.com/petak/petak/mahjong/internal/value"
)

func env(k string, d int) int {
	if x, e := strconv.Atoi(os.Getenv(k)); e == nil {
		return x
	}
	return d
}
func cpu() time.Duration {
	var r syscall.Rusage
	syscall.Getrusage(0, &r)
	return time.Duration(r.Utime.Nano() + r.Stime.Nano())
}
func TestZZ(t *testing.T) {
	if f := os.Getenv("W"); f != "" {
		data, _ := os.ReadFile(f)
		w, err := value.Decode(data)
		if err != nil {
			t.Fatal(err)
		}
		value.Learned().Set(w)
	}
	firstLookShare, usualField, playoutChoices, fullShare, wide = env("FL", firstLookShare), env("K", usualField), env("D", playoutChoices), env("FULL", fullShare), env("G", wide)
	var ls []*mahjong.Layout
	for _, n := range strings.Split(os.Getenv("L"), ",") {
		if x, ok := mahjong.LayoutNamed(n); ok {
			ls = append(ls, x)
		}
	}
	if ls == nil {
		ls = append(ls, mahjong.Turtle())
	}
	N, B := env("N", 400), env("B", 500)
	var sum, sq float64
	wins, moves := 0, 0
	var spent time.Duration
	j := &playout.Judge{Network: value.Learned()}
	var x, y playout.Board
	rnd := rng.New(1)
	val := func(b *playout.Board) float64 {
		if len(b.AppendMoves(nil)) == 0 {
			if b.Won() {
				return 1
			}
			return 0
		}
		_, v := j.Best(b)
		return float64(v) / value.Certain
	}
	var out *os.File
	if f := os.Getenv("OUT"); f != "" {
		out, _ = os.Create(f)
	}
	a := Adviser{}
	for n := range N {
		p := mahjong.Shuffle(ls[n%len(ls)], uint64(env("FROM", 5000000)+n))
		luck := 0.
		var log []string
		for ms := p.Moves(); len(ms) > 0; ms = p.Moves() {
			v := p.View()
			m, safe := safeMove(v, ms)
			if !safe && B == 0 {
				x.Start(p)
				m, _ = j.Best(&x)
				moves++
			} else if !safe {
				a.Playouts = B * 120 / max(p.Remaining(), 50)
				t0 := cpu()
				ad, _ := a.Advise(t.Context(), v)
				spent += cpu() - t0
				moves++
				m = ad.Move
				if ad.Playouts > 0 {
					log = append(log, fmt.Sprint(p.Remaining(), " ", len(p.Tiles), " ", ad.Win))
				}
			}
			var h []int
			for i, t := range v.Tiles {
				if t == mahjong.Unseen {
					h = append(h, i)
				}
			}
			before := p.Clone()
			p.Play(m)
			rev := false
			for _, i := range h {
				rev = rev || p.Seen(i)
			}
			if rev && B > 0 {
				x.Start(before)
				y.CopyFrom(&x)
				y.Play(m)
				luck += val(&y)
				const R = 4
				for range R {
					x.Shuffle(h, &rnd)
					y.CopyFrom(&x)
					y.Play(m)
					luck -= val(&y) / R
				}
			}
		}
		r := 0.
		if p.Remaining() == 0 {
			r = 1
			wins++
		}
		if out != nil {
			for _, l := range log {
				fmt.Fprintln(out, l, r)
			}
		}
		r -= luck
		sum += r
		sq += r * r
	}
	n := float64(N)
	fmt.Printf("raw %.1f adj %.1f ± %.1f  %v/move %.1f moves\n", 100*float64(wins)/n, 100*sum/n, 100*math.Sqrt((sq/n-sum*sum/n/n)/n), spent/time.Duration(moves), float64(moves)/n)
}
