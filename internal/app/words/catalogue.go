package words

import (
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	"golang.org/x/text/message/catalog"
)

//go:embed catalogue
var files embed.FS

// entry is what the catalogue has for a key.
type entry struct {
	One        string `json:"one,omitempty"`
	Indonesian string `json:"id"`
}

// UnmarshalJSON reads an object, or the Indonesian alone.
func (e *entry) UnmarshalJSON(data []byte) error {
	if data[0] == '"' {
		return json.Unmarshal(data, &e.Indonesian)
	}
	type fields entry
	return json.Unmarshal(data, (*fields)(e))
}

// entriesByFile reads the catalogue. It is part of the program, so a fault in it
// is the programmer's.
func entriesByFile() map[string]map[string]entry {
	names, _ := fs.Glob(files, "catalogue/*.json")
	byFile := map[string]map[string]entry{}
	for _, name := range names {
		var file map[string]entry
		text, _ := files.ReadFile(name)
		if err := json.Unmarshal(text, &file); err != nil {
			panic(fmt.Sprintf("%s: %v", name, err))
		}
		byFile[name] = file
	}
	return byFile
}

var entries = sync.OnceValue(func() map[string]entry {
	all := map[string]entry{}
	for _, file := range entriesByFile() {
		maps.Copy(all, file)
	}
	return all
})

var messages = sync.OnceValue(func() catalog.Catalog {
	all := catalog.NewBuilder()
	// Set fails only for a plural form that a language lacks.
	for key, e := range entries() {
		_ = all.SetString(language.Indonesian, key, e.Indonesian)
		if e.One != "" {
			count := 1 + slices.IndexFunc(verbs(key), func(verb string) bool { return strings.HasSuffix(verb, "d") })
			_ = all.Set(language.English, key, plural.Selectf(count, "%d", plural.One, e.One, plural.Other, english(key)))
		}
	}
	return all
})

var (
	verbPattern    = regexp.MustCompile(`%(%|(\[\d\])?[-+.\d]*[a-z])`)
	contextPattern = regexp.MustCompile(`^[a-z ]+\|`)
)

// verbs returns those of a format that take an argument.
func verbs(format string) []string {
	return slices.DeleteFunc(verbPattern.FindAllString(format, -1), func(verb string) bool { return verb == "%%" })
}

func english(key string) string { return key[len(contextPattern.FindString(key)):] }

// Catalogue is the whole catalogue, for the page.
type Catalogue struct {
	// Language is the one that the command line chose, if it did.
	Language Language         `json:"language,omitempty"`
	Entries  map[string]entry `json:"entries"`
}

// ForPage returns the catalogue with a choice of language, or with "".
func ForPage(lang Language) Catalogue { return Catalogue{lang, entries()} }
