// Package site writes the page as plain files, with package play as WebAssembly.
package site

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/petak/petak/internal/app/play/games"
	"github.com/petak/petak/internal/app/store"
	"github.com/petak/petak/internal/app/words"
	"github.com/petak/petak/internal/ui/wasm/build"
)

// head is what index.html gains. The policy is the server's, which a plain host does not send.
const head = `<meta http-equiv="Content-Security-Policy" content="default-src 'self'; img-src 'self' blob:; base-uri 'none'; form-action 'none'">
    <meta name="theme-color" content="#1f8a7a">
    <link rel="manifest" href="site/manifest.json">
    <link rel="apple-touch-icon" href="site/icon-192.png">
    <title>`

// Files is a site, by the paths of its files.
type Files map[string][]byte

// Build makes the site from the repository at root.
func Build(root string) (Files, error) {
	files := Files{}
	if err := errors.Join(files.addPage(root), files.addArt(), files.addProgram(root)); err != nil {
		return nil, err
	}
	files["index.html"] = bytes.Replace(files["index.html"], []byte("<title>"), []byte(head), 1)
	files["shell/transport.js"] = []byte(`export * from "../site/transport.js";` + "\n")
	if err := files.addWords(); err != nil {
		return nil, err
	}
	if err := files.bundle(); err != nil {
		return nil, err
	}
	files.Seal()
	return files, nil
}

func (f Files) addPage(root string) error {
	page := os.DirFS(filepath.Join(root, "internal", "ui", "web", "page"))
	return fs.WalkDir(page, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !strings.HasSuffix(name, ".d.ts") {
			f[name], err = fs.ReadFile(page, name)
		}
		return err
	})
}

// addWords leaves out the keys that no module has. The program has all of them.
func (f Files) addWords() (err error) {
	var modules []byte
	for name, text := range f {
		if strings.HasSuffix(name, ".js") {
			modules = append(modules, text...)
		}
	}
	catalogue := words.ForPage("")
	catalogue.Entries = maps.Clone(catalogue.Entries)
	for key := range catalogue.Entries {
		if !bytes.Contains(modules, []byte(strconv.Quote(key))) {
			delete(catalogue.Entries, key)
		}
	}
	f["words.json"], err = json.Marshal(catalogue)
	return err
}

func (f Files) addArt() (err error) {
	for _, kind := range games.Library(store.Memory()).Kinds() {
		for name, draw := range kind.Art {
			var picture bytes.Buffer
			err = errors.Join(err, draw(&picture))
			f["art/"+kind.Name+"/"+name+".svg"] = picture.Bytes()
		}
	}
	for _, size := range []int{192, 512} {
		picture, drawErr := icon(f["logo.svg"], size)
		f[fmt.Sprintf("site/icon-%d.png", size)], err = picture, errors.Join(err, drawErr)
	}
	return err
}

// addProgram compresses it, since not every host would. A host would take a name
// in ".gz" as leave to unpack it on the way.
func (f Files) addProgram(root string) (err error) {
	program, err := build.Program(root, "worker")
	if err != nil {
		return err
	}
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // the level is a valid one
	_, err = w.Write(program)
	if err = errors.Join(err, w.Close()); err != nil {
		return err
	}
	f["site/petak.wasm.gzip"] = packed.Bytes()
	if f["NOTICES.txt"], err = build.Notices(root, "worker"); err != nil {
		return err
	}
	f["site/runtime.js"], err = build.Runtime()
	return err
}

// Seal writes the service worker, whose text changes whenever any file does.
func (f Files) Seal() {
	delete(f, "service-worker.js")
	names, sum := slices.Sorted(maps.Keys(f)), sha256.New()
	for _, name := range names {
		fmt.Fprintln(sum, name, len(f[name]))
		sum.Write(f[name])
	}
	release, _ := json.Marshal(map[string]any{"version": fmt.Sprintf("%.8x", sum.Sum(nil)), "files": names}) // strings cannot fail
	f["service-worker.js"] = fmt.Appendf(nil, "self.release = %s;\n%s", release, f["site/offline.js"])
}

// Write puts the files in a folder, over those of an earlier site.
func (f Files) Write(dir string) error {
	for name, data := range f {
		path := filepath.Join(dir, filepath.FromSlash(name))
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, data, 0o644)); err != nil {
			return err
		}
	}
	return nil
}
