// A sample submission, invented for examples/class. Written by go generate.

package hanoi

import (
	"fmt"
	"slices"
	"strings"

	"hanoikit/puzzle"
)

type Solution struct{}

func (s Solution) MoveCount(n int) uint64 {
	if n == 0 {
		return 0
	}
	return s.MoveCount(n-1) + 1 + s.MoveCount(n-1)
}

func tower(n int, peg puzzle.Peg) (t puzzle.Towers) {
	for disk := n; disk > 0; disk-- {
		t[peg] = append(t[peg], disk)
	}
	return t
}

func (s Solution) Solve(n int, from, to puzzle.Peg) []puzzle.Move {
	return s.Path(tower(n, from), tower(n, to))
}

func (s Solution) Legal(t puzzle.Towers, m puzzle.Move) bool {
	return slices.Contains(moves(t), m)
}

func moves(t puzzle.Towers) (all []puzzle.Move) {
	for from, source := range t {
		for to, target := range t {
			if len(source) > 0 && (len(target) == 0 || target[len(target)-1] > source[len(source)-1]) {
				all = append(all, puzzle.Move{Disk: source[len(source)-1], From: puzzle.Peg(from), To: puzzle.Peg(to)})
			}
		}
	}
	return all
}

func apply(t puzzle.Towers, m puzzle.Move) puzzle.Towers {
	for peg := range t {
		t[peg] = slices.Clone(t[peg])
	}
	t[m.From] = t[m.From][:len(t[m.From])-1]
	t[m.To] = append(t[m.To], m.Disk)
	return t
}

func (s Solution) Neighbors(t puzzle.Towers) (next []puzzle.Towers) {
	for _, m := range moves(t) {
		next = append(next, apply(t, m))
	}
	return next
}

func (s Solution) States(n int) []puzzle.Towers {
	queue := []puzzle.Towers{tower(n, 0)}
	seen := map[string]bool{fmt.Sprint(queue[0]): true}
	for i := 0; i < len(queue); i++ {
		for _, next := range s.Neighbors(queue[i]) {
			if !seen[fmt.Sprint(next)] {
				seen[fmt.Sprint(next)] = true
				queue = append(queue, next)
			}
		}
	}
	return queue
}

func (s Solution) Path(from, to puzzle.Towers) []puzzle.Move {
	ways := map[string][]puzzle.Move{fmt.Sprint(from): nil}
	goal := fmt.Sprint(to)
	for queue := []puzzle.Towers{from}; ; queue = queue[1:] {
		here := fmt.Sprint(queue[0])
		if here == goal {
			return ways[here]
		}
		for _, m := range moves(queue[0]) {
			next := apply(queue[0], m)
			key := fmt.Sprint(next)
			if _, seen := ways[key]; !seen {
				ways[key] = append(slices.Clone(ways[here]), m)
				queue = append(queue, next)
			}
		}
	}
}

func (s Solution) Circuit(n int) []puzzle.Move {
	total, home := len(s.States(n)), fmt.Sprint(tower(n, 0))
	seen := map[string]bool{}
	var way []puzzle.Move
	var extend func(t puzzle.Towers) bool
	extend = func(t puzzle.Towers) bool {
		key := fmt.Sprint(t)
		if seen[key] {
			return key == home && len(way) == total
		}
		seen[key] = true
		for _, m := range moves(t) {
			if way = append(way, m); extend(apply(t, m)) {
				return true
			}
			way = way[:len(way)-1]
		}
		seen[key] = false
		return false
	}
	extend(tower(n, 0))
	return way
}

func (s Solution) Gather(t puzzle.Towers, to puzzle.Peg) []puzzle.Move {
	return s.Path(t, tower(len(t[0])+len(t[1])+len(t[2]), to))
}

func (s Solution) Trace(position string) ([]string, error) {
	position = strings.ReplaceAll(position, " ", "")
	for _, c := range position {
		if c != ':' && (c < 'a' || c > 'z') {
			return nil, puzzle.ErrCharacter
		}
	}
	if strings.Count(position, ":") != 4 || position[0] != ':' || position[len(position)-1] != ':' {
		return nil, puzzle.ErrFormat
	}
	letters := " "
	for c := 'z'; c >= 'a'; c-- {
		if count := strings.Count(position, string(c)); count > 1 {
			return nil, puzzle.ErrRepeated
		} else if count == 1 {
			letters += string(c)
		}
	}
	var t puzzle.Towers
	for peg, word := range strings.Split(position, ":")[1:4] {
		for i, c := range word {
			if i > 0 && word[i] < word[i-1] {
				return nil, puzzle.ErrOrder
			}
			t[peg] = append(t[peg], strings.IndexRune(letters, c))
		}
	}
	show := func() string {
		line := ":"
		for _, disks := range t {
			word := ""
			for _, disk := range disks {
				word += letters[disk : disk+1]
			}
			line += fmt.Sprintf("%-*s:", len(letters)-1, word)
		}
		return line
	}
	lines := []string{show()}
	for _, m := range s.Gather(t, 1) {
		t = apply(t, m)
		lines = append(lines, show())
	}
	return lines, nil
}
