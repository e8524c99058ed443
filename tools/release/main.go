// Release builds the archives of a release for Linux, macOS and Windows, with
// their SHA-256 sums. From the root of the repository:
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
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	var sums []byte
	for _, target := range targets {
		name, archive, err := build(version, target)
		if err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
		if err := os.WriteFile(filepath.Join(out, name), archive, 0o644); err != nil {
			return err
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(archive), name)
		log.Println(name)
	}
	return os.WriteFile(filepath.Join(out, "SHA256SUMS"), sums, 0o644)
}

// build returns the archive for one system: a folder of the programs and the manual.
func build(version, target string) (name string, archive []byte, err error) {
	system, architecture, _ := strings.Cut(target, "/")
	stage, err := os.MkdirTemp("", "petak-release-")
	if err != nil {
		return "", nil, err
	}
	defer os.RemoveAll(stage)
	name = fmt.Sprintf("petak-%s-%s-%s", version, system, architecture)
	folder := filepath.Join(stage, name)
	if err := copyManual(folder); err != nil {
		return "", nil, err
	}
	cmd := exec.Command("go", "build", "-C", root, "-trimpath", "-ldflags", "-s -w -X "+versionVariable+"="+version, "-o", folder, "./cmd/...")
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+architecture)
	if said, err := cmd.CombinedOutput(); err != nil {
		return "", nil, fmt.Errorf("%w\n%s", err, said)
	}
	extension, archive, err := pack(os.DirFS(stage), system)
	return name + extension, archive, err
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
