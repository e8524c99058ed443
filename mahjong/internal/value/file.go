package value

import (
	_ "embed" // the learned weights
	"encoding/binary"
	"errors"
	"sync"
)

// Encode returns the weights as signed varints, in the order of [Parameters.Vectors].
func Encode(weights *Parameters[int16]) []byte {
	var data []byte
	for _, v := range weights.Vectors() {
		for _, w := range v {
			data = binary.AppendVarint(data, int64(w))
		}
	}
	return data
}

// Decode reads what [Encode] wrote.
func Decode(data []byte) (*Parameters[int16], error) {
	weights := new(Parameters[int16])
	for _, v := range weights.Vectors() {
		for i := range v {
			w, size := binary.Varint(data)
			if size <= 0 {
				return nil, errors.New("the weights are too few for this network")
			}
			v[i], data = int16(w), data[size:]
		}
	}
	if len(data) > 0 {
		return nil, errors.New("the weights are too many for this network")
	}
	return weights, nil
}

//go:embed weights.bin
var learnedWeights []byte

var learned struct {
	once    sync.Once
	network *Network
}

// Learned returns the network that mahjong/internal/train/network made.
func Learned() *Network {
	learned.once.Do(func() {
		weights, err := Decode(learnedWeights)
		if err != nil {
			panic("mahjong: " + err.Error())
		}
		learned.network = New(weights)
	})
	return learned.network
}
