// Package atomicfile replaces a user's file whole or not at all.
package atomicfile

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// Write is [os.WriteFile], but after an error the file is as it was. A link is
// followed, and a device or a pipe is simply written to.
func Write(path string, data []byte) error {
	info, err := os.Stat(path)
	if err == nil && !info.Mode().IsRegular() {
		return os.WriteFile(path, data, 0o666)
	}
	isNew := errors.Is(err, fs.ErrNotExist)
	// Opening refuses a read-only file, and gives a new one the mode that the umask asks for.
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o666)
	if err != nil {
		return err
	}
	file.Close()
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	if err = atomic.WriteFile(target, bytes.NewReader(data)); err != nil && isNew {
		_ = os.Remove(target) // it is empty
	}
	return err
}
