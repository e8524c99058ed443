package mahjong

import (
	"bytes"
	"encoding/xml"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/petak/petak/internal/app/play/playtest"
	"github.com/petak/petak/mahjong"
	"github.com/petak/petak/mahjong/deal"
)

func TestADealIsTheLibrarysOfThatNumber(t *testing.T) {
	want, err := deal.New(t.Context(), mahjong.Turtle(), 42)
	if err != nil {
		t.Fatal(err)
	}
	session := begin(t, Options{Deal: new(uint64(42))})
	view := viewOf(session)
	if !slices.Equal(view.Position.Tiles, want.Position.View().Tiles) || session.State().Title.String() != "Turtle, deal 42" || view.Another.Layout != "turtle" {
		t.Errorf("%s: %v", session.State().Title.String(), view.Position)
	}
}

func TestPositionFiles(t *testing.T) {
	for _, file := range []string{
		"1m 2p 2p 1m",
		"\ufeffMy deal\r\n\r\n# a picture\r\n1M,2P,2P,1M\r\n2p 1m 1m 2p\r\n",
		"1m 2p ?? 1m",
		"1 1 11 11 11 11 1 1\n1 1 11 11 11 11 1 1\n",
		"My deal\n# a note\n1 1 11 11 11 11 1 1\n1 1 11 11 11 11 1 1\n",
		"mahjong-game 1\ndeal 2p 1m 2p 1m\nreshuffle 1m 2p 2p 1m\n",
	} {
		opening, err := newGame(t.Context(), playtest.Library(t, Kind), Options{File: row(4), Position: []byte(file)})
		if err != nil || opening.Start.(start).Tiles != "1m 2p 2p 1m" {
			t.Errorf("%q: %+v, %v", file, opening.Start, err)
		}
	}
}

func TestBadOptions(t *testing.T) {
	for want, options := range map[string]Options{
		"is not a layout (turtle": {Layout: "tortoise"},
		"not a layout file":       {File: []byte("1. e4 e5")},
		"only a winnable deal":    {Unchecked: true, Difficulty: "hard"},
		"no deal is winnable":     {File: []byte("0 0 0\n0 0 1\n")},
		"holds no position":       {Position: []byte("\n")},
		"line 2: slot 1":          {File: row(4), Position: []byte("Title\n1m 0p 2p 1m\n1m 2p 2p 1m\n")},
		"no tiles left":           {File: row(2), Position: []byte("-1m -1m")},
	} {
		_, err := newGame(t.Context(), playtest.Library(t, Kind), options)
		if _, inPosition := errors.AsType[*PositionError](err); err == nil || !strings.Contains(err.Error(), want) || inPosition != (options.Position != nil) {
			t.Errorf("%v, want %q", err, want)
		}
	}
}

func TestAFilesLayoutHasItsOwnBestTimes(t *testing.T) {
	contests := map[string]bool{"turtle": true}
	for _, tiles := range []int{2, 4} {
		got, err := filePreview(t.Context(), nil, Options{File: row(tiles), FileName: `C:\maps\turtle.txt`})
		if err != nil {
			t.Fatal(err)
		}
		if got.Title.String() != "Turtle" || got.Tiles != tiles || contests[got.Contest] {
			t.Errorf("%+v", got)
		}
		contests[got.Contest] = true
	}
}

func TestArtIsWellFormed(t *testing.T) {
	for name, draw := range art {
		var picture bytes.Buffer
		if err := errors.Join(draw(&picture), xml.Unmarshal(picture.Bytes(), new(struct{}))); err != nil {
			t.Error(name, err)
		}
	}
}

func FuzzPosition(f *testing.F) {
	f.Add([]byte("Title\n1m 2p ?? 1m"))
	f.Add([]byte("1 1 1 1\n1 1 1 1\n"))
	f.Fuzz(func(t *testing.T, file []byte) {
		if p, err := readPosition(file, mahjong.Turtle(), 1); err == nil && p.Validate() != nil {
			t.Errorf("%q gave an invalid position", file)
		}
	})
}
