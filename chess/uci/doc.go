// Package uci holds both ends of the Universal Chess Interface, the protocol
// between chess engines and the programs that use them.
//
// [Serve] is the engine's end: it puts package engine behind any GUI or match
// runner. [Client] is the other end: it asks any engine for a search, with the
// same types that package engine uses. Both work on a reader and a writer, so
// the engine may be a child process, a network connection or a goroutine.
//
// A Client serves one goroutine at a time. Any number of Serve calls may run at once.
package uci
