// Your own player: petak mahjong compare --players --with 'go run main.go'
package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"strings"
)

var layout struct{ Slots [][3]int } // x and y in half tiles, then the layer

// Any two flowers match, and any two seasons.
var kinds = strings.NewReplacer("2f", "1f", "3f", "1f", "4f", "1f", "6f", "5f", "7f", "5f", "8f", "5f")

func free(faces []string, slot int) bool {
	var above, left, right bool
	for i, s := range layout.Slots {
		dx, dy, dz := s[0]-layout.Slots[slot][0], s[1]-layout.Slots[slot][1], s[2]-layout.Slots[slot][2]
		if faces[i][0] != '-' && dy*dy < 4 { // a - marks a tile that has gone
			above, left, right = above || dz == 1 && dx*dx < 4, left || dz == 0 && dx == -2, right || dz == 0 && dx == 2
		}
	}
	return faces[slot][0] != '-' && !above && (!left || !right)
}

func main() {
	_ = json.Unmarshal([]byte(os.Getenv("PETAK_LAYOUT")), &layout)
	for in := bufio.NewScanner(os.Stdin); in.Scan(); {
		faces := strings.Fields(kinds.Replace(in.Text())) // ?? is not seen
		faces = faces[len(faces)-len(layout.Slots):]
		var move [2]int
		for b := range faces {
			for a := range b { // your idea goes here: this takes high tiles first
				if faces[a] == faces[b] && free(faces, a) && free(faces, b) && a+b > move[0]+move[1] {
					move = [2]int{a, b}
				}
			}
		}
		fmt.Printf("{\"move\": [%d, %d]}\n", move[0], move[1])
	}
}
