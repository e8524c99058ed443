package engine

import (
	_ "embed" // for the network
	"io"
	"strings"
	"sync"

	"github.com/petak/petak/internal/lib/nnue"
)

//go:embed network.bin
var builtInFile string

// builtIn is decoded on first use, so programs that never search pay nothing.
var builtIn = sync.OnceValue(func() *nnue.Network {
	network, err := nnue.Read(strings.NewReader(builtInFile))
	if err != nil {
		panic("engine: the embedded network does not fit the code: " + err.Error())
	}
	return network
})

// Network is an evaluation to use in place of the built-in one. Any number of
// Searchers may share it.
type Network struct{ weights *nnue.Network }

// ReadNetwork reads a file that the trainer in this project's tools folder wrote.
func ReadNetwork(r io.Reader) (*Network, error) {
	weights, err := nnue.Read(r)
	if err != nil {
		return nil, err
	}
	return &Network{weights}, nil
}

// weights returns the network that the options ask for, or nil for none.
func (o *Options) weights() *nnue.Network {
	switch {
	case o.Without&NeuralNetwork != 0:
		return nil
	case o.Network != nil && o.Network.weights != nil:
		return o.Network.weights
	}
	return builtIn()
}
