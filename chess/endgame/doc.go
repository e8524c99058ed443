// Package endgame gives the exact results of chess endings.
package endgame
