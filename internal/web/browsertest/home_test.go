package browsertest

import (
	"os"
	"path/filepath"
	"testing"
)

func TestHomeNamesADamagedFile(t *testing.T) {
	p := openTab(t)
	dir := p.library.Store().Dir()
	check(t, os.MkdirAll(dir, 0o700))
	check(t, os.WriteFile(filepath.Join(dir, "later.petak"), []byte(`{"petak":99}`+"\n"), 0o600))
	p.visit("#/")
	p.see("later.petak")
	p.see("Saved by a newer Petak")
	p.inspect("home-damaged")

	p.press("Import a game")
	p.upload("notes.txt", "<b>not a game</b>")
	p.see("notes.txt: line 1: damaged saved game")

	p.survive()
	p.press("Delete later")
	p.press("Delete")
	p.see("Every move is saved as you make it")
}
