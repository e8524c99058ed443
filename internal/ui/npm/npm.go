// Package npm builds the npm package: the files of the folder package, with a
// WebAssembly program for each game.
package npm

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/petak/petak/internal/ui/wasm/build"
)

var games = []string{"mahjong", "chess", "chase"}

// Write builds the package from the repository at root, in a new folder. The
// version has npm's form, such as 1.0.0.
func Write(root, version, folder string) error {
	if err := os.CopyFS(folder, os.DirFS(filepath.Join(root, "internal", "ui", "npm", "package"))); err != nil {
		return err
	}
	made := map[string]func() ([]byte, error){
		"runtime.js": build.Runtime,
		"LICENSE":    func() ([]byte, error) { return os.ReadFile(filepath.Join(root, "LICENSE")) },
		"NOTICES":    func() ([]byte, error) { return build.Notices(root, games...) },
		"package.json": func() ([]byte, error) {
			text, err := os.ReadFile(filepath.Join(folder, "package.json"))
			return bytes.Replace(text, []byte(`"0.0.0"`), fmt.Appendf(nil, "%q", version), 1), err
		},
	}
	for _, game := range games {
		made[game+".wasm"] = func() ([]byte, error) { return build.Program(root, game) }
	}
	for name, content := range made {
		data, err := content()
		if err = errors.Join(err, os.WriteFile(filepath.Join(folder, name), data, 0o644)); err != nil {
			return err
		}
	}
	return nil
}
