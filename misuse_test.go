package petak

import (
	"context"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"reflect"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/petak/petak/chase"
	"github.com/petak/petak/chess"
	"github.com/petak/petak/grid/mapfile"
	"github.com/petak/petak/mahjong"
)

// TestNothingPanics calls every function of the libraries, and every method of
// what they return, with a mixture of sound, nil, zero and absurd arguments.
func TestNothingPanics(t *testing.T) {
	level, err := mapfile.Parse("EE...\n.###.\n.###.\n..P..\n")
	if err != nil {
		t.Fatal(err)
	}
	// Some take a word for a file or a program.
	t.Chdir(t.TempDir())
	t.Setenv("PATH", "")
	t.Setenv("PETAK_HOME", t.TempDir())
	m := meddler{T: t, Rand: rand.New(rand.NewPCG(1, 2)), made: map[reflect.Type][]reflect.Value{}}
	for range 150 {
		for _, sound := range []any{level.Map, level.Player, level.Enemies, chase.Mazes()[0], chess.Start(), mahjong.Shuffle(mahjong.Turtle(), 1)} {
			m.keep(reflect.ValueOf(sound))
		}
		for _, f := range functions {
			m.call(nameOf(f), reflect.ValueOf(f))
		}
		for _, kind := range m.kinds {
			receiver := m.value(kind, 0)
			if opaque(kind) {
				receiver = m.earlier(kind)
			}
			m.callMethods(receiver)
		}
	}
}

func TestEveryFunctionIsMeddledWith(t *testing.T) {
	for _, line := range exportedAPI(t) {
		if library, function, ok := strings.Cut(line, ": func "); ok {
			name := library + "." + function[:strings.IndexByte(function, '(')]
			if !slices.ContainsFunc(functions, func(f any) bool { return nameOf(f) == name }) {
				t.Errorf("add %s to functions_test.go", name)
			}
		}
	}
}

func nameOf(f any) string {
	return strings.TrimPrefix(runtime.FuncForPC(reflect.ValueOf(f).Pointer()).Name(), module)
}

// opaque reports whether a type has parts that only its constructor can set.
func opaque(t reflect.Type) bool {
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	return t.Kind() == reflect.Struct && slices.ContainsFunc(reflect.VisibleFields(t), func(f reflect.StructField) bool { return !f.IsExported() })
}

// meddler makes up arguments, and reuses what calls have returned.
type meddler struct {
	*testing.T
	*rand.Rand
	kinds []reflect.Type // the keys of made, in a fixed order
	made  map[reflect.Type][]reflect.Value
}

func (m *meddler) keep(v reflect.Value) {
	const most = 4
	t := v.Type()
	switch kept := m.made[t]; {
	case !strings.Contains(t.String(), ".") || v.Kind() == reflect.Interface || v.Kind() == reflect.Func:
	case v.Kind() == reflect.Pointer && v.IsNil():
	case kept == nil:
		m.kinds = append(m.kinds, t)
		fallthrough
	case len(kept) < most:
		m.made[t] = append(kept, v)
	default:
		kept[m.IntN(most)] = v
	}
}

func (m *meddler) earlier(t reflect.Type) reflect.Value { return m.made[t][m.IntN(len(m.made[t]))] }

func pick[T any](m *meddler, choices ...T) T { return choices[m.IntN(len(choices))] }

func (m *meddler) value(t reflect.Type, depth int) reflect.Value {
	v := reflect.New(t).Elem()
	switch {
	case t == reflect.TypeFor[context.Context]():
		return reflect.ValueOf(newImpatient())
	case t == reflect.TypeFor[io.Reader]():
		return reflect.ValueOf(strings.NewReader(pick(m, "", "1. e4 e5 *", "P.E", "slots 0,0,0 4,0,0\n1m 1m")))
	case t == reflect.TypeFor[io.Writer]():
		return reflect.ValueOf(io.Discard)
	case m.made[t] != nil && m.IntN(4) > 0:
		return m.earlier(t)
	case m.IntN(4) == 0 || depth > 3:
	case v.CanInt():
		v.SetInt(pick[int64](m, -1, 1, 1, 2, 2, 3, 70, 1000, math.MinInt64, math.MaxInt64))
	case v.CanUint():
		v.SetUint(pick[uint64](m, 1, 2, 3, 9, 64, 200, math.MaxUint64, m.Uint64()))
	case t.Kind() == reflect.Bool:
		v.SetBool(true)
	case t.Kind() == reflect.String:
		v.SetString(pick(m, "x", "e4", "r", "turtle", chess.StartFEN))
	default:
		m.fill(v, depth+1)
	}
	return v
}

func (m *meddler) fill(v reflect.Value, depth int) {
	switch t := v.Type(); t.Kind() {
	case reflect.Pointer:
		v.Set(reflect.New(t.Elem()))
		v.Elem().Set(m.value(t.Elem(), depth))
	case reflect.Slice:
		for range m.IntN(4) {
			v.Set(reflect.Append(v, m.value(t.Elem(), depth)))
		}
	case reflect.Array:
		for i := range min(v.Len(), 4) {
			v.Index(i).Set(m.value(t.Elem(), depth))
		}
	case reflect.Struct:
		for field, part := range v.Fields() {
			// Asking for gigabytes or hundreds of threads is no misuse, only slow.
			if field.IsExported() && field.Name != "Hash" && field.Name != "Threads" && m.IntN(2) == 0 {
				part.Set(m.value(field.Type, depth))
			}
		}
	}
}

func (m *meddler) callMethods(receiver reflect.Value) {
	if receiver.Kind() != reflect.Pointer {
		copied := reflect.New(receiver.Type())
		copied.Elem().Set(receiver)
		receiver = copied
	}
	if !receiver.IsNil() {
		for method, f := range receiver.Methods() {
			m.call(fmt.Sprint(receiver.Type(), ".", method.Name), f)
		}
	}
}

func (m *meddler) call(name string, f reflect.Value) {
	var in []reflect.Value
	for t := range f.Type().Ins() {
		in = append(in, m.value(t, 0))
	}
	defer func() {
		if cause := recover(); cause != nil {
			m.Fatalf("%s: %v\n%s", name, cause, debug.Stack())
		}
	}()
	call := f.Call
	if f.Type().IsVariadic() {
		call = f.CallSlice
	}
	out := call(in)
	if slices.ContainsFunc(out, func(v reflect.Value) bool { return v.Type() == reflect.TypeFor[error]() && !v.IsNil() }) {
		return
	}
	for _, v := range out {
		m.keep(v)
	}
}

// impatient is a context that ends once it has been asked a few times, which
// bounds a search without the clock.
type impatient struct {
	context.Context
	asked chan struct{}
	end   context.CancelFunc
}

func newImpatient() context.Context {
	ctx, cancel := context.WithCancel(context.Background())
	return impatient{ctx, make(chan struct{}, 4), cancel}
}

func (c impatient) Err() error {
	select {
	case c.asked <- struct{}{}:
	default:
		c.end()
	}
	return c.Context.Err()
}
