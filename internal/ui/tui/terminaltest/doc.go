// Package terminaltest has only tests. They run the whole program in a
// pseudo-terminal, and read its screen through a terminal emulator.
package terminaltest
