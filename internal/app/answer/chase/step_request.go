package chase

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/petak/petak/chase"
	"github.com/petak/petak/grid"
)

const stepForm = `{"player": [x, y], "enemies": [[x, y], ...]}`

// stepRequest is a line for step. Fields of other names are the game's own.
type stepRequest struct {
	Player                        playerField
	Players, Enemies, Wall, Floor list[grid.Cell]
	Targets                       list[*grid.Cell]
	Noise                         *grid.Cell
	New, Save, Progress           bool
	Modes                         list[chase.Mode]
	State                         string
}

// playerField is a cell, or null for nobody about. It is nil if left out.
type playerField []grid.Cell

func (p *playerField) UnmarshalJSON(value []byte) error {
	*p = playerField{}
	if value[0] == 'n' {
		return nil
	}
	*p = make(playerField, 1)
	return (*p)[0].UnmarshalJSON(value)
}

// list is a JSON array as games write it: an empty one may be null, or {} from
// Lua, and a lone string stands for a list of one. It is nil if left out.
type list[T any] []T

func (l *list[T]) UnmarshalJSON(value []byte) error {
	*l = list[T]{}
	switch {
	case value[0] == 'n', value[0] == '{' && len(bytes.Trim(value, "{} \t")) == 0:
		return nil
	case value[0] == '"':
		*l = make(list[T], 1)
		return json.Unmarshal(value, &(*l)[0])
	}
	return json.Unmarshal(value, (*[]T)(l))
}

func parseStep(line string) (request stepRequest, err error) {
	err = json.Unmarshal([]byte(line), &request)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
		field := strings.ToLower(wrong.Field)
		return request, fmt.Errorf("%q should be %s, and holds a JSON %s", field, fieldForm(field), wrong.Value)
	} else if _, broken := errors.AsType[*json.SyntaxError](err); ok || broken {
		return request, errors.New("not a JSON object such as " + stepForm)
	}
	if err == nil && (request.Player == nil && request.Players == nil || request.Enemies == nil) {
		err = errors.New("a line needs both the player and the enemies: " + stepForm)
	}
	request.Players = append(list[grid.Cell](request.Player), request.Players...)
	return request, err
}

func fieldForm(field string) string {
	switch field {
	case "state":
		return "the text that an earlier answer gave"
	case "new", "save", "progress":
		return "true or false"
	case "modes":
		return `a list such as ["chasing", "asleep"]`
	}
	return "a list such as [[1, 2], [3, 4]]"
}
