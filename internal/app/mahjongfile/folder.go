package mahjongfile

import (
	"path"
	"slices"
	"strings"
)

// LikelyLayout reports whether a file of that name is worth reading when a whole
// folder is opened, in which pictures and notes lie beside the layouts.
func LikelyLayout(name string) bool {
	extensions := []string{"", ".layout", ".map", ".xml", ".lay", ".mah", ".json", ".jsonl", ".txt", ".csv"}
	name = strings.ToLower(name)
	base := strings.TrimSuffix(name, path.Ext(name))
	return base != "" && name[0] != '.' && slices.Contains(extensions, path.Ext(name)) &&
		!slices.Contains([]string{"readme", "license", "licence", "copying", "authors", "makefile", "cmakelists"}, base)
}
