package chase

import (
	"bytes"
	"cmp"
	"compress/zlib"
	"encoding/base64"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/petak/petak/grid"
)

const (
	// statePrefix names the format of a conversation's state, which is kept for
	// good: a stepState as JSON, compressed by zlib, in base64 for URLs.
	statePrefix = "petak1."
	maxState    = 256 << 20 // bytes, unpacked
)

// stepState is all that a conversation remembers.
type stepState struct {
	Flipped []grid.Cell      `json:"flipped"` // walls that the file has as floor, and floor that it has as walls
	Edited  bool             `json:"edited"`
	Facing  []grid.Direction `json:"facing"`
	Team    []byte           `json:"team"`
}

func (s *Stepper) save() string {
	team, _ := s.team.MarshalBinary() // it never fails, and nor does writing to memory
	flipped := slices.SortedFunc(maps.Keys(s.flipped), func(a, b grid.Cell) int { return cmp.Or(a.Y-b.Y, a.X-b.X) })
	var packed bytes.Buffer
	if s.packer == nil {
		s.packer = zlib.NewWriter(nil)
	}
	s.packer.Reset(&packed)
	_ = json.NewEncoder(s.packer).Encode(stepState{flipped, s.edited, s.facing, team})
	_ = s.packer.Close()
	return statePrefix + base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

func parseState(text string) (*stepState, error) {
	damaged := errors.New(`the "state" is damaged, or is not one that step gave`)
	encoded, ours := strings.CutPrefix(strings.TrimSpace(text), statePrefix)
	packed, err := base64.RawURLEncoding.Strict().DecodeString(encoded)
	if !ours || err != nil {
		return nil, damaged
	}
	rest := bytes.NewReader(packed)
	unpacker, err := zlib.NewReader(rest)
	if err != nil {
		return nil, damaged
	}
	var state stepState
	plain, err := io.ReadAll(io.LimitReader(unpacker, maxState))
	if err != nil || rest.Len() > 0 || json.Unmarshal(plain, &state) != nil {
		return nil, damaged
	}
	return &state, nil
}
