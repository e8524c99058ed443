// Package typescript writes the page's types from the Go types of package play.
//
// A field's tag ts:"…" gives a type by hand, such as a union of strings. A nil
// slice or map arrives as null, so one that may be nil needs omitempty or a tag.
package typescript

import (
	"encoding"
	"encoding/json"
	"fmt"
	"maps"
	"path"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/store"
	"github.com/petak/petak/internal/app/words"
)

const header = "// Generated from the Go types, which explain the fields. To bring it up to date:\n" +
	"//   go test ./internal/app/play/games -run PageTypes -update\n"

// file gathers the named types that a part of the page uses.
type file struct {
	names map[reflect.Type]string
	types map[string]string // definitions, by name
}

func newFile() *file { return &file{map[reflect.Type]string{}, map[string]string{}} }

// Shell returns the types that are the same for every game.
func Shell() string {
	f := newFile()
	for _, value := range []any{play.State{}, play.Listing{}, store.Best{}, store.Document{}} {
		f.typeOf(reflect.TypeOf(value))
	}
	return f.text("  type Input<D> = D extends { input: infer I } ? I : never;\n" +
		"  type Output<D> = D extends { output: infer O } ? O : never;\n")
}

// Kind returns one game's types, and its entry in the global interface Protocols.
func Kind(kind play.Kind) string {
	f := newFile()
	var entry strings.Builder
	fmt.Fprintf(&entry, "  interface Protocols {\n    %s: {\n      view: %s;\n      options: %s;\n", kind.Name, f.typeOf(kind.View), f.input(kind.New.Options))
	for role, heading := range []string{play.CommandRole: "commands", play.QuestionRole: "questions", play.ToolRole: "tools"} {
		fmt.Fprintf(&entry, "      %s: {\n", heading)
		for _, declared := range kind.Declared {
			if d := declared.Declare(); d.Role == play.Role(role) {
				fmt.Fprintf(&entry, "        %q: { input: %s; output: %s };\n", d.Name, f.input(d.In), f.typeOf(d.Out))
			}
		}
		entry.WriteString("      };\n")
	}
	return f.text(entry.String() + "    };\n  }\n")
}

func (f *file) text(globals string) string {
	var text strings.Builder
	text.WriteString(header)
	for _, name := range slices.Sorted(maps.Keys(f.types)) {
		fmt.Fprintf(&text, "\nexport type %s = %s;\n", name, f.types[name])
	}
	return text.String() + "\ndeclare global {\n" + globals + "}\n\nexport {};\n"
}

// input is the type of what the page sends, in which a field left out is zero.
func (f *file) input(t reflect.Type) string {
	name := f.typeOf(t)
	if strings.HasPrefix(f.types[name], "{") {
		return "Partial<" + name + ">"
	}
	return name
}

func implements[I any](t reflect.Type) bool {
	return reflect.PointerTo(t).Implements(reflect.TypeFor[I]())
}

func (f *file) typeOf(t reflect.Type) string {
	switch {
	case t == nil || t == reflect.TypeFor[play.None]():
		return "undefined"
	case t.Kind() == reflect.Pointer:
		return f.typeOf(t.Elem()) + " | null"
	case t.Kind() == reflect.Interface || t == reflect.TypeFor[json.RawMessage]():
		return "unknown"
	case implements[json.Marshaler](t):
		return shapeOfZero(t)
	case implements[encoding.TextMarshaler](t), t.Kind() == reflect.String, t.Kind() == reflect.Slice && t.Elem() == reflect.TypeFor[byte]():
		return "string"
	}
	switch t.Kind() {
	case reflect.Bool:
		return "boolean"
	case reflect.Array:
		return "[" + strings.Join(slices.Repeat([]string{f.typeOf(t.Elem())}, t.Len()), ", ") + "]"
	case reflect.Slice:
		element := f.typeOf(t.Elem())
		if strings.Contains(element, "|") {
			element = "(" + element + ")"
		}
		return element + "[]"
	case reflect.Map:
		return "Record<string, " + f.typeOf(t.Elem()) + ">"
	case reflect.Struct:
		return f.object(t)
	}
	return "number"
}

// shapeOfZero is for a type that writes its own JSON, such as a cell or a time.
func shapeOfZero(t reflect.Type) string {
	var zero any
	if text, err := json.Marshal(reflect.New(t).Interface()); err != nil || json.Unmarshal(text, &zero) != nil {
		return "unknown"
	}
	return shape(zero)
}

func shape(value any) string {
	switch value := value.(type) {
	case string:
		return "string"
	case float64:
		return "number"
	case []any:
		var shapes []string
		for _, element := range value {
			shapes = append(shapes, shape(element))
		}
		return "[" + strings.Join(shapes, ", ") + "]"
	}
	return "unknown"
}

// qualifiers matches what a generic type's name has besides the names in it.
var qualifiers = regexp.MustCompile(`[\w./-]*\.|\W`)

func (f *file) object(t reflect.Type) string {
	if t.Name() == "" {
		return "{ " + strings.Join(f.fields(t), " ") + " }"
	}
	if name, known := f.names[t]; known {
		return name
	}
	capital := func(word string) string { return words.Raw(word).Capital().String() }
	name := capital(qualifiers.ReplaceAllString(t.Name(), ""))
	for f.types[name] != "" || name == "Record" || name == "Partial" {
		name = capital(path.Base(t.PkgPath())) + name
	}
	f.names[t], f.types[name] = name, "{" // a type may hold itself
	f.types[name] = "{\n  " + strings.Join(f.fields(t), "\n  ") + "\n}"
	return name
}

func (f *file) fields(t reflect.Type) (lines []string) {
	for field := range t.Fields() {
		name, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		held := field.Type
		optional := strings.Contains(options, "omit")
		if held.Kind() == reflect.Pointer && (optional || field.Anonymous) {
			held = held.Elem()
		}
		switch {
		case field.Anonymous && name == "" && held.Kind() == reflect.Struct:
			lines = append(lines, f.fields(held)...)
			continue
		case name == "-" || !field.IsExported():
			continue
		case name == "":
			name = field.Name
		}
		if optional {
			name += "?"
		}
		typ, byHand := field.Tag.Lookup("ts")
		if strings.Contains(options, "string") {
			typ = "string"
		} else if generated := f.typeOf(held); !byHand {
			typ = generated
		}
		lines = append(lines, name+": "+typ+";")
	}
	return lines
}
