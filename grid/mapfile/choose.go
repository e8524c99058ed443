package mapfile

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/petak/petak/internal/lib/textfile"
)

const (
	listed  = 50  // the most names that a message lists
	maxPath = 200 // bytes; a longer path is no help in telling layers apart
)

// ChoiceError is wrapped by the error for a level, layer or terrain that has to be
// named, or was named wrongly.
type ChoiceError struct {
	Kind  string   // "level", "layer" or "terrain"
	Names []string // that could be given
	// Terrains could be named as walls in place of a layer.
	Terrains []string
	problem  string
}

// Error says what is wrong, and lists the names.
func (e *ChoiceError) Error() string {
	text := e.problem
	if len(e.Names) > 0 {
		text += "; name one: " + list(e.Names)
	}
	if len(e.Terrains) > 0 {
		text += ", or as walls some of the terrains " + list(e.Terrains)
	}
	return text
}

func mustChoose(kind string, names []string, format string, args ...any) error {
	return &ParseError{Err: &ChoiceError{Kind: kind, Names: names, problem: fmt.Sprintf(format, args...)}}
}

// label is what a layer or a level is called.
type label struct {
	name   string
	parent *label // its group or world
	line   int
	unique string // set by nameApart
}

func (l *label) labelled() *label { return l }

// path puts the names of the groups first, as far as there is room.
func (l *label) path() string {
	path := l.name
	for group := l.parent; group != nil && len(group.name)+len(path) < maxPath; group = group.parent {
		path = group.name + "/" + path
	}
	return path
}

type candidate interface{ labelled() *label }

// add appends a candidate, unless there are too many already.
func add[T candidate](candidates *[]T, c T, kind string) error {
	if len(*candidates) == maxCandidates {
		return textfile.Errorf(c.labelled().line, "the number of %ss is %w of %d", kind, ErrLimit, maxCandidates)
	}
	*candidates = append(*candidates, c)
	return nil
}

// nameApart gives each candidate its name if no other has that, or else its path,
// or else the path with its place among its namesakes, as in "top#2".
func nameApart[T candidate](candidates []T) {
	names, paths, seen := map[string]int{}, map[string]int{}, map[string]int{}
	for _, c := range candidates {
		names[c.labelled().name]++
		paths[c.labelled().path()]++
	}
	for _, c := range candidates {
		l := c.labelled()
		path := l.path()
		seen[path]++
		switch {
		case path == "" || paths[path] > 1:
			l.unique = path + "#" + strconv.Itoa(seen[path])
		case names[l.name] > 1 || l.name == "":
			l.unique = path
		default:
			l.unique = l.name
		}
	}
}

func namesOf[T candidate](candidates []T) (names []string) {
	for _, c := range candidates {
		names = append(names, c.labelled().unique)
	}
	return names
}

// choose returns the candidate that has a path or else a name, in the very same
// case or else in any; with no name given, the only one there is.
func choose[T candidate](candidates []T, kind, name string) (none T, err error) {
	if len(candidates) == 0 {
		return none, textfile.Errorf(0, "there is no %s in this file", kind)
	}
	for _, matches := range []func(*label) bool{
		func(l *label) bool { return name == "" || l.unique == name || l.path() == name },
		func(l *label) bool { return l.name == name },
		func(l *label) bool { return strings.EqualFold(l.name, name) || strings.EqualFold(l.unique, name) },
	} {
		found := slices.DeleteFunc(slices.Clone(candidates), func(c T) bool { return !matches(c.labelled()) })
		switch {
		case len(found) == 1:
			return found[0], nil
		case len(found) > 1 && name == "":
			return none, mustChoose(kind, namesOf(found), "there are %d %ss", len(found), kind)
		case len(found) > 1:
			return none, mustChoose(kind, namesOf(found), "%d %ss are called %s", len(found), kind, textfile.Quote(name))
		}
	}
	return none, mustChoose(kind, namesOf(candidates), "no %s is called %s", kind, textfile.Quote(name))
}

// list words names for a message.
func list(names []string) string {
	var quoted []string
	for _, name := range names[:min(len(names), listed)] {
		quoted = append(quoted, fmt.Sprintf("%.100q", name))
	}
	if more := len(names) - listed; more > 0 {
		quoted = append(quoted, fmt.Sprintf("and %d more", more))
	}
	return strings.Join(quoted, ", ")
}

func hasName(names []string, name string) bool {
	return slices.ContainsFunc(names, func(other string) bool { return strings.EqualFold(other, name) })
}
