// Package tasks holds one interface for each exercise. The comments on an interface's
// methods are the text of its tasks.
package tasks

import "errors"

// ErrTODO is what a stub panics with. A task that does so is "to do", not wrong.
var ErrTODO = errors.New("not written yet")

// The errors that a method can be asked to return.
var (
	ErrEmpty = errors.New("there is nothing in it")
	ErrFull  = errors.New("there is no room in it")
)

// Text is a pair of tasks on strings.
type Text interface {
	// Initials returns the first character of each word, in upper case. Words have
	// any amount of white space between them.
	//
	//	Initials("portable network graphics") = "PNG"
	Initials(phrase string) string

	// Rotate returns s with each of the letters a to z moved on by shift places, from z
	// round to a. Other characters stay. shift may be negative.
	//
	//	Rotate("zoo!", 1) = "app!"
	Rotate(s string, shift int8) string
}

// Stats is a little statistics, in floating point.
type Stats interface {
	// Mean returns the average of xs, or ErrEmpty if there are none.
	//
	//	Mean(1, 2) = 1.5
	Mean(xs ...float64) (float64, error)

	// Scale returns xs moved and stretched so that the least is 0 and the greatest 1.
	// If they are all equal, each is NaN.
	//
	//	Scale({2, 3, 6}) = {0, 0.25, 1}
	Scale(xs []float64) []float64
}

// Tally is counting and grouping with maps.
type Tally interface {
	// Count returns how often each character appears in s.
	//
	//	Count("aba") = {'a': 2, 'b': 1}
	Count(s string) map[rune]int

	// Commonest returns the keys with the greatest count, in any order.
	//
	//	Commonest({"a": 2, "b": 1, "c": 2}) = {"a", "c"}
	Commonest(counts map[string]uint) []string
}

// A Node is a binary search tree, or nil for an empty one. The keys to its left are less
// than its own, and those to its right greater.
type Node struct {
	Key         int
	Left, Right *Node
}

// Tree is a binary search tree.
type Tree interface {
	// Insert returns the tree with key added as a leaf, unless it is there already.
	// It may change the tree that it is given.
	//
	//	Insert(&{2,nil,nil}, 1) = &{2,&{1,nil,nil},nil}
	Insert(root *Node, key int) *Node

	// Height returns the number of nodes on the longest way down from the root.
	//
	//	Height(nil) = 0
	Height(root *Node) int
}

// Queue is a queue of at most five strings, kept in the fields of Solution. Its zero
// value is empty.
type Queue interface {
	// Put adds item at the back, or returns ErrFull.
	Put(item string) error

	// Take removes the item at the front and returns it, or returns ErrEmpty.
	Take() (string, error)

	// Clear removes every item.
	Clear()
}
