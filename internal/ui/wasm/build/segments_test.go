package build

import (
	"strings"
	"testing"
)

func TestJoinSegments(t *testing.T) {
	const (
		head  = "\x00asm\x01\x00\x00\x00" + "\x05\x03\x01\x00\x01"
		apart = "\x0b\x0e\x02" + "\x00\x41\x01\x0b\x02ab" + "\x00\x41\x05\x0b\x01c"
		whole = "\x0b\x0c\x01" + "\x00\x41\x00\x0b\x06\x00ab\x00\x00c"
	)
	if got, err := joinSegments([]byte(head + apart)); string(got) != head+whole || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
	if _, err := joinSegments([]byte(head + apart[:9])); err == nil {
		t.Error("a program that is cut short was taken")
	}
}

func TestBlankNames(t *testing.T) {
	head := tableMagic + strings.Repeat("\x00", 24) + "\x30\x00\x00\x00\x00\x00\x00\x00" + "\x3f\x00\x00\x00\x00\x00\x00\x00"
	program := []byte(head + "a.B\x00runtime.gc\x00a.go")
	if err := blankNames(program); err != nil || string(program) != head+"\x00\x00\x00\x00runtime.gc\x00a.go" {
		t.Errorf("got %q, %v", program, err)
	}
}
