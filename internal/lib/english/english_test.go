package english

import "testing"

func TestWords(t *testing.T) {
	for _, c := range [][2]string{
		{Count(0, "pair"), "0 pairs"}, {Count(1, "enemy"), "1 enemy"}, {Count(2, "enemy"), "2 enemies"}, {Count(2, "way"), "2 ways"},
		{Capital(""), ""}, {Capital("été chaud"), "Été chaud"}, {Capital("1st"), "1st"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
