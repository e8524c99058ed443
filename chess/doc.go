// Package chess holds the rules of chess and Chess960.
package chess
