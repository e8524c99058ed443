package petak

import (
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

const module = "github.com/petak/petak/"

// The layers of docs/architecture.md. A package imports from its own layer and
// from those before it.
const (
	shared = iota
	rules
	algorithms
	services
	playing
	frontEnds
	programs
)

// layerOf places a folder and, unless they have an entry, the folders below it.
// A key that ends in a slash is for the folders below alone.
var layerOf = map[string]int{
	".":            programs, // so that no library can import a folder that is not placed
	"internal/lib": shared,

	"mahjong": rules, "chess": rules, "grid": rules, "chase": rules,
	"mahjong/internal": rules, "chess/internal": rules, "grid/internal": rules, "chase/internal": rules,
	"mahjong/": algorithms, "chess/": algorithms, "grid/": algorithms, "chase/": algorithms,

	"internal/app": services, "internal/app/play": playing, "internal/app/answer": playing, "internal/app/protocol": playing,
	"internal/ui": frontEnds,
	"cmd":         programs, "examples": programs,
}

// gameOf names the game that a library's top folder serves.
var gameOf = map[string]string{"mahjong": "mahjong", "chess": "chess", "grid": "chase", "chase": "chase"}

// light lists the other modules that a library may import.
var light = []string{"golang.org/x/", "github.com/klauspost/compress/"}

// needs lists what else a library may import, since that is its job.
var needs = map[string]string{
	"chess/endgame":           "github.com/gofrs/flock",
	"chess/syzygy":            "github.com/edsrzf/mmap-go",
	"chess/uci":               "os/exec",
	"internal/lib/atomicfile": "github.com/natefinch/atomic",
}

func layer(pkg string) int {
	if l, ok := layerOf[pkg]; ok {
		return l
	}
	if l, ok := layerOf[path.Dir(pkg)+"/"]; ok {
		return l
	}
	return layer(path.Dir(pkg))
}

func top(pkg string) string {
	first, _, _ := strings.Cut(pkg, "/")
	return first
}

// objection says why a package may not have an import, or is empty.
func objection(pkg, imported string) string {
	target, ours := strings.CutPrefix(imported, module)
	if !ours {
		if layer(pkg) <= algorithms && heavy(imported) && needs[pkg] != imported {
			return "a library must not compile the front ends' dependencies"
		}
		return ""
	}
	from, to := gameOf[top(pkg)], gameOf[top(target)]
	switch {
	case layer(target) > layer(pkg):
		return "imports point towards the rules"
	case from != "" && to != "" && from != to:
		return "the games never import each other"
	case top(pkg) == "grid" && top(target) == "chase":
		return "maps and routes know nothing of the chase"
	}
	return ""
}

func heavy(imported string) bool {
	for _, prefix := range light {
		if strings.HasPrefix(imported, prefix) {
			return false
		}
	}
	return strings.Contains(top(imported), ".") || top(imported) == "net" && imported != "net/url" || imported == "os/exec"
}

func TestImportsPointOneWay(t *testing.T) {
	files := 0
	err := filepath.WalkDir(".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && (name == "bench" || name == "tools" || name == "node_modules" || name != "." && name[0] == '.'):
			return fs.SkipDir
		case !strings.HasSuffix(name, ".go"), strings.HasSuffix(name, "_test.go"), entry.IsDir():
			return nil
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		files++
		for _, spec := range file.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			if why := objection(filepath.ToSlash(filepath.Dir(name)), imported); why != "" {
				t.Errorf("%s imports %s: %s", name, imported, why)
			}
		}
		return nil
	})
	if err != nil || files == 0 {
		t.Fatalf("read %d files: %v", files, err)
	}
}

func TestObjections(t *testing.T) {
	for pkg, imported := range map[string]string{
		"mahjong":           module + "mahjong/solver",
		"chess/pgn":         module + "mahjong",
		"grid/route":        module + "chase",
		"internal/lib/rng":  module + "chess",
		"internal/app/play": module + "internal/ui/web",
		"mahjong/solver":    "github.com/spf13/cobra",
		"chase":             "net/http",
		"chess":             module + "internal/stray",
		"chess/review":      module + "internal/app/store",
	} {
		if objection(pkg, imported) == "" {
			t.Errorf("%s may import %s", pkg, imported)
		}
	}
}
