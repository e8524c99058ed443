package words

import (
	"encoding/json"
	"errors"
	"io"
	"testing"
)

func TestWording(t *testing.T) {
	undone := Errorf("there is no game called %s", "go")
	for _, c := range []struct {
		phrase Phrase
		en, id string
	}{
		{Phrase{}, "", ""},
		{Raw("100%"), "100%", "100%"},
		{Say("no answer was found in %d minutes", 1), "no answer was found in 1 minute", "tidak ada jawaban dalam 1 menit"},
		{Say("no answer was found in %d minutes", 12345), "no answer was found in 12345 minutes", "tidak ada jawaban dalam 12345 menit"},
		{Say("no answer was found in %d minutes", Grouped(12345)), "no answer was found in 12,345 minutes", "tidak ada jawaban dalam 12.345 menit"},
		{Say("%d %02d %+d %.1f%%", uint64(1<<63+1), 5, 5, 1.25), "9223372036854775809 05 +5 1.2%", "9223372036854775809 05 +5 1,2%"},
		{Join(", ", Of(undone).Capital(), Phrase{}, Of(io.EOF)), "There is no game called go, EOF", "Tidak ada permainan bernama go, EOF"},
		{Term("command", "undo"), "undo", "urungkan"},
		{Term("command", "50%"), "50%", "50%"},
	} {
		if en, id := c.phrase.In(English), c.phrase.In(Indonesian); en != c.en || id != c.id {
			t.Errorf("got %q and %q, want %q and %q", en, id, c.en, c.id)
		}
	}
	if !errors.Is(Errorf("%s: %s", undone, io.EOF), io.EOF) {
		t.Error("an argument is not wrapped")
	}
}

func TestFromLocale(t *testing.T) {
	for locale, want := range map[string]Language{"": English, "C": English, "id_ID.UTF-8": Indonesian, "id": Indonesian, "is_IS": English} {
		if got := FromLocale(func(string) string { return locale }); got != want {
			t.Errorf("%q: got %s", locale, got)
		}
	}
}

func TestTranslateLeavesTheValueAlone(t *testing.T) {
	type inner struct{ A Phrase }
	type view struct {
		inner
		B    []Phrase
		C    map[string]*Phrase
		D    any
		E    Phrase `json:",omitzero"`
		Name string
		Next *view `json:",omitempty"`
	}
	p := Term("command", "undo")
	value := view{inner: inner{p}, B: []Phrase{p}, C: map[string]*Phrase{"c": &p}, D: [1]Phrase{p}, Name: "undo"}
	id, _ := json.Marshal(Translate(value, Indonesian))
	en, _ := json.Marshal(value)
	if string(id) != `{"A":"urungkan","B":["urungkan"],"C":{"c":"urungkan"},"D":["urungkan"],"Name":"undo"}` ||
		string(en) != `{"A":"undo","B":["undo"],"C":{"c":"undo"},"D":["undo"],"Name":"undo"}` {
		t.Errorf("got %s and %s", id, en)
	}
}
