// Package bench measures each of Petak's speed figures beside a peer, in the
// same run. From the root of the repository:
//
//	go test -C bench -bench . -benchtime 1x -timeout 0
//
// It is a module of its own so that the peers are no dependencies of Petak.
// docs/figures.md has the results and their method.
package bench
