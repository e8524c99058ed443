package chase

import "github.com/petak/petak/grid/mapfile"

// builtInLevel returns the built-in maze of that name.
func builtInLevel(string) (*mapfile.Level, bool) { return nil, false }
