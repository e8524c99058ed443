// Package words says things to a player, in English or Indonesian.
//
// Package play returns what happened as a [Phrase]: a key with arguments. One
// catalogue, in the folder of that name, words it for the page, the full screen
// and the prompt. A key is the English wording, with the verbs of package fmt:
//
//	"New game": "Permainan baru",
//	"%d pairs left": {"one": "%d pair left", "id": "sisa %d pasang"},
//	"result|Draw": "Remis"
//
// "one" is the English for when the first %d is 1. What stands before a bar
// tells two meanings apart, and is not shown. The page's own labels come from
// the same files, through shell/words.js. A test reads the sources for keys,
// which must be literals, and fails on one that is missing or not used.
package words

import (
	"encoding/json"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Phrase is something to say, in no language yet. The zero value says nothing.
// As a string and in JSON it is English, unless it has been through [Translate].
type Phrase struct {
	Key  string // in the catalogue; empty for text that is joined or stands as it is
	Args []any

	text    string // without a key: what stands between the arguments, or alone
	capital bool
}

// Say returns the phrase of a key. An argument may be a phrase itself, or an error.
func Say(key string, args ...any) Phrase { return Phrase{Key: key, Args: args} }

// Raw returns text that is the same in every language: a move, or a user's own.
func Raw(text string) Phrase { return Phrase{text: text} }

// Term returns a word from a list that lives elsewhere, such as a library's name
// for a tile, under the key "list|word". A word that the catalogue lacks stands
// as it is, so whoever uses a list tests it with [Known]. With arguments it is a format.
func Term(list, word string, args ...any) Phrase {
	switch {
	case Known(list, word):
		return Phrase{Key: list + "|" + word, Args: args}
	case len(args) > 0:
		return Phrase{Key: word, Args: args}
	}
	return Raw(word)
}

// Known reports whether the catalogue has a [Term].
func Known(list, word string) bool {
	_, ok := entries()[list+"|"+word]
	return ok
}

// Join puts a separator between the phrases that say something.
func Join(separator string, phrases ...Phrase) Phrase {
	var joined Phrase
	for _, p := range phrases {
		if !p.IsZero() {
			joined.text, joined.Args = separator, append(joined.Args, p)
		}
	}
	return joined
}

// Capital returns the phrase with its first letter in upper case.
func (p Phrase) Capital() Phrase {
	p.capital = true
	return p
}

// IsZero reports whether the phrase says nothing.
func (p Phrase) IsZero() bool { return p.Key == "" && p.text == "" && len(p.Args) == 0 }

// In words the phrase.
func (p Phrase) In(lang Language) string {
	text := p.text
	if p.Key != "" {
		text = lang.format(p.Key, p.Args)
	} else if len(p.Args) > 0 {
		parts := make([]string, len(p.Args))
		for i, part := range p.Args {
			parts[i] = part.(Phrase).In(lang)
		}
		text = strings.Join(parts, p.text)
	}
	if first, size := utf8.DecodeRuneInString(text); p.capital && size > 0 {
		return string(unicode.ToUpper(first)) + text[size:]
	}
	return text
}

// String returns the phrase in English.
func (p Phrase) String() string { return p.In(English) }

// MarshalText returns the phrase in English.
func (p Phrase) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalJSON reads a phrase that has been worded.
func (p *Phrase) UnmarshalJSON(data []byte) error {
	*p = Phrase{}
	return json.Unmarshal(data, &p.text)
}
