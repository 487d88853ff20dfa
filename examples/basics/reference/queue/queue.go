// Package queue is a model solution.
package queue

import "basics/tasks"

// Solution implements tasks.Queue as a ring: the items follow front, round the end of the array.
type Solution struct {
	ring        [5]string
	front, size int
}

// Put writes just behind the last item.
func (s *Solution) Put(item string) error {
	if s.size == len(s.ring) {
		return tasks.ErrFull
	}
	s.ring[(s.front+s.size)%len(s.ring)] = item
	s.size++
	return nil
}

// Take moves the front on.
func (s *Solution) Take() (string, error) {
	if s.size == 0 {
		return "", tasks.ErrEmpty
	}
	item := s.ring[s.front]
	s.front, s.size = (s.front+1)%len(s.ring), s.size-1
	return item, nil
}

// Clear forgets the items, which later ones overwrite.
func (s *Solution) Clear() { s.size = 0 }
