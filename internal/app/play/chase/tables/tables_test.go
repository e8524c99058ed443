package tables

import (
	"testing"

	"github.com/petak/petak/chase"
)

func TestTheCacheKeepsOneTable(t *testing.T) {
	c, ctx, mazes := New(), t.Context(), chase.Mazes()
	first, second := For(mazes[0], 1), For(mazes[1], 1)
	table, _ := c.Get(ctx, first)
	if table == nil || c.Want(ctx, second) != nil || c.Want(ctx, first) != table {
		t.Error("a table in use was not kept")
	}
	if other, _ := c.Get(ctx, second); other == nil || c.Want(ctx, first) != nil {
		t.Error("the second table did not replace the first")
	}
	if enemies := For(mazes[5], 3).Enemies(); enemies != 2 {
		t.Errorf("the largest maze has a table for %d enemies", enemies)
	}
}
