package chess

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/petak/petak/chess/pgn"
	"github.com/petak/petak/internal/app/fentext"
	"github.com/petak/petak/internal/lib/textfile"
	"github.com/petak/petak/internal/ui/cli/verb"
)

// gameChoice holds the flags that choose among games.
type gameChoice struct {
	tests              []string
	position, material string
}

func (c *gameChoice) addTagFlag(cmd *cobra.Command) {
	cmd.Flags().StringArrayVar(&c.tests, "tag", nil, "keep the games that pass a `TEST`, such as Result=1-0")
}

func (c *gameChoice) filter(env *verb.Env) (f gameFilter, err error) {
	if f.tags, err = parseTagFilter(c.tests); err != nil {
		return f, err
	}
	if env.Given("position") {
		pos, err := fentext.Parse(c.position, false)
		if err != nil {
			return f, verb.Usagef("--position: %w", err)
		}
		f.targets = append(f.targets, pgn.PositionTarget(pos))
	}
	if env.Given("material") {
		target, err := pgn.MaterialTarget(c.material)
		if err != nil {
			return f, verb.Usagef("--material: %w", err)
		}
		f.targets = append(f.targets, target)
	}
	return f, nil
}

// A gameFilter passes the games that have the right tags and reach every target.
type gameFilter struct {
	tags    tagFilter
	targets []pgn.Target
}

// passes returns any fault that it meets on the way.
func (f gameFilter) passes(entry pgn.Entry) (bool, error) {
	if !f.tags.passes(entry) {
		return false, nil
	}
	for i := range f.targets {
		if _, reached, err := entry.Reaches(&f.targets[i]); !reached {
			return false, err
		}
	}
	return true, nil
}

// A tagFilter passes the games that pass all of its tests.
type tagFilter []tagTest

// A tagTest is a comparison such as WhiteElo>=2500. Its value is in lower case.
type tagTest struct{ name, operator, value string }

func parseTagFilter(tests []string) (filter tagFilter, err error) {
	for _, test := range tests {
		parts := regexp.MustCompile(`^\s*(\w+)\s*(!=|<=|>=|==?|[~<>])\s*(.*?)\s*$`).FindStringSubmatch(test)
		if parts == nil {
			return nil, verb.Usagef("--tag %s is not a test such as Result=1-0, White~tal or 'WhiteElo>=2500'", textfile.Quote(test))
		}
		filter = append(filter, tagTest{parts[1], parts[2], strings.ToLower(parts[3])})
	}
	return filter, nil
}

func (f tagFilter) passes(entry pgn.Entry) bool {
	if len(f) == 0 {
		return true
	}
	tags := entry.Tags()
	for _, test := range f {
		if !test.passes(tags) {
			return false
		}
	}
	return true
}

func (t tagTest) passes(tags pgn.Tags) bool {
	var holds bool
	if strings.EqualFold(t.name, "Player") {
		holds = t.holds(tags.Get("White")) || t.holds(tags.Get("Black"))
	} else {
		holds = t.holds(tags.Get(t.name))
	}
	return holds != (t.operator == "!=")
}

// holds takes != as =, so that Player!=x can mean that neither player is x.
func (t tagTest) holds(value string) bool {
	value = strings.ToLower(strings.TrimSpace(value))
	switch t.operator {
	case "~":
		return strings.Contains(value, t.value)
	case "=", "==", "!=":
		return value == t.value
	}
	order, known := t.order(value)
	return known && (order < 0 && t.operator[0] == '<' || order > 0 && t.operator[0] == '>' || order == 0 && len(t.operator) == 2)
}

// order compares a tag's value with the test's: as numbers if they are, and else
// as text, as far as the test's goes. So Date<=1960 takes in all of that year,
// and ECO>=B all of volume B. A missing or unknown value has no order.
func (t tagTest) order(value string) (order int, known bool) {
	limit := t.value
	if strings.HasSuffix(strings.ToLower(t.name), "date") {
		limit = strings.ReplaceAll(limit, "-", ".")
		value = strings.ReplaceAll(value, "-", ".")
	} else if b, err := strconv.ParseFloat(limit, 64); err == nil {
		a, err := strconv.ParseFloat(value, 64)
		return cmp.Compare(a, b), err == nil
	}
	value = value[:min(len(value), len(limit))]
	value, _, unknown := strings.Cut(value, "?")
	if unknown && strings.HasPrefix(limit, value) || value == "" {
		return 0, false
	}
	return strings.Compare(value, limit), true
}
