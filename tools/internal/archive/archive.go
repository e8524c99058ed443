// Package archive makes the archives of a release.
package archive

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"golang.org/x/mod/semver"

	"github.com/petak/petak/internal/ui/npm"
)

// File is an archive and its name.
type File struct {
	Name string
	Data []byte
}

// Folder packs, for a system, the one folder that write makes.
func Folder(name, system string, write func(folder string) error) (File, error) {
	stage, err := os.MkdirTemp("", "petak-archive-")
	if err != nil {
		return File{}, err
	}
	defer os.RemoveAll(stage)
	if err := write(filepath.Join(stage, name)); err != nil {
		return File{}, err
	}
	extension, data, err := Pack(os.DirFS(stage), system)
	return File{name + extension, data}, err
}

// Package returns the npm package's tarball, built from the repository at root.
func Package(root, release string) (File, error) {
	version := packageVersion(release)
	tarball, err := Folder("package", "", func(folder string) error { return npm.Write(root, version, folder) })
	tarball.Name = "petak-" + version + ".tgz"
	return tarball, err
}

// packageVersion gives a release's name the form that npm demands.
func packageVersion(release string) string {
	if version := semver.Canonical("v" + strings.TrimPrefix(release, "v")); version != "" {
		return version[1:]
	}
	return "0.0.0-" + regexp.MustCompile(`[^0-9A-Za-z]+`).ReplaceAllString(release, "-")
}

// Write puts the archive in a folder.
func (f File) Write(folder string) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(folder, f.Name), f.Data, 0o644)
}
