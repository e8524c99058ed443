package protocol

import (
	"context"
	"io/fs"
	"net/url"
	"strings"

	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/words"
	"github.com/petak/petak/internal/lib/textfile"
)

// Call answers a request for a carrier that has no router of its own. The path is
// escaped as in a URL.
func Call(ctx context.Context, library *play.Library, method, path string, body []byte, lang words.Language) Response {
	for _, route := range Routes {
		parts, ok := match(route.Pattern, method+" "+path)
		if !ok {
			continue
		}
		if int64(len(body)) > route.MaxBytes {
			return TooLarge(route.MaxBytes, lang)
		}
		return route.Answer(ctx, library, Request{func(name string) string { return parts[name] }, body, lang})
	}
	return Refusal(fs.ErrNotExist, lang)
}

// TooLarge is the response to a body that is past a route's limit.
func TooLarge(limit int64, lang words.Language) Response {
	response := Refusal(words.Errorf("the request is past the limit of %s", textfile.Size(int(limit))), lang)
	response.Status = statusTooLarge
	return response
}

func match(pattern, request string) (parts map[string]string, ok bool) {
	wanted, given := strings.Split(pattern, "/"), strings.Split(request, "/")
	if len(wanted) != len(given) {
		return nil, false
	}
	parts = map[string]string{}
	for i, want := range wanted {
		name, isPart := strings.CutPrefix(want, "{")
		part, err := url.PathUnescape(given[i])
		if err != nil || !isPart && want != part {
			return nil, false
		}
		parts[strings.TrimSuffix(name, "}")] = part
	}
	return parts, true
}
