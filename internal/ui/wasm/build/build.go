// Package build compiles the WebAssembly programs, for the static site and the npm package.
package build

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// cold is the packages in which no search spends its time. Without inlining they
// make the download some 7% smaller.
var cold = []string{
	"compress/...", "crypto/...", "encoding/json", "encoding/xml", "fmt", "log", "os", "reflect", "regexp/...", "time", "unicode/...",
	"bufio", "context", "net/url", "path/...", "strconv", "syscall", "unique", "golang.org/x/...", "github.com/klauspost/...",
	"./internal/app/...", "./grid/mapfile", "./mahjong/layoutfile", "./mahjong/inspect", "./chase/spawn", "./.../review",
	"./chess/mailbox", "./chess/minimax", "./chess/opening", "./chess/svg",
}

// Program compiles a folder of internal/ui/wasm, in the repository at root.
func Program(root, name string) ([]byte, error) {
	stage, err := os.MkdirTemp("", "petak-wasm-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(stage)
	file := filepath.Join(stage, "program.wasm")
	args := []string{"build", "-C", root, "-trimpath", "-ldflags", "-s -w", "-o", file}
	for _, packages := range cold {
		args = append(args, "-gcflags", packages+"=-l")
	}
	cmd := exec.Command("go", append(args, "./internal/ui/wasm/"+name)...)
	cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "GOWASM=satconv,signext")
	if said, err := cmd.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("%s: %w\n%s", name, err, said)
	}
	program, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	if program, err = joinSegments(program); err != nil {
		return nil, err
	}
	return program, blankNames(program)
}

// Runtime returns an ES module whose function start runs such a program, which
// sees its first argument as the global "petak". It wraps the script that comes
// with the compiler, and gives that an object of its own to define globals in.
func Runtime() ([]byte, error) {
	goroot, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return nil, err
	}
	script, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(goroot)), "lib", "wasm", "wasm_exec.js"))
	return fmt.Appendf(nil, runtimeModule, script), err
}

// A timer that Go has left behind must not keep Node running, hence unref.
const runtimeModule = `const later = (...args) => { const timer = setTimeout(...args); timer.unref?.(); return timer; };

export async function start(petak, bytes) {
const globalThis = { petak, Object, Array, Date, Uint8Array, crypto, performance, TextEncoder, TextDecoder };
const setTimeout = later;
%s
const { fs } = globalThis;
const go = new globalThis.Go();
await go.run((await WebAssembly.instantiate(await bytes, go.importObject)).instance);
}
`
