package tui

import (
	tea "charm.land/bubbletea/v2"

	"github.com/petak/petak/internal/ui/tui/canvas"
)

// Model returns the full screen without a terminal, and a function that runs the work that waits.
func (t *Table) Model(look canvas.Look) (tea.Model, func()) {
	return t.newScreen(look), func() {
		select {
		case event := <-t.events:
			event()
		default:
		}
	}
}

// Commands returns all that can be typed.
func (t *Table) Commands() []Command { return t.commands() }
