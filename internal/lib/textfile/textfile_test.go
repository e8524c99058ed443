package textfile

import (
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

func readLines(r io.Reader) (lines []string, err error) {
	reader := NewReader(r)
	for reader.Next() {
		lines = append(lines, reader.Text())
	}
	return lines, reader.Err()
}

func TestEveryWayOfSavingReadsTheSame(t *testing.T) {
	want := []string{"Malmö – 1", "", " a b ", "last"}
	encodings := map[string]encoding.Encoding{
		"UTF-8":           unicode.UTF8,
		"UTF-8 marked":    unicode.UTF8BOM,
		"UTF-16LE marked": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16BE marked": unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
		"UTF-16LE":        unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
		"UTF-16BE":        unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
		"Windows-1252":    charmap.Windows1252,
	}
	for name, enc := range encodings {
		for _, end := range []string{"\n", "\r\n", "\r"} {
			for _, last := range []string{"", end} {
				saved, err := enc.NewEncoder().String(strings.Join(want, end) + last)
				if err != nil {
					t.Fatal(err)
				}
				for _, r := range []io.Reader{strings.NewReader(saved), iotest.OneByteReader(strings.NewReader(saved))} {
					if got, err := readLines(r); err != nil || !slices.Equal(got, want) {
						t.Errorf("%s, %q: lines %q, %v", name, end, got, err)
					}
				}
				whole, err := ReadAll(strings.NewReader(saved), 100)
				if got := strings.TrimSuffix(string(whole), "\n"); err != nil || got != strings.Join(want, "\n") {
					t.Errorf("%s, %q: ReadAll = %q, %v", name, end, got, err)
				}
			}
		}
	}
}

func TestShortAndJoinedTexts(t *testing.T) {
	for text, want := range map[string][]string{
		"":                   nil,
		"\uFEFF":             nil,
		"x":                  {"x"},
		"\n":                 {""},
		"\r\n\r\n":           {"", ""},
		"\xEF\xBB":           {"ï»"},
		"\uFEFFa\n\uFEFFb\n": {"a", "b"},
		"a\r\nb\x1A":         {"a", "b"},
	} {
		if got, err := readLines(strings.NewReader(text)); err != nil || !slices.Equal(got, want) {
			t.Errorf("%q: lines %q, %v; want %q", text, got, err, want)
		}
	}
}

// blocked stands for a pipe whose writer waits for an answer.
type blocked struct{ t *testing.T }

func (b blocked) Read([]byte) (int, error) {
	b.t.Error("read past the line")
	return 0, io.EOF
}

func TestALineNeedsNoFurtherInput(t *testing.T) {
	for _, text := range []string{"x\n", "x\r", "x\r\n", "\xFF\xFEx\x00\n\x00"} {
		reader := NewReader(io.MultiReader(strings.NewReader(text), blocked{t}))
		if !reader.Next() || reader.Text() != "x" {
			t.Errorf("%q: line %q, %v", text, reader.Text(), reader.Err())
		}
	}
}

func TestLimits(t *testing.T) {
	longest := strings.Repeat("a", MaxLine)
	if got, err := readLines(strings.NewReader("x\r\n" + longest + "\r\ny")); err != nil || len(got) != 3 {
		t.Errorf("the longest line: %d lines, %v", len(got), err)
	}
	for _, more := range []string{"a", "a\ny", longest} {
		got, err := readLines(strings.NewReader("x\n" + longest + more))
		if len(got) != 1 || !errors.Is(err, ErrLimit) || err.Error() != "line 2: the line is past the limit of 1 MiB" {
			t.Errorf("a longer line: %d lines, %v", len(got), err)
		}
	}
	if _, err := ReadAll(strings.NewReader("12345"), 5); err != nil {
		t.Errorf("the largest file: %v", err)
	}
	if _, err := ReadAll(strings.NewReader("123456"), 5); !errors.Is(err, ErrLimit) {
		t.Errorf("a larger file: %v", err)
	}
}

func TestFaults(t *testing.T) {
	const binary, want = "\x89PNG\r\n\x1A\n\x00\x00", "line 3: this is not a text file: it holds a zero byte"
	if _, err := readLines(strings.NewReader(binary)); err == nil || err.Error() != want {
		t.Errorf("lines of a picture: %v", err)
	}
	if _, err := ReadAll(strings.NewReader(binary), 100); err == nil || err.Error() != want {
		t.Errorf("the whole of a picture: %v", err)
	}
	broken := errors.New("broken disk")
	if _, err := readLines(iotest.ErrReader(broken)); !errors.Is(err, broken) {
		t.Errorf("a failed read: %v", err)
	}
}

func TestQuote(t *testing.T) {
	if got, want := Quote("a\x1b[2J"), `"a\x1b[2J"`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if got, want := Quote(strings.Repeat("é", 99)), `"`+strings.Repeat("é", 40)+`…"`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

// The lines of a text do not depend on the pieces in which it arrives, nor on
// whether Tidy takes it.
func FuzzReader(f *testing.F) {
	for _, text := range []string{"a\r\nb\rc\n", "\xFF\xFEa\x00\r\x00", "\xEF\xBB\xBF\xE9", "\r\r\n\n", "é\r\n\nb\n", "a\x1a\n", "a\n\ufeffb\n", "\xE9\n", "ab\x00\n"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		whole, wholeErr := readLines(strings.NewReader(text))
		pieces, piecesErr := readLines(iotest.OneByteReader(strings.NewReader(text)))
		if !slices.Equal(whole, pieces) || (wholeErr == nil) != (piecesErr == nil) {
			t.Fatalf("at once %q, %v; byte by byte %q, %v", whole, wholeErr, pieces, piecesErr)
		}
		if tidy, ok := Tidy([]byte(text)); ok && (wholeErr != nil || string(tidy) != strings.Join(whole, "\n")+"\n") {
			t.Fatalf("tidied to %q, but read as %q, %v", tidy, whole, wholeErr)
		}
		for _, line := range whole {
			if !utf8.ValidString(line) || strings.ContainsAny(line, "\r\n\x00") {
				t.Fatalf("line %q", line)
			}
		}
	})
}

func TestANamedEncoding(t *testing.T) {
	const name, cp1251 = "Южин", "\xDE\xE6\xE8\xED"
	skipHead := func(r io.Reader) (io.Reader, error) {
		_, err := io.ReadFull(r, make([]byte, 2))
		return r, err
	}
	packed, err := Unpack(Named(strings.NewReader("\xE0\xE0"+cp1251), charmap.Windows1251), skipHead)
	if err != nil {
		t.Fatal(err)
	}
	for _, r := range []io.Reader{packed, Named(strings.NewReader("\uFEFF"+name), charmap.Windows1251)} {
		if got, err := ReadAll(r, 100); string(got) != name || err != nil {
			t.Errorf("got %q, %v", got, err)
		}
	}
}
