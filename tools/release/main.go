// Release builds the archives of a release for Linux, macOS and Windows, the
// static site and the npm package, with their SHA-256 sums. From the root of the
// repository:
//
//	go run -C tools ./release -version v1.0.0
package main

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/petak/petak/internal/ui/site"
	"github.com/petak/petak/tools/internal/archive"
)

const (
	root = ".."
	// versionVariable is where the program looks for the version of a release.
	versionVariable = "github.com/petak/petak/internal/ui/cli.release"
	allTargets      = "linux/amd64,linux/arm64,darwin/amd64,darwin/arm64,windows/amd64,windows/arm64"
)

func main() {
	version := flag.String("version", "", "the name of the release, such as v1.0.0")
	targets := flag.String("targets", allTargets, "the systems to build for")
	out := flag.String("out", filepath.Join(root, "dist"), "the folder for the archives")
	flag.Parse()
	log.SetFlags(0)
	if *version == "" {
		log.Fatal("release: give a -version, such as v1.0.0")
	}
	if err := release(*version, strings.Split(*targets, ","), *out); err != nil {
		log.Fatal("release: ", err)
	}
}

func release(version string, targets []string, out string) error {
	var sums []byte
	add := func(file archive.File, err error) error {
		if err != nil {
			return err
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(file.Data), file.Name)
		log.Println(file.Name)
		return file.Write(out)
	}
	for _, target := range targets {
		if err := add(build(version, target)); err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
	}
	if err := add(archive.Folder("petak-"+version+"-site", "", writeSite)); err != nil {
		return fmt.Errorf("the site: %w", err)
	}
	if err := add(archive.Package(root, version)); err != nil {
		return fmt.Errorf("the npm package: %w", err)
	}
	return archive.File{Name: "SHA256SUMS", Data: sums}.Write(out)
}

// build returns the archive for one system: a folder of the programs and the manual.
func build(version, target string) (archive.File, error) {
	system, architecture, _ := strings.Cut(target, "/")
	return archive.Folder(fmt.Sprintf("petak-%s-%s-%s", version, system, architecture), system, func(folder string) error {
		if err := copyManual(folder); err != nil {
			return err
		}
		cmd := exec.Command("go", "build", "-C", root, "-trimpath", "-ldflags", "-s -w -X "+versionVariable+"="+version, "-o", folder, "./cmd/...")
		cmd.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+architecture)
		if said, err := cmd.CombinedOutput(); err != nil {
			return fmt.Errorf("%w\n%s", err, said)
		}
		return nil
	})
}

func writeSite(folder string) error {
	files, err := site.Build(root)
	if err != nil {
		return err
	}
	return files.Write(folder)
}

func copyManual(folder string) error {
	if err := os.CopyFS(filepath.Join(folder, "docs"), os.DirFS(filepath.Join(root, "docs"))); err != nil {
		return err
	}
	for _, name := range []string{"README.md", "LICENSE"} {
		text, err := os.ReadFile(filepath.Join(root, name))
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(folder, name), text, 0o644); err != nil {
			return err
		}
	}
	return nil
}
