// Package petak is the front door of the module, and holds no code. The
// libraries are in the folders below it:
//
//   - [github.com/petak/petak/mahjong]: Mahjong solitaire, its exact solver, deals and hints
//   - [github.com/petak/petak/chess]: chess positions, games, PGN and search
//   - [github.com/petak/petak/grid]: maps and routes
//   - [github.com/petak/petak/chase]: enemies that hunt on those maps, and the maze game
package petak
