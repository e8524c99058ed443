package petak

import (
	"flag"
	"go/types"
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

var update = flag.Bool("update", false, "add what is new to the listing of the API")

const apiListing = "testdata/api.txt"

// TestAPIIsListed holds the libraries to the listing of what they have
// released. A line may be added to it, and never changed or removed.
func TestAPIIsListed(t *testing.T) {
	text, err := os.ReadFile(apiListing)
	if err != nil {
		t.Fatal(err)
	}
	listed := strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' })
	exported := exportedAPI(t)
	for _, line := range listed {
		if _, found := slices.BinarySearch(exported, line); !found {
			t.Errorf("released, and now gone: %s", line)
		}
	}
	for _, line := range exported {
		if !slices.Contains(listed, line) && !*update {
			t.Errorf("new; if it is to be kept for good, run go test . -update: %s", line)
		}
	}
	if *update && !t.Failed() {
		if err := os.WriteFile(apiListing, []byte(strings.Join(exported, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func exportedAPI(t *testing.T) []string {
	t.Helper()
	var patterns []string
	for folder := range gameOf {
		patterns = append(patterns, "./"+folder+"/...")
	}
	libraries, err := packages.Load(&packages.Config{Mode: packages.NeedName | packages.NeedTypes}, patterns...)
	if err != nil || packages.PrintErrors(libraries) > 0 {
		t.Fatal("the libraries do not load:", err)
	}
	var lines []string
	for _, library := range libraries {
		if strings.Contains(library.PkgPath, "/internal") {
			continue
		}
		scope := library.Types.Scope()
		for _, name := range scope.Names() {
			for _, line := range describe(scope.Lookup(name)) {
				lines = append(lines, strings.TrimPrefix(library.PkgPath, module)+": "+line)
			}
		}
	}
	slices.Sort(lines)
	return lines
}

// describe gives a line for each thing that a caller may rely on. Parameter
// names and the values of constants are not among them.
func describe(object types.Object) []string {
	if !object.Exported() {
		return nil
	}
	name := object.Name()
	switch object := object.(type) {
	case *types.Const:
		return []string{"const " + name + " " + typeText(object.Type())}
	case *types.Func:
		return []string{"func " + name + signatureText(object.Signature())}
	case *types.TypeName:
		return describeType(name, types.Unalias(object.Type()))
	}
	return []string{"var " + name + " " + typeText(object.Type())}
}

func describeType(name string, t types.Type) []string {
	lines := []string{"type " + name + " " + typeText(t.Underlying())}
	if structure, ok := t.Underlying().(*types.Struct); ok {
		lines[0] = "type " + name + " struct"
		for i := range structure.NumFields() {
			if field := structure.Field(i); field.Exported() {
				lines = append(lines, strings.TrimSpace("field "+name+"."+field.Name()+" "+typeText(field.Type())+" "+structure.Tag(i)))
			}
		}
	}
	onValues := types.NewMethodSet(t)
	for method := range types.NewMethodSet(types.NewPointer(t)).Methods() {
		if f := method.Obj().(*types.Func); f.Exported() {
			receiver := name
			if onValues.Lookup(f.Pkg(), f.Name()) == nil {
				receiver = "*" + name
			}
			lines = append(lines, "method ("+receiver+") "+f.Name()+signatureText(f.Signature()))
		}
	}
	return lines
}

func signatureText(s *types.Signature) string {
	unnamed := func(tuple *types.Tuple) *types.Tuple {
		var variables []*types.Var
		for v := range tuple.Variables() {
			variables = append(variables, types.NewParam(0, nil, "", v.Type()))
		}
		return types.NewTuple(variables...)
	}
	return strings.TrimPrefix(typeText(types.NewSignatureType(nil, nil, nil, unnamed(s.Params()), unnamed(s.Results()), s.Variadic())), "func")
}

func typeText(t types.Type) string { return types.TypeString(t, (*types.Package).Name) }
