// Your own enemies: petak chase compare manor --with 'go run main.go'
package main

import (
	"encoding/json"
	"os"
)

// step returns an enemy's next cell: here, the open neighbour nearest to the player.
func step(rows []string, enemy, player [2]int) [2]int {
	far := func(c [2]int) int { return max(c[0]-player[0], player[0]-c[0]) + max(c[1]-player[1], player[1]-c[1]) }
	best := enemy
	for _, d := range [][2]int{{1, 0}, {-1, 0}, {0, -1}, {0, 1}} {
		x, y := enemy[0]+d[0], enemy[1]+d[1]
		if y >= 0 && y < len(rows) && x >= 0 && x < len(rows[y]) && rows[y][x] != '#' && far([2]int{x, y}) < far(best) {
			best = [2]int{x, y}
		}
	}
	return best
}

func main() {
	var turn struct {
		Rows    []string // the first line of a game brings the map
		Player  [2]int
		Enemies [][2]int
	}
	for in := json.NewDecoder(os.Stdin); in.Decode(&turn) == nil; {
		for i, enemy := range turn.Enemies {
			turn.Enemies[i] = step(turn.Rows, enemy, turn.Player)
		}
		_ = json.NewEncoder(os.Stdout).Encode(map[string]any{"enemies": turn.Enemies})
	}
}
