package endgame

import "github.com/petak/petak/chess"

// ForEngine makes a Prober fit the Tables of package engine's Options, so that
// neither package has to import the other.
type ForEngine struct{ Prober }

// ProbeWDL is [Prober.WDL], with false for any error.
func (e ForEngine) ProbeWDL(p *chess.Position) (wdl int, ok bool) {
	found, err := e.WDL(p)
	return int(found), err == nil
}

// ProbeDTZ is the DTZ of [Prober.Distance], with false for any error.
func (e ForEngine) ProbeDTZ(p *chess.Position) (plies int, ok bool) {
	found, err := e.Distance(p)
	return found.DTZ, err == nil
}
