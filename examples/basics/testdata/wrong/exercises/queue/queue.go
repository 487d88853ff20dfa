// Package queue is a sample submission, with a mistake in it.
package queue

import "basics/tasks"

type Solution struct {
	ring        [5]string
	front, size int
}

func (s *Solution) Put(item string) error {
	if s.size == len(s.ring) {
		return tasks.ErrFull
	}
	s.ring[s.front+s.size] = item
	s.size++
	return nil
}

func (s *Solution) Take() (string, error) {
	if s.size == 0 {
		return "", tasks.ErrEmpty
	}
	item := s.ring[s.front]
	s.front, s.size = (s.front+1)%len(s.ring), s.size-1
	return item, nil
}

func (s *Solution) Clear() { s.size = 0 }
