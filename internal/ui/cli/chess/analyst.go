package chess

import (
	"context"
	"strings"

	"github.com/petak/petak/chess/review"
	"github.com/petak/petak/internal/app/play"
	playchess "github.com/petak/petak/internal/app/play/chess"
	"github.com/petak/petak/internal/ui/cli/chess/match"
)

// ProvideAnalyst has a library analyse and review with a UCI engine, until end is
// called. Each piece of work at one time has a process, and one waits for the next.
func ProvideAnalyst(ctx context.Context, library *play.Library, command string, options []string) (end func(), err error) {
	spec := match.Spec{Command: command, Options: options}
	first, err := spec.Start(ctx)
	if err != nil {
		return nil, err
	}
	idle := make(chan *match.Process, 1)
	idle <- first
	take := func() *match.Process {
		select {
		case waiting := <-idle:
			return waiting
		default:
			return nil
		}
	}
	use := func(ctx context.Context, work func(review.Engine) error) error {
		process, err := spec.Renew(ctx, take())
		if err != nil {
			return err
		}
		err = work(process)
		select {
		case idle <- process:
		default:
			process.End()
		}
		return err
	}
	play.Provide(library, playchess.Analyst{Name: first.Name(), Method: strings.Join(append([]string{first.Name()}, options...), " "), Use: use})
	return func() { take().End() }, nil
}
