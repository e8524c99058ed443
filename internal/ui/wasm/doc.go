// Package wasm holds what the WebAssembly programs in the folders below share.
package wasm
