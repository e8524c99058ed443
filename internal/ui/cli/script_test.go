package cli

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"petak": func() { os.Exit(Main()) }})
}

// TestScripts runs the program on the scripts in each folder of testdata.
func TestScripts(t *testing.T) {
	folders, err := os.ReadDir("testdata")
	if err != nil {
		t.Fatal(err)
	}
	for _, folder := range folders {
		t.Run(folder.Name(), func(t *testing.T) {
			testscript.Run(t, testscript.Params{
				Dir:  filepath.Join("testdata", folder.Name()),
				Cmds: map[string]func(*testscript.TestScript, bool, []string){"status": status},
				Setup: func(env *testscript.Env) error {
					env.Setenv("PETAK_HOME", filepath.Join(env.WorkDir, "home"))
					return nil
				},
			})
		})
	}
}

// status is the script command "status N PROGRAM ARG...", which runs a program
// that must exit with N.
func status(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) < 2 {
		ts.Fatalf("usage: status N PROGRAM ARG...")
	}
	got := 0
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		got = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(got) != args[0] {
		ts.Fatalf("exit status %d, want %s", got, args[0])
	}
}
