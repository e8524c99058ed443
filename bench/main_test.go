package bench

import (
	"testing"

	"github.com/petak/petak/bench/measure"
)

func TestMain(m *testing.M) {
	defer measure.Cleanup()
	m.Run()
}
