package words

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// use is a key in a source file.
type use struct {
	file, key string
	args      int  // -1 if they cannot be counted
	list      bool // key names the list of a Term
}

var (
	pageKey = regexp.MustCompile(`[^\w.]t\(\s*("(?:[^"\\]|\\.)*"\s*[,)]|[^)])`)
	// letters tells a sentence from a pattern such as "%s: %s", which needs no entry.
	letters = regexp.MustCompile(`\pL`)
)

func pageUses(t *testing.T, file, source string) (found []use) {
	for _, match := range pageKey.FindAllStringSubmatch(source, -1) {
		key, err := strconv.Unquote(strings.TrimRight(match[1], ",) \n"))
		if err != nil {
			t.Errorf("%s: the key of t is not one string in double quotes", file)
			continue
		}
		found = append(found, use{file: file, key: key, args: -1})
	}
	return found
}

func literal(expr ast.Expr) (text string, ok bool) {
	switch expr := expr.(type) {
	case *ast.BasicLit:
		text, err := strconv.Unquote(expr.Value)
		return text, err == nil
	case *ast.BinaryExpr:
		left, leftOK := literal(expr.X)
		right, rightOK := literal(expr.Y)
		return left + right, leftOK && rightOK
	}
	return "", false
}

// goUses finds words.Say, words.Errorf and words.Term, and a terminal's T and Sayf.
func goUses(t *testing.T, file, source string) (found []use) {
	tree, err := parser.ParseFile(token.NewFileSet(), file, source, parser.SkipObjectResolution)
	if err != nil {
		t.Fatal(err)
	}
	for node := range ast.Preorder(tree) {
		call, ok := node.(*ast.CallExpr)
		if !ok || len(call.Args) == 0 {
			continue
		}
		selector, ok := call.Fun.(*ast.SelectorExpr)
		if !ok {
			continue
		}
		name := fmt.Sprint(selector.X) + "." + selector.Sel.Name
		if !slices.Contains([]string{"words.Say", "words.Errorf", "words.Term"}, name) && selector.Sel.Name != "T" && selector.Sel.Name != "Sayf" {
			continue
		}
		if key, ok := literal(call.Args[0]); ok {
			found = append(found, use{file, key, len(call.Args) - 1, name == "words.Term"})
		} else if !call.Ellipsis.IsValid() { // else it passes on its caller's key
			t.Errorf("%s: the key of %s is not a literal", file, selector.Sel.Name)
		}
	}
	return found
}

func allUses(t *testing.T) (found []use) {
	err := filepath.WalkDir("../..", func(file string, _ fs.DirEntry, err error) error {
		find := map[string]func(*testing.T, string, string) []use{".go": goUses, ".js": pageUses}[filepath.Ext(file)]
		if err != nil || find == nil || strings.HasSuffix(file, "_test.go") || filepath.Base(file) == "words.js" && strings.Contains(file, "shell") {
			return err
		}
		source, err := os.ReadFile(file)
		found = append(found, find(t, file, string(source))...)
		return err
	})
	if err != nil || len(found) == 0 {
		t.Fatal("no sources:", err)
	}
	return found
}

func TestEveryKeyIsInTheCatalogueAndUsed(t *testing.T) {
	used := map[string]bool{}
	for _, u := range allUses(t) {
		_, known := entries()[u.key]
		switch {
		case u.list:
			u.key += "|"
		case u.args >= 0 && u.args != len(verbs(u.key)):
			t.Errorf("%s: %q is given %d arguments", u.file, u.key, u.args)
		case !known && !used[u.key] && letters.MatchString(verbPattern.ReplaceAllString(u.key, "")):
			t.Errorf("%s: missing: %q", u.file, u.key)
		}
		used[u.key] = true
	}
	for name, file := range entriesByFile() {
		for key := range file {
			if !used[key] && !used[contextPattern.FindString(key)] {
				t.Errorf("%s: not used: %q", name, key)
			}
		}
	}
}

// arguments returns the verb that a format has for each argument, by its number.
func arguments(format string) map[int]string {
	byNumber, next := map[int]string{}, 1
	for _, verb := range verbs(format) {
		if verb[1] == '[' {
			next, verb = int(verb[2]-'0'), "%"+verb[4:]
		}
		byNumber[next] = verb
		next++
	}
	return byNumber
}

func TestEntriesFitTheirKeys(t *testing.T) {
	for name, file := range entriesByFile() {
		for key, e := range file {
			want := fmt.Sprint(arguments(key))
			if e.Indonesian == "" || fmt.Sprint(arguments(e.Indonesian)) != want || e.One != "" && fmt.Sprint(arguments(e.One)) != want {
				t.Errorf("%s: %q has other arguments in %+v", name, key, e)
			}
		}
	}
}

// The files are read as text, since JSON would keep the last of two in one file.
func TestAKeyStandsOnce(t *testing.T) {
	entryKey := regexp.MustCompile(`(?m)^\s*("(?:[^"\\]|\\.)*"):`)
	home := map[string]string{}
	for name := range entriesByFile() {
		text, _ := files.ReadFile(name)
		for _, match := range entryKey.FindAllStringSubmatch(string(text), -1) {
			if first, seen := home[match[1]]; seen {
				t.Errorf("%s is in %s and again in %s", match[1], first, name)
			}
			home[match[1]] = name
		}
	}
	if len(home) != len(entries()) {
		t.Errorf("%d keys begin a line, of %d", len(home), len(entries()))
	}
}
