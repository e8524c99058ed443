package words

import (
	"cmp"
	"fmt"
	"strings"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// Language is one that Petak speaks. Any other value stands for English.
type Language string

// The languages, by their codes.
const (
	English    Language = "en"
	Indonesian Language = "id"
)

// FromLocale returns the language that the environment asks for.
func FromLocale(getenv func(string) string) Language {
	locale, _, _ := strings.Cut(cmp.Or(getenv("LC_ALL"), getenv("LC_MESSAGES"), getenv("LANG")), ".")
	if base, _ := language.Make(locale).Base(); base.String() == string(Indonesian) {
		return Indonesian
	}
	return English
}

// Grouped is an argument for %d that is written with separators, as in 1,000,000.
// Other whole numbers have none, since many are typed in again.
type Grouped int64

// ungrouped is a whole number that is written as package fmt does it.
type ungrouped struct{ n any }

func (u ungrouped) Format(s fmt.State, verb rune) { fmt.Fprintf(s, fmt.FormatString(s, verb), u.n) }

func (u ungrouped) PluralForm(language.Tag, int) (form plural.Form, n int) {
	if fmt.Sprint(u.n) == "1" {
		return plural.One, 1
	}
	return plural.Other, -1
}

func (l Language) format(key string, args []any) string {
	worded := make([]any, len(args))
	for i, arg := range args {
		switch arg := arg.(type) {
		case Phrase:
			worded[i] = arg.In(l)
		case error:
			worded[i] = Of(arg).In(l)
		case int, int32, int64, uint, uint32, uint64:
			worded[i] = ungrouped{arg}
		case Grouped:
			worded[i] = int64(arg)
		default:
			worded[i] = arg
		}
	}
	tag := language.English
	if l == Indonesian {
		tag = language.Indonesian
	}
	return message.NewPrinter(tag, message.Catalog(messages())).Sprintf(message.Key(key, english(key)), worded...)
}
