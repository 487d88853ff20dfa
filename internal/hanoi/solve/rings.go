package solve

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"

	"hanoikit/grader/picture"
	"hanoikit/puzzle"
)

func (o Options) rings(text string) (*Problem, error) {
	if err := spelt(text, o.To, "01"); err != nil {
		return nil, err
	}
	state, goal := []byte(text), []byte(widened(cmp.Or(o.To, "0"), len(text)))
	length := new(big.Int).Sub(ringsDistance(state), ringsDistance(goal))
	return &Problem{
		Size: len(text), Length: length.Abs(length),
		State:   func() string { return string(state) },
		Picture: func() picture.Picture { return picture.OfRings(puzzle.Rings(state), 0, "") },
		run:     func(moved step) { walkRings(state, goal, moved) },
		words: func(ring int, _ puzzle.Peg) string {
			if state[ring-1] == '1' {
				return fmt.Sprintf("Put ring %d on.", ring)
			}
			return fmt.Sprintf("Take ring %d off.", ring)
		},
	}, nil
}

// ringsDistance returns a state's place along the rings' one path.
func ringsDistance(state []byte) *big.Int {
	distance, digit := new(big.Int), uint(0)
	for i, ring := range slices.Backward(state) {
		digit ^= uint(ring - '0')
		distance.SetBit(distance, i, digit)
	}
	return distance
}

// walkRings walks the path. Between two places, the ring that moves is that of the
// higher place's lowest binary one.
func walkRings(state, goal []byte, moved step) {
	at, end := ringsDistance(state), ringsDistance(goal)
	for direction := big.NewInt(int64(end.Cmp(at))); at.Cmp(end) != 0; {
		ring := int(at.TrailingZeroBits())
		at.Add(at, direction)
		if direction.Sign() > 0 {
			ring = int(at.TrailingZeroBits())
		}
		state[ring] ^= '0' ^ '1'
		if !moved(ring+1, 0) {
			return
		}
	}
}
