package learnverb

import (
	"encoding/csv"
	"fmt"
	"io"
	"strconv"
	"sync"

	"github.com/spf13/cobra"

	"github.com/petak/petak/internal/app/art/diagram"
	"github.com/petak/petak/internal/ui/cli/verb"
)

// Report holds the flags by which a comparison goes into a report, and gathers its chart.
type Report struct {
	csv   bool
	file  string
	mu    sync.Mutex
	chart diagram.Chart
}

// Measured is an answer of a comparison.
type Measured interface {
	verb.Answer
	// Rows returns its lines of CSV: names of our own, numbers, and nil for a blank.
	Rows() [][]any
	Points() []diagram.Point
}

// AddTo adds the flags to a verb, with a few words on what its chart shows.
func (r *Report) AddTo(cmd *cobra.Command, shows string) {
	cmd.Flags().BoolVar(&r.csv, "csv", false, "write CSV, for a spreadsheet")
	cmd.Flags().StringVar(&r.file, "chart", "", "run at growing sizes, and draw "+shows+" in `FILE`, as SVG")
	cmd.MarkFlagsMutuallyExclusive("csv", "json")
}

// Charts reports whether a chart was asked for.
func (r *Report) Charts() bool { return r.file != "" }

// ForPeople reports whether the output is text.
func (r *Report) ForPeople(env *verb.Env) bool { return !r.csv && !env.JSON }

// KeepInputs refuses a chart's file that is standard output, or one of the verb's inputs.
func (r *Report) KeepInputs(inputs ...string) error {
	if r.file == verb.Stdin {
		return verb.Usagef("--chart needs a file, since the table goes to standard output")
	}
	return keepInputs("--chart", r.file, inputs)
}

// Write names the columns and the chart, runs the comparison, and draws what it
// measured even if it did not finish.
func (r *Report) Write(env *verb.Env, chart diagram.Chart, columns []any, compare func() error) error {
	if r.csv {
		csvRows{columns}.WriteText(env)
	}
	r.chart = chart
	err := compare()
	if r.Charts() && len(r.chart.Points) > 0 {
		if failed := writePicture(env, r.file, r.chart.SVG()); failed != nil {
			env.Fail(failed)
		}
	}
	return err
}

// Add notes an answer for the chart, and returns it in the form to print. Any goroutine may call it.
func (r *Report) Add(answer Measured) verb.Answer {
	if r.Charts() {
		r.mu.Lock()
		defer r.mu.Unlock()
		r.chart.Points = append(r.chart.Points, answer.Points()...)
	}
	if r.csv {
		return csvRows(answer.Rows())
	}
	return answer
}

type csvRows [][]any

func (rows csvRows) WriteText(w io.Writer) {
	records := make([][]string, len(rows))
	for i, row := range rows {
		for _, value := range row {
			records[i] = append(records[i], field(value))
		}
	}
	_ = csv.NewWriter(w).WriteAll(records) // the verb's output keeps a failed write
}

func field(value any) string {
	switch value := value.(type) {
	case nil:
		return ""
	case float64:
		return strconv.FormatFloat(value, 'f', -1, 32) // seven digits, and no exponent
	}
	return fmt.Sprint(value)
}
