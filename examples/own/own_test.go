// Package own_test runs the starters, which a student copies to join a comparison.
package own_test

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

func TestStarters(t *testing.T) {
	const (
		layout = `PETAK_LAYOUT={"slots":[[0,0,0],[2,0,0],[4,0,0],[6,0,0],[8,0,0],[0,2,0],[2,2,0],[7,0,1]]}`
		tiles  = "row: 1f 5f ?? ?? 1f 3f -2m 6f\n"
		turns  = `{"player":[2,0],"enemies":[[0,0],[2,2]],"new":true,"rows":[".#.","...","..."]}` + "\n" +
			`{"player":[0,2],"enemies":[[0,0],[2,1]]}` + "\n"
		steps = `{"enemies":[[0,0],[2,1]]}{"enemies":[[0,1],[1,1]]}`
	)
	for _, c := range []struct{ command, input, want string }{
		{"go run ./chaser", turns, steps},
		{"python3 chaser/chaser.py", turns, steps},
		{"go run ./player", tiles, `{"move":[0,5]}`},
		{"python3 player/player.py", tiles, `{"move":[0,5]}`},
	} {
		t.Run(c.command, func(t *testing.T) {
			words := strings.Fields(c.command)
			if _, err := exec.LookPath(words[0]); err != nil {
				t.Skip(err)
			}
			cmd := exec.CommandContext(t.Context(), words[0], words[1:]...)
			cmd.Stdin, cmd.Env = strings.NewReader(c.input), append(os.Environ(), layout)
			out, err := cmd.CombinedOutput()
			if got := strings.Join(strings.Fields(string(out)), ""); err != nil || got != c.want {
				t.Errorf("got %s (%v), want %s", out, err, c.want)
			}
		})
	}
}
