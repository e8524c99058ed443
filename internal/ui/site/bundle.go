package site

import (
	"errors"
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/evanw/esbuild/pkg/api"
)

// entries are the modules that keep their addresses: the page's first, and those
// by which a console or a test reaches the program.
var entries = []string{"shell/main.js", "shell/api.js", "shell/live.js", "shell/share.js"}

// bundle joins the page's modules and style sheets into a few small files.
func (f Files) bundle() error {
	points, joined := append([]string{}, entries...), map[string]bool{}
	for name := range f {
		if strings.Contains(string(f["index.html"]), `"stylesheet" href="`+name+`"`) {
			points = append(points, name)
		}
	}
	slices.Sort(points)
	var mu sync.Mutex
	fromFiles := api.Plugin{Name: "site", Setup: func(build api.PluginBuild) {
		build.OnResolve(api.OnResolveOptions{Filter: ".*"}, func(args api.OnResolveArgs) (api.OnResolveResult, error) {
			return api.OnResolveResult{Path: path.Join(path.Dir(args.Importer), args.Path), Namespace: "site"}, nil
		})
		build.OnLoad(api.OnLoadOptions{Filter: ".*"}, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
			text, found := f[args.Path]
			if !found {
				return api.OnLoadResult{}, fmt.Errorf("the page has no %s", args.Path)
			}
			mu.Lock()
			defer mu.Unlock()
			joined[args.Path] = true
			return api.OnLoadResult{Contents: new(string(text)), Loader: api.LoaderDefault}, nil
		})
	}}
	options := api.BuildOptions{
		Bundle: true, Splitting: true, Format: api.FormatESModule, Charset: api.CharsetUTF8, Plugins: []api.Plugin{fromFiles},
		MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true,
		Outdir: outside, ChunkNames: "parts/[hash]",
	}
	for _, point := range points {
		options.EntryPointsAdvanced = append(options.EntryPointsAdvanced, api.EntryPoint{InputPath: point, OutputPath: strings.TrimSuffix(point, path.Ext(point))})
	}
	result := api.Build(options)
	if len(result.Errors) > 0 {
		return errors.New(strings.Join(api.FormatMessages(result.Errors, api.FormatMessagesOptions{}), ""))
	}
	maps.DeleteFunc(f, func(name string, _ []byte) bool { return joined[name] })
	for _, file := range result.OutputFiles {
		_, name, _ := strings.Cut(filepath.ToSlash(file.Path), outside+"/")
		f[name] = file.Contents
	}
	return nil
}

// outside is a folder that esbuild puts before each name. Nothing is written there.
const outside = "petak-bundle"
