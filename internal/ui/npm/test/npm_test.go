// Package test stands apart, so that those who import package npm need none of the
// command line's modules.
package test

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/petak/petak/internal/ui/cli"
	"github.com/petak/petak/internal/ui/npm"
)

// TestMain puts the command line on the PATH, for the script to compare with.
func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"petak": func() { os.Exit(cli.Main()) }})
}

func TestThePackageInNode(t *testing.T) {
	if _, err := exec.LookPath("node"); err != nil && os.Getenv("CI") == "" {
		t.Skip("Node is not installed")
	}
	user := t.TempDir()
	if err := os.CopyFS(user, os.DirFS("testdata")); err != nil {
		t.Fatal(err)
	}
	if err := npm.Write(filepath.Join("..", "..", "..", ".."), "1.2.3", filepath.Join(user, "node_modules", "petak")); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PETAK_HOME", t.TempDir())
	// Node ends only if the package leaves nothing waiting.
	node := exec.CommandContext(t.Context(), "node", "calls.mjs")
	node.Dir = user
	if said, err := node.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, said)
	}
}
