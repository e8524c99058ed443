// Package lanes decides whether a Mahjong solitaire board can be cleared.
//
// Removing a tile never blocks another, so the order of moves does not matter:
// a game is settled by how each kind is split into pairs. The one primitive is
// de Bondt's scan, which tests a partial choice of pairings. A tile leaves once
// it is free and some partner still allowed has been free. That is generous to
// the kinds not yet decided, so if the board does not clear, no way of deciding
// them can win.
//
// Here each tile's state is a word, and each bit of it a lane: a separate
// board with its own pairings. A scan is ANDs and ORs without a branch, and
// answers 64 questions for the price of one:
//
//   - playout.go plays 64 random games, which wins most deals at once;
//   - probe.go tries every open pairing, rules out those that fail, and
//     measures how much each of the others holds the game up;
//   - blame.go finds a minimal set of decisions behind a failure.
//
// search.go joins them in a conflict-driven search, whose clauses package sat keeps.
package lanes
