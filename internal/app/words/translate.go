package words

import (
	"reflect"
	"sync"
)

// Translate returns a copy of a value in which every phrase that JSON would reach
// has been worded in a language. Whatever holds no phrase is shared, not copied.
func Translate(value any, lang Language) any {
	if value == nil || lang != Indonesian {
		return value
	}
	result := reflect.New(reflect.TypeOf(value)).Elem()
	result.Set(reflect.ValueOf(value))
	translate(result, lang)
	return result.Interface()
}

var phraseType = reflect.TypeFor[Phrase]()

// translate changes v, which the caller owns, and nothing that v points to.
func translate(v reflect.Value, lang Language) {
	if !mayHoldPhrase(v.Type()) || v.IsZero() {
		return
	}
	copyOf := func(v reflect.Value) reflect.Value {
		c := reflect.New(v.Type()).Elem()
		c.Set(v)
		translate(c, lang)
		return c
	}
	switch kind := v.Kind(); {
	case v.Type() == phraseType:
		v.Set(reflect.ValueOf(Raw(v.Interface().(Phrase).In(lang))))
	case kind == reflect.Struct:
		for field, value := range v.Fields() {
			if field.IsExported() || field.Anonymous && value.Kind() == reflect.Struct {
				translate(value, lang)
			}
		}
	case kind == reflect.Pointer:
		v.Set(copyOf(v.Elem()).Addr())
	case kind == reflect.Interface:
		v.Set(copyOf(v.Elem()))
	case kind == reflect.Map:
		fresh := reflect.MakeMapWithSize(v.Type(), v.Len())
		for key, value := range v.Seq2() {
			fresh.SetMapIndex(key, copyOf(value))
		}
		v.Set(fresh)
	default:
		if kind == reflect.Slice {
			v.Set(reflect.AppendSlice(reflect.MakeSlice(v.Type(), 0, v.Len()), v))
		}
		for i := range v.Len() {
			translate(v.Index(i), lang)
		}
	}
}

var holders sync.Map // of reflect.Type to bool

func mayHoldPhrase(t reflect.Type) bool {
	holds, known := holders.Load(t)
	if !known {
		holds = reachesPhrase(t, map[reflect.Type]bool{})
		holders.Store(t, holds)
	}
	return holds.(bool)
}

func reachesPhrase(t reflect.Type, seen map[reflect.Type]bool) bool {
	if t == phraseType || t.Kind() == reflect.Interface {
		return true
	}
	if seen[t] {
		return false
	}
	seen[t] = true
	switch t.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.Array, reflect.Map:
		return reachesPhrase(t.Elem(), seen)
	case reflect.Struct:
		for field := range t.Fields() {
			if (field.IsExported() || field.Anonymous) && reachesPhrase(field.Type, seen) {
				return true
			}
		}
	}
	return false
}
