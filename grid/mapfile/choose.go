package mapfile

import (
	"fmt"
	"slices"
	"strings"

	"github.com/petak/petak/internal/lib/textfile"
)

// listed is the most names that an error lists.
const listed = 50

// label is what a layer or a level is called.
type label struct {
	name   string
	parent *label // its group or world
	line   int
}

func (l *label) labelled() *label { return l }

func (l *label) path() string {
	if l.parent == nil {
		return l.name
	}
	return l.parent.path() + "/" + l.name
}

// hasPath compares without building the path, which nested groups could make long.
func (l *label) hasPath(path string) bool {
	rest, ok := strings.CutSuffix(path, l.name)
	if !ok || l.parent == nil {
		return ok && rest == ""
	}
	rest, ok = strings.CutSuffix(rest, "/")
	return ok && l.parent.hasPath(rest)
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

// choose returns the candidate that has a path or else a name, in the very same
// case or else in any; with no name given, the only one there is.
func choose[T candidate](candidates []T, kind, name string) (none T, err error) {
	if len(candidates) == 0 {
		return none, textfile.Errorf(0, "there is no %s in this file", kind)
	}
	for _, matches := range []func(*label) bool{
		func(l *label) bool { return name == "" || l.hasPath(name) },
		func(l *label) bool { return l.name == name },
		func(l *label) bool { return strings.EqualFold(l.name, name) },
	} {
		found := slices.DeleteFunc(slices.Clone(candidates), func(c T) bool { return !matches(c.labelled()) })
		switch {
		case len(found) == 1:
			return found[0], nil
		case len(found) > 1 && name == "":
			return none, textfile.Errorf(0, "there are %d %ss; name one: %s", len(found), kind, list(found))
		case len(found) > 1:
			return none, textfile.Errorf(0, "%d %ss are called %s; give the whole path, or rename one: %s",
				len(found), kind, textfile.Quote(name), list(found))
		}
	}
	return none, textfile.Errorf(0, "no %s is called %s; name one of %s", kind, textfile.Quote(name), list(candidates))
}

// list gives the candidates' names, or their paths where names would not tell them apart.
func list[T candidate](candidates []T) string {
	uses := map[string]int{}
	for _, c := range candidates {
		uses[c.labelled().name]++
	}
	var names []string
	for _, c := range candidates[:min(len(candidates), listed)] {
		name := c.labelled().name
		if uses[name] > 1 {
			name = c.labelled().path()
		}
		names = append(names, fmt.Sprintf("%.100q", name))
	}
	if more := len(candidates) - listed; more > 0 {
		names = append(names, fmt.Sprintf("and %d more", more))
	}
	return strings.Join(names, ", ")
}
