// Package tree is your work on a binary search tree.
//
// Each method starts as a stub. Replace its panic with your answer, from the top
// down, and see how you are doing with:
//
//	go test ./exercises/tree
//
// You may add files and helpers, and import the standard library and your other
// exercises. The handouts are in the folder handouts.
package tree

import "basics/tasks"

// Solution holds your answers. You may give it fields; its zero value is used.
type Solution struct{}

// Insert returns the tree with key added as a leaf, unless it is there already.
// It may change the tree that it is given.
//
//	Insert(&{2,nil,nil}, 1) = &{2,&{1,nil,nil},nil}
func (s Solution) Insert(root *tasks.Node, key int) *tasks.Node {
	panic(tasks.ErrTODO)
}

// Height returns the number of nodes on the longest way down from the root.
//
//	Height(nil) = 0
func (s Solution) Height(root *tasks.Node) int {
	panic(tasks.ErrTODO)
}
