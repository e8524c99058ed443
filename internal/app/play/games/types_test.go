package games

import (
	"errors"
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/petak/petak/internal/app/protocol/typescript"
	"github.com/petak/petak/internal/app/store"
)

var update = flag.Bool("update", false, "write the page's types afresh")

func TestPageTypes(t *testing.T) {
	want := map[string]string{"shell": typescript.Shell()}
	for _, kind := range Library(store.Memory()).Kinds() {
		want[kind.Name] = typescript.Kind(kind)
	}
	for part, text := range want {
		path := filepath.Join("../../../ui/web/page", part, "protocol.d.ts")
		if *update {
			if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(text), 0o644)); err != nil {
				t.Fatal(err)
			}
		}
		if got, _ := os.ReadFile(path); strings.ReplaceAll(string(got), "\r", "") != text {
			t.Errorf("%s is stale; run this test with -update", path)
		}
	}
}
