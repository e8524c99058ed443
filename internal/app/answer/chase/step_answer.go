package chase

import (
	"encoding/json"
	"math"

	"github.com/petak/petak/chase/enemy"
	"github.com/petak/petak/chase/guard"
	"github.com/petak/petak/grid"
)

// Turn is the answer of step.
type Turn struct {
	Cells []grid.Cell
	More  *stepDetails // nil for a line and a team that need none
}

type stepDetails struct {
	Facing   []grid.Direction `json:"facing,omitempty"`
	States   []guard.State    `json:"states,omitempty"`
	Shots    []bool           `json:"shots,omitempty"`
	Blockers []*grid.Cell     `json:"blockers,omitempty"`
	Progress []float64        `json:"progress,omitempty"`
	State    string           `json:"state,omitempty"`
}

// describe answers a line whose enemies have been moved.
func (s *Stepper) describe(r stepRequest) *Turn {
	guards := s.team.Guards()
	if guards == nil && !s.breaks && !r.Save && !r.Progress {
		return &Turn{Cells: r.Enemies}
	}
	var more stepDetails
	for i := 0; i < len(r.Enemies) && r.Progress; i++ {
		_, done := s.team.Progress(i)
		more.Progress = append(more.Progress, math.Round(done*1000)/1000)
	}
	for i := 0; i < len(r.Enemies) && s.breaks; i++ {
		more.Blockers = append(more.Blockers, nil)
		if wall, waiting := s.team.Blocker(i); waiting {
			more.Blockers[i] = &wall
		}
	}
	if guards != nil {
		s.describeGuards(guards, &more)
	}
	if r.Save {
		more.State = s.save()
	}
	return &Turn{r.Enemies, &more}
}

// describeGuards has enemies of the other kinds always hunt, since they always know.
func (s *Stepper) describeGuards(guards *guard.Team, more *stepDetails) {
	for i, e := range s.lineup {
		status := guards.Status(i)
		if step, _ := s.team.Progress(i); step != grid.Stay {
			s.facing[i] = step
		}
		if e.Kind != enemy.Guard {
			status.State, status.Eye.Facing = guard.Hunting, s.facing[i]
		}
		more.Facing, more.States = append(more.Facing, status.Eye.Facing), append(more.States, status.State)
		if e.Guard.Range > 0 && more.Shots == nil {
			more.Shots = make([]bool, len(s.lineup))
		}
		if status.Shot {
			more.Shots[i] = true
		}
	}
}

// AppendJSON keeps a crowd's answer from costing more than its steps.
func (a *Turn) AppendJSON(buf []byte) []byte {
	buf = appendCellsJSON(append(buf, `{"enemies":`...), a.Cells)
	if more, _ := json.Marshal(a.More); a.More != nil && len(more) > len("{}") {
		return append(append(buf, ','), more[1:]...)
	}
	return append(buf, '}')
}
