package route

import (
	"context"
	"slices"

	"github.com/petak/petak/internal/lib/halt"
)

const (
	// contractionWork is the most arcs that contraction looks at, a second's worth or
	// so. A count, unlike a clock, gives the same routes on every machine.
	contractionWork = 110_000_000
	// settleLimit is the most nodes that one search for a way round a node settles.
	settleLimit = 40
	// maxDegree leaves in the core a node whose neighbours have too many pairs to try.
	maxDegree = 300
)

// A node is the more important, the more shortcuts it needs for each of its arcs,
// the deeper the nodes already taken out below it, and the more arcs it has. The
// weights were found by trial on the Moving AI maps.
const (
	shortcutWeight = 1000
	depthWeight    = 100
	degreeWeight   = 20
	nearEnough     = 400 // a node is taken out if no other is less important by this much
)

// arc is an edge as one of its ends has it.
type arc struct {
	cost int64
	to   int32
	// shortcut numbers the pair of edges that this one stands for; 0 is none.
	shortcut int32
}

// shortcut is two edges that meet at a node which was taken out.
type shortcut struct {
	middle int32
	halves [2]int32 // their own numbers as shortcuts
	first  int32    // the node at which halves[0] ends
}

// contractor takes the nodes out of a graph, the least important first, and joins
// their neighbours wherever a cheapest route went through them (Geisberger,
// Sanders, Schultes and Delling, 2008). A node keeps the arcs that it had last.
type contractor struct {
	arcs      [][]arc
	shortcuts []shortcut
	order     []int32 // the nodes taken out
	depth     []int32 // of the nodes taken out below each
	work      int

	costs   []int64 // of the latest search, and noCost elsewhere
	touched []int32
	open    queue
	needed  [][2]int32 // pairs of a node's arcs that need a shortcut
}

// contract takes out as many nodes as its work allows.
func contract(ctx context.Context, arcs [][]arc, work int) (*contractor, error) {
	c := &contractor{arcs: arcs, shortcuts: make([]shortcut, 1), depth: make([]int32, len(arcs)), costs: make([]int64, len(arcs))}
	var waiting queue
	for v := range arcs {
		c.costs[v] = noCost
		waiting.push(int64(len(arcs[v])), int32(v))
	}
	for nextPoll := 0; len(waiting) > 0 && c.work < work; c.work++ {
		if c.work >= nextPoll {
			nextPoll = c.work + 1<<17
			if err := halt.Err(ctx); err != nil {
				return nil, err
			}
		}
		v := waiting.pop().item
		if len(c.arcs[v]) > maxDegree {
			continue
		}
		// A priority is worked out afresh only when its node comes up.
		if priority := c.try(v); priority-nearEnough > waiting.least() {
			waiting.push(priority, v)
		} else {
			c.takeOut(v)
		}
	}
	return c, nil
}

// try finds the shortcuts that taking a node out needs, and returns its priority.
func (c *contractor) try(v int32) int64 {
	c.needed = c.needed[:0]
	arcs := c.arcs[v]
	// With the dearest first, each search has only nearer neighbours left to find.
	slices.SortFunc(arcs, func(a, b arc) int { return bit(a.cost < b.cost) - bit(a.cost > b.cost) })
	for i := 0; i+1 < len(arcs); i++ {
		c.searchAround(v, arcs[i], arcs[i+1:])
		for j := i + 1; j < len(arcs); j++ {
			if c.costs[arcs[j].to] > arcs[i].cost+arcs[j].cost {
				c.needed = append(c.needed, [2]int32{int32(i), int32(j)})
			}
		}
	}
	return shortcutWeight*int64(len(c.needed))/int64(max(len(arcs), 1)) + depthWeight*int64(c.depth[v]) + degreeWeight*int64(len(arcs))
}

// searchAround looks for ways from one neighbour of v to others that do without v.
func (c *contractor) searchAround(v int32, from arc, targets []arc) {
	for _, u := range c.touched {
		c.costs[u] = noCost
	}
	c.touched, c.open = append(c.touched[:0], from.to, v), c.open[:0]
	c.costs[from.to], c.costs[v] = 0, 0
	c.open.push(0, from.to)
	for settled := 0; len(c.open) > 0 && settled < settleLimit; {
		for len(targets) > 0 && c.costs[targets[0].to] <= from.cost+targets[0].cost {
			targets = targets[1:]
		}
		if len(targets) == 0 {
			return
		}
		u, limit := c.open.pop(), from.cost+targets[0].cost
		if u.key >= limit {
			return
		}
		if u.key > c.costs[u.item] {
			continue
		}
		settled++
		c.work += len(c.arcs[u.item]) + 8
		for _, a := range c.arcs[u.item] {
			if cost := u.key + a.cost; cost < c.costs[a.to] && cost <= limit {
				c.costs[a.to], c.touched = cost, append(c.touched, a.to)
				c.open.push(cost, a.to)
			}
		}
	}
}

// takeOut removes the node that was tried last.
func (c *contractor) takeOut(v int32) {
	arcs := c.arcs[v]
	for _, a := range arcs {
		c.arcs[a.to] = slices.DeleteFunc(c.arcs[a.to], func(back arc) bool { return back.to == v })
		c.depth[a.to] = max(c.depth[a.to], c.depth[v]+1)
	}
	for _, pair := range c.needed {
		a, b := arcs[pair[0]], arcs[pair[1]]
		number := int32(len(c.shortcuts))
		c.shortcuts = append(c.shortcuts, shortcut{v, [2]int32{a.shortcut, b.shortcut}, a.to})
		c.join(a.to, arc{a.cost + b.cost, b.to, number})
		c.join(b.to, arc{a.cost + b.cost, a.to, number})
	}
	c.order = append(c.order, v)
}

// join gives a node an arc, in place of a dearer one to the same node.
func (c *contractor) join(from int32, a arc) {
	if i := slices.IndexFunc(c.arcs[from], func(old arc) bool { return old.to == a.to }); i >= 0 {
		c.arcs[from][i] = a
	} else {
		c.arcs[from] = append(c.arcs[from], a)
	}
}
