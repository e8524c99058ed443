// Package engine finds good chess moves.
package engine
