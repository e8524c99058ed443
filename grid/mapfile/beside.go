package mapfile

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/petak/petak/internal/lib/textfile"
)

// readBeside reads a file that a map names, relative to the map's own folder.
func (o Options) readBeside(name string) ([]byte, error) {
	folder, name, err := o.locate(strings.ReplaceAll(name, `\`, "/"))
	if err != nil {
		return nil, err
	}
	// Opening a pipe or a device could wait for ever.
	if info, err := fs.Stat(folder, name); err == nil && !info.Mode().IsRegular() {
		return nil, errors.New("it is not an ordinary file")
	}
	file, err := folder.Open(name)
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err // the caller names the file
	}
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return textfile.ReadAll(file, maxFile)
}

func (o Options) locate(name string) (fs.FS, string, error) {
	switch {
	case o.Folder != nil:
		if name = path.Join(path.Dir(o.Path), name); !fs.ValidPath(name) {
			return nil, "", errors.New("it lies outside the folder that was given")
		}
		return o.Folder, name, nil
	case o.Path == "":
		return nil, "", errors.New("the map was given without its folder")
	case !filepath.IsAbs(name):
		name = filepath.Join(filepath.Dir(o.Path), name)
	}
	return os.DirFS(filepath.Dir(name)), filepath.Base(name), nil
}
