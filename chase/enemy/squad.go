package enemy

import (
	"slices"

	"github.com/petak/petak/chase/internal/walk"
	"github.com/petak/petak/grid"
)

// horizon is the distance up to which the search trusts the arena. It leaves room
// below farthest for the steps that a search looks ahead.
const horizon = farthest - maxDepth

// squad is the nodes of the hunters that the search moves, and 0 for each that
// it lacks.
type squad [searchHunters]node

// joint is a step for every hunter of a squad, and the static value after it.
type joint struct {
	to    squad
	value int32
}

// muster builds the arena and makes a squad of the nearest hunters in it. It
// reports whether the search can see all that matters: the whole territory.
func (s *search) muster(t *Team, enemies []grid.Cell, hunters []hunter) (at squad, ok bool) {
	if hunters[0].cost > horizon {
		return at, false
	}
	s.build(t.player)
	s.size, s.others = 0, s.others[:0]
	for _, h := range hunters[:min(len(hunters), searchHunters)] {
		n, inside := s.find(enemies[h.member])
		if !inside || h.cost > horizon {
			break
		}
		at[s.size] = n
		s.size++
	}
	for i, c := range enemies {
		inSquad := slices.ContainsFunc(hunters[:s.size], func(h hunter) bool { return h.member == i })
		if inSquad || !t.threatens(i, c) || len(s.others) == cap(s.others) {
			continue
		}
		if n, inside := s.find(c); inside {
			s.others = append(s.others, n)
		}
	}
	s.measure(&s.bystander, s.others)
	return at, s.size > 0 && s.enclosed(at)
}

// enclosed reports whether the territory stops short of the rim and the horizon.
func (s *search) enclosed(at squad) bool {
	for n := range node(len(s.cells)) {
		own := s.from(0).to(n)
		if int(n) < s.rim && own < horizon {
			continue
		}
		soonest := s.bystander.to(n)
		for _, e := range at[:s.size] {
			soonest = min(soonest, s.from(e).to(n))
		}
		if own < soonest {
			return false
		}
	}
	return true
}

// plan gives the squad that muster made its steps.
func (s *search) plan(t *Team, enemies []grid.Cell, hunters []hunter, at squad) {
	moves := slices.DeleteFunc(s.expand(at, 0, 0), func(move joint) bool { return !s.allowed(t, hunters, at, move.to) })
	to := s.choose(moves)
	for h, hunter := range hunters[:s.size] {
		t.members[hunter.member].plan = walk.Between(s.m, enemies[hunter.member], s.cells[to[h]])
	}
}

// allowed holds a first step to the rules that the search ignores further on: who
// is due, and who is in the way. It always lets everyone stay.
func (s *search) allowed(t *Team, hunters []hunter, at, to squad) bool {
	for h := range s.size {
		if to[h] == at[h] {
			continue
		}
		if !t.members[hunters[h].member].due {
			return false
		}
		if t.obstacles == nil {
			continue
		}
		if t.obstacles.taken(s.cells[to[h]]) && !slices.Contains(at[:s.size], to[h]) {
			return false
		}
		for other := range s.size {
			if other != h && (to[other] == to[h] || to[other] == at[h] && at[other] == to[h]) {
				return false
			}
		}
	}
	return true
}

// option is one hunter's step.
type option struct {
	to    node
	gap   int    // turns from there to the player; -1 for a hunter that the squad lacks
	ahead region // what the player reaches before this hunter
}

// expand lists the squad's joint steps. The territory after one is what the
// player reaches before each hunter in turn, so a region is worked out once for
// each hunter's step, and a joint step costs only an intersection.
func (s *search) expand(at squad, player node, ply int) []joint {
	var free, two, three region
	s.closer(&free, s.from(player), &s.bystander)
	var options [searchHunters][]option
	for h := range options {
		options[h] = s.optionsOf(h, at[h], player, &free)
	}
	moves := s.joints[ply][:0]
	for k := range options[2] {
		c := &options[2][k]
		s.intersect(&three, &free, &c.ahead)
		for j := range options[1] {
			b := &options[1][j]
			s.intersect(&two, &three, &b.ahead)
			for i := range options[0] {
				a := &options[0][i]
				value := uncaught + perCell*s.overlap(&two, &a.ahead) + perStep*(a.gap+b.gap+c.gap)
				if a.gap == 0 || b.gap == 0 || c.gap == 0 {
					value = 0
				}
				moves = append(moves, joint{squad{a.to, b.to, c.to}, int32(value)})
			}
		}
	}
	return moves
}

func (s *search) optionsOf(h int, from, player node, free *region) []option {
	options := s.options[h][:]
	if h >= s.size {
		options[0] = option{gap: -1, ahead: *free}
		return options[:1]
	}
	for i, to := range s.steps(from) {
		row := s.from(to)
		options[i].to, options[i].gap = to, row.to(player)
		s.closer(&options[i].ahead, s.from(player), row)
	}
	return options[:len(s.steps(from))]
}

// bringBest swaps the step of the least value to the front.
func bringBest(moves []joint) {
	best := 0
	for i := range moves {
		if moves[i].value < moves[best].value {
			best = i
		}
	}
	moves[0], moves[best] = moves[best], moves[0]
}
