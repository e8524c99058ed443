// Package uci holds both ends of the Universal Chess Interface, the protocol
// between chess engines and the programs that use them.
//
// [Serve] is the engine's end: it puts package engine behind any GUI or match
// runner. [Client] is the other end: it asks any engine for a search, with the
// same types that package engine uses. [Start] runs an engine's program. Both ends
// also work on a reader and a writer, such as a network connection or a pipe.
//
// A Client serves one goroutine at a time. Any number of Serve calls may run at once.
package uci
