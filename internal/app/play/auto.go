package play

import (
	"context"
	"errors"
	"time"
)

// autoTask is an [Auto] command under way.
type autoTask struct {
	thinks bool
	cancel context.CancelFunc
	done   chan struct{}
}

// reschedule sets the clock and the game's own next command to suit the
// position and the pause.
func (s *Session) reschedule() {
	if s.auto != nil {
		s.auto.cancel()
		s.auto = nil
	}
	s.clock.run(!s.paused && !s.game.Summary().Over)
	if !s.clock.running() || s.life.Err() != nil || s.follows && s.game.Summary().RealTime {
		return
	}
	auto := s.game.Auto(s.clock.read())
	if auto == nil {
		return
	}
	ctx, cancel := context.WithCancel(s.position)
	task := &autoTask{thinks: auto.Think != nil, cancel: cancel, done: make(chan struct{})}
	// Rounding up keeps the clock, which is read in whole milliseconds, from being early.
	due := time.NewTimer((auto.Due + time.Millisecond - 1).Truncate(time.Millisecond) - s.clock.exact())
	revision, follows := s.revision, s.follows
	s.auto = task
	s.tasks.Go(func() {
		defer close(task.done)
		if follows {
			select {
			case <-time.After(keeperFirst):
			case <-ctx.Done():
				return
			}
		}
		s.runAuto(ctx, auto, due.C, revision)
	})
}

func (s *Session) runAuto(ctx context.Context, auto *Auto, due <-chan time.Time, revision int) {
	command, err := auto.Command, error(nil)
	if auto.Think != nil {
		command, err = auto.Think(s.library.beside(ctx))
	}
	select {
	case <-due:
	case <-ctx.Done():
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if ctx.Err() == nil {
		s.followClock() // which ends the task if another session has paused or taken over
	}
	if ctx.Err() != nil {
		return
	}
	if err == nil {
		err = s.do(ctx, revision, command)
	}
	switch {
	case err != nil && !errors.Is(err, ErrStale):
		s.halt(err)
	case ctx.Err() == nil: // the command made no move
		s.reschedule()
		s.notify()
	}
}

// halt pauses a game that cannot go on by itself, and says why.
func (s *Session) halt(why error) {
	s.setPaused(true)
	s.trouble = why
}

// Settle waits until the computer is not thinking.
func (s *Session) Settle(ctx context.Context) error {
	for {
		s.mu.Lock()
		task := s.auto
		s.mu.Unlock()
		if task == nil || !task.thinks || s.life.Err() != nil {
			return nil
		}
		select {
		case <-task.done:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}
