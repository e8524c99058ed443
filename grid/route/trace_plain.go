package route

import (
	"cmp"
	"container/heap"
	"context"
	"slices"

	"github.com/petak/petak/grid"
	"github.com/petak/petak/internal/lib/halt"
)

// A ranking is all that tells the textbook searches apart.
type ranking struct {
	// key orders the open list, least first; age counts the cells opened before.
	key func(age, cost, estimate int64) int64
	// reopens says whether a cell that is waiting joins the list again.
	reopens func(old, offered int64) bool
}

var ranks = map[Algorithm]ranking{
	BreadthFirst: {func(age, _, _ int64) int64 { return age }, func(_, _ int64) bool { return false }},
	DepthFirst:   {func(age, _, _ int64) int64 { return -age }, func(_, _ int64) bool { return true }},
	Dijkstra:     {func(_, cost, _ int64) int64 { return cost }, cheaper},
	Greedy:       {func(_, _, estimate int64) int64 { return estimate }, cheaper},
}

func cheaper(old, offered int64) bool { return offered < old }

// searchPlainly is the one loop of the textbook: take an open cell, stop if it
// is the goal, and open its neighbours.
func (s *Searcher) searchPlainly(ctx context.Context, rank ranking, from, to grid.Cell, watch func(Step)) (Result, error) {
	s.begin(from, to, s.m.Wraps()) // aims the estimate
	p := plainSearch{Searcher: s, ranking: rank, latest: map[grid.Cell]int32{}, visited: map[grid.Cell]bool{}}
	p.reach(from, 0, -1)
	for p.waiting.Len() > 0 {
		if err := halt.Err(ctx); err != nil {
			return Result{}, err
		}
		current := heap.Pop(&p.waiting).(ranked).node
		here, firstChild := p.tree[current].cell(), len(p.tree)
		if p.latest[here] != current {
			continue
		}
		p.visited[here] = true
		if here != to {
			p.openNeighbours(current)
		}
		watch(s.stepOf(p.tree, current, firstChild))
		if here == to {
			s.path = p.pathTo(current)
			return Result{Found: true, Cost: s.pathCost(), Path: s.path, Expanded: len(p.visited)}, nil
		}
	}
	return Result{Expanded: len(p.visited)}, nil
}

type plainSearch struct {
	*Searcher
	ranking
	tree    []node
	latest  map[grid.Cell]int32 // each cell's newest node; older ones are skipped
	visited map[grid.Cell]bool
	waiting openList
}

func (p *plainSearch) openNeighbours(parent int32) {
	here, last := p.tree[parent], grid.Down
	if p.options.Diagonal {
		last = grid.DownRight
	}
	for d := grid.Right; d <= last; d++ {
		price := int64(straight)
		if d > grid.Down {
			price = diagonal
		}
		if to, ok := p.m.Step(here.cell(), d); ok && !p.visited[to] {
			p.reach(to, here.cost+price*int64(p.m.Weight(to)), parent)
		}
	}
}

func (p *plainSearch) reach(c grid.Cell, cost int64, parent int32) {
	if old, waits := p.latest[c]; waits && !p.reopens(p.tree[old].cost, cost) {
		return
	}
	age := int32(len(p.tree))
	p.latest[c] = age
	p.tree = append(p.tree, node{cost: cost, parent: parent, x: int16(c.X), y: int16(c.Y)})
	heap.Push(&p.waiting, ranked{p.key(int64(age), cost, p.estimate(c.X, c.Y)), age})
}

// pathTo reads the turning points back along the parents. On a wrapped map it
// keeps every cell, since a long leg could be taken for a step across the edge.
func (p *plainSearch) pathTo(last int32) (path []grid.Cell) {
	for i := last; i >= 0; i = p.tree[i].parent {
		c, n := p.tree[i].cell(), len(path)
		if n >= 2 && !p.wrap && headingOf(path[n-2], path[n-1]) == headingOf(path[n-1], c) {
			path = path[:n-1]
		}
		path = append(path, c)
	}
	slices.Reverse(path)
	return path
}

type ranked struct {
	key  int64
	node int32
}

// openList is a heap by key. Of equal keys the newest is first, as in the fast search.
type openList []ranked

func (l openList) Len() int      { return len(l) }
func (l openList) Swap(i, j int) { l[i], l[j] = l[j], l[i] }
func (l openList) Less(i, j int) bool {
	return cmp.Or(cmp.Compare(l[i].key, l[j].key), cmp.Compare(l[j].node, l[i].node)) < 0
}
func (l *openList) Push(x any) { *l = append(*l, x.(ranked)) }
func (l *openList) Pop() any {
	last := (*l)[len(*l)-1]
	*l = (*l)[:len(*l)-1]
	return last
}
