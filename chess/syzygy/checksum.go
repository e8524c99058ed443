package syzygy

import (
	"encoding/binary"
	"hash/crc32"
	"math/bits"
)

// A file ends with the 128-bit CityHash (version 1.0.3, by Geoff Pike and Jyrki
// Alakuijala) of the 256-bit CityHashCrc of each 16 MiB before it.
const checkedBytes = 16 << 20

// CityHash's constants.
const (
	city0       = 0xc3a5c85c97cb3127
	city1       = 0xb492b66fbe98f273
	city3       = 0xc949d7c7509e6557
	cityPair    = 0x9ddfea08eb382d69
	stripeBytes = 40
	roundBytes  = 6 * stripeBytes
)

// checksumHolds passes a file that is too large to be read through.
func checksumHolds(data []byte) bool {
	body, stored := data[:len(data)-checksumBytes], data[len(data)-checksumBytes:]
	return len(body) > checkedBytes || checksum(body) == [2]uint64{word(stored, 0), word(stored, 1)}
}

func word(data []byte, i int) uint64 { return binary.LittleEndian.Uint64(data[8*i:]) }
func rotate(x uint64, by int) uint64 { return bits.RotateLeft64(x, -by) }
func spread(x uint64) uint64         { return x ^ x>>47 }

func mix(a, b uint64) uint64 { return spread((b^spread((a^b)*cityPair))*cityPair) * cityPair }

// checksum is the shorter hash, for its one case of 32 bytes, of the longer.
func checksum(body []byte) [2]uint64 {
	digest := hashBody(body)
	low := spread((digest[0]^city3)*city1) * city1
	tail := digest[1]*city1 + (mix(digest[2], rotate(digest[3]+16, 16)) ^ digest[3])
	first, second := mix(low, tail), mix(spread(low+digest[2]), digest[1])
	return [2]uint64{first ^ second, mix(second, first)}
}

// bodyHash runs five lanes over stripes of five words, with a CRC of each lane's history.
type bodyHash struct {
	lanes   [5]uint64
	carry   uint64
	crcs    [5]uint32
	history [5][]byte // not yet in the CRCs, which are quicker in bulk
}

func (h *bodyHash) stripe(data []byte, multiplier uint64, turn int) {
	old := h.lanes
	for i, from := range [5]uint64{old[1], old[2], old[3], old[4], h.carry} {
		h.lanes[i] = rotate(from, [5]int{41, 27, 41, 33, 25}[i]^turn)*multiplier + word(data, i)
		h.history[i] = binary.LittleEndian.AppendUint64(h.history[i], h.lanes[i])
	}
	h.carry = old[0]
	if len(h.history[0]) >= 4096 {
		h.flush()
	}
}

func (h *bodyHash) flush() {
	for i := range h.crcs {
		h.crcs[i] = ^crc32.Update(^h.crcs[i], crc32.MakeTable(crc32.Castagnoli), h.history[i])
		h.history[i] = h.history[i][:0]
	}
}

func hashBody(data []byte) [4]uint64 {
	var seed uint32
	if len(data) < roundBytes {
		seed = ^uint32(len(data))
		data = append(make([]byte, 0, roundBytes), data...)[:roundBytes]
	}
	size := uint64(len(data))
	start := [2]uint64{mix(word(data, 12)+city0, size), word(data, 15)*city0 + size}
	h := bodyHash{
		lanes: [5]uint64{word(data, 7) + city0, word(data, 12) + city0, start[0], start[1], word(data, 23) + uint64(seed)},
		carry: start[0] + start[1],
		crcs:  [5]uint32{seed},
	}
	at := 0
	for ; at < len(data)/roundBytes*roundBytes; at += 2 * stripeBytes {
		h.stripe(data[at:], 1, 1)
		h.stripe(data[at+stripeBytes:], city0, 0)
	}
	for ; at < len(data); at += stripeBytes {
		h.stripe(data[min(at, len(data)-stripeBytes):], city0, 0)
	}
	h.flush()
	return h.finish(start)
}

func (h *bodyHash) finish(start [2]uint64) (digest [4]uint64) {
	early, late := uint64(h.crcs[1])<<32+uint64(h.crcs[2]), uint64(h.crcs[3])<<32+uint64(h.crcs[4])
	l0 := mix(h.lanes[0], late)
	l1 := h.lanes[1] + early
	l2 := mix(h.lanes[2], uint64(h.crcs[0])) + uint64(h.crcs[3])
	l3 := mix(h.lanes[3], h.lanes[4]+start[0])
	late += h.lanes[4]
	outer := mix(l0, l3) + late
	inner := mix(late, uint64(h.crcs[3])+mix(early, h.carry)) + l2

	digest[0] = outer + mix(l1, l2) + l0 + inner + early
	running := spread((l0+inner)*city0)*city0 + l1
	digest[1] = start[1] + running + digest[0]
	running = spread(running*city0)*city0 + l2
	digest[2] = running + digest[1]
	digest[3] = spread((running+outer)*city0)*city0 + digest[2]
	return digest
}
