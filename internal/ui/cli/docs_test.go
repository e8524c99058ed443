package cli

import (
	"cmp"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

const (
	repository = "../../.."
	// elision is a line of a block in the docs that stands for any lines.
	elision = "…"
)

// forPages runs a test on the README and on each page of the manual.
func forPages(t *testing.T, test func(t *testing.T, dir, text string)) {
	pages, _ := filepath.Glob(filepath.Join(repository, "docs", "*.md"))
	for _, page := range append(pages, filepath.Join(repository, "README.md")) {
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		t.Run(filepath.Base(page), func(t *testing.T) {
			t.Parallel()
			test(t, filepath.Dir(page), strings.ReplaceAll(string(text), "\r", ""))
		})
	}
}

func blocks(text, language string) (found []string) {
	for _, match := range regexp.MustCompile("(?ms)^```"+language+"\n(.*?)^```$").FindAllStringSubmatch(text, -1) {
		found = append(found, match[1])
	}
	return found
}

// pattern matches the lines of a block, whatever the spaces within and between them.
func pattern(block string) string {
	var parts []string
	for line := range strings.Lines(block) {
		if strings.TrimSpace(line) == elision {
			parts = append(parts, `(?s:.*)`)
			continue
		}
		for word := range strings.FieldsSeq(line) {
			parts = append(parts, regexp.QuoteMeta(word))
		}
	}
	return `\s*` + strings.Join(parts, `\s*`) + `\s*`
}

// In a console block, a line that begins with "$ " is run, and the lines after
// it are what it prints. It must succeed, unless it ends in "# exits N".
func TestCommandsInTheDocs(t *testing.T) {
	if _, err := exec.LookPath("bash"); err != nil {
		t.Skip("the commands in the docs need bash")
	}
	forPages(t, func(t *testing.T, _, text string) {
		for _, block := range blocks(text, "console") {
			dir := t.TempDir()
			for _, step := range strings.Split("\n"+block, "\n$ ")[1:] {
				command, want, _ := strings.Cut(step, "\n")
				// TestMain has put petak on the PATH.
				cmd := exec.CommandContext(t.Context(), "bash", "-o", "pipefail", "-c", strings.ReplaceAll(command, "go run ./cmd/petak", "petak"))
				cmd.Dir, cmd.Env = dir, append(os.Environ(), "PETAK_HOME="+dir)
				got, err := cmd.CombinedOutput()
				_, status, _ := strings.Cut(command, "# exits ")
				if strconv.Itoa(cmd.ProcessState.ExitCode()) != cmp.Or(status, "0") || !regexp.MustCompile("^"+pattern(want)+"$").Match(got) {
					t.Errorf("$ %s\ngave (%v)\n%s\nand the page says\n%s", command, err, got, want)
				}
			}
		}
	})
}

// A Go block is an excerpt of an example that the tests compile and run.
func TestCodeInTheDocs(t *testing.T) {
	var examples []byte
	err := filepath.WalkDir(repository, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && (entry.Name() == "node_modules" || entry.Name() == ".git") {
			return fs.SkipDir
		}
		if err != nil || !strings.HasSuffix(path, ".go") {
			return err
		}
		source, err := os.ReadFile(path)
		if strings.Contains(path, "examples") || strings.Contains(string(source), "\nfunc Example") {
			examples = append(examples, source...)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	forPages(t, func(t *testing.T, _, text string) {
		for _, block := range blocks(text, "go") {
			if !regexp.MustCompile(pattern(block)).Match(examples) {
				t.Errorf("no example has\n%s", block)
			}
		}
	})
}

func TestLinksInTheDocs(t *testing.T) {
	link := regexp.MustCompile(`(?:\]\(|src=")([^)":#]+)[)"#]`)
	forPages(t, func(t *testing.T, dir, text string) {
		for _, match := range link.FindAllStringSubmatch(text, -1) {
			if _, err := os.Stat(filepath.Join(dir, match[1])); err != nil {
				t.Error(err)
			}
		}
	})
}
