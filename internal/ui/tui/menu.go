package tui

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/petak/petak/internal/app/words"
	"github.com/petak/petak/internal/ui/tui/canvas"
)

// Menu asks a person to choose, in plain lines, before a game takes the terminal.
type Menu struct {
	In       io.Reader
	Out      io.Writer
	Language words.Language
}

// Choose returns the place of a choice in the list. Enter alone takes the first.
func (m *Menu) Choose(ctx context.Context, title words.Phrase, choices []words.Phrase) (int, error) {
	fmt.Fprintln(m.Out, title.In(m.Language))
	for i, choice := range choices {
		fmt.Fprintf(m.Out, "%3d  %s\n", i+1, canvas.Clean(choice.In(m.Language)))
	}
	for {
		fmt.Fprint(m.Out, words.Say("Type a number from 1 to %d, or Enter for 1:", len(choices)).In(m.Language), " ")
		line, err := m.readLine(ctx)
		if err != nil {
			fmt.Fprintln(m.Out)
			return 0, err
		}
		if n, err := strconv.Atoi(cmp.Or(line, "1")); err == nil && 1 <= n && n <= len(choices) {
			return n - 1, nil
		}
	}
}

// readLine reads no further than the line, since what follows is for the game.
func (m *Menu) readLine(ctx context.Context) (string, error) {
	var line []byte
	read := make(chan error, 1)
	go func() {
		var b [1]byte
		var err error
		for err == nil && b[0] != '\n' {
			_, err = io.ReadFull(m.In, b[:])
			line = append(line, b[0])
		}
		read <- err
	}()
	select {
	case <-ctx.Done():
		return "", ctx.Err()
	case err := <-read:
		if errors.Is(err, io.EOF) {
			err = words.Errorf("nothing was chosen")
		}
		return strings.TrimSpace(string(line)), err
	}
}
