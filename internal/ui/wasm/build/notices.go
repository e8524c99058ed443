package build

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// Notices returns the licences of Go and of the other modules in some programs.
func Notices(root string, names ...string) ([]byte, error) {
	const source = `{{if .Standard}}Go {{context.GOROOT}}{{else if not .Module.Main}}{{.Module.Path}} {{.Module.Dir}}{{end}}`
	cmd := exec.Command("go", "list", "-C", root, "-deps", "-f", source)
	for _, name := range names {
		cmd.Args = append(cmd.Args, "./internal/ui/wasm/"+name)
	}
	cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	listed, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("listing the modules: %w", err)
	}
	notices := []byte("The WebAssembly programs and runtime.js hold code from these projects.\n")
	for _, line := range slices.Compact(slices.Sorted(strings.Lines(string(listed)))) {
		name, folder, _ := strings.Cut(strings.TrimSpace(line), " ")
		licence, err := os.ReadFile(filepath.Join(folder, "LICENSE"))
		if err != nil {
			return nil, err
		}
		notices = fmt.Appendf(notices, "\n== %s ==\n\n%s", name, licence)
	}
	return notices, nil
}
