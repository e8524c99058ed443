//go:build unix

package atomicfile

import (
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
	"testing"
)

func TestALinkIsFollowed(t *testing.T) {
	dir := t.TempDir()
	file, link := filepath.Join(dir, "file"), filepath.Join(dir, "link")
	if err := os.Symlink(file, link); err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{"the first text", "less"} {
		if err := Write(link, []byte(text)); err != nil {
			t.Fatal(err)
		}
		if got, _ := os.ReadFile(file); string(got) != text {
			t.Errorf("the file holds %q, want %q", got, text)
		}
	}
}

func TestAFailedWriteChangesNothing(t *testing.T) {
	dir := t.TempDir()
	old := filepath.Join(dir, "old")
	if err := Write(old, []byte("kept")); err != nil {
		t.Fatal(err)
	}
	var limit syscall.Rlimit
	if err := syscall.Getrlimit(syscall.RLIMIT_FSIZE, &limit); err != nil {
		t.Fatal(err)
	}
	signal.Ignore(syscall.SIGXFSZ)
	if err := syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1 << 20, Max: limit.Max}); err != nil {
		t.Fatal(err)
	}
	defer syscall.Setrlimit(syscall.RLIMIT_FSIZE, &limit) //nolint:errcheck // it was just read
	for _, path := range []string{old, filepath.Join(dir, "new")} {
		if Write(path, make([]byte, 2<<20)) == nil {
			t.Errorf("%s: no error past the size limit", path)
		}
	}
	text, _ := os.ReadFile(old)
	if files, _ := os.ReadDir(dir); string(text) != "kept" || len(files) != 1 {
		t.Errorf("the old file holds %q, among %v", text, files)
	}
}
