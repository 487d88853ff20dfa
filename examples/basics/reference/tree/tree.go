// Package tree is a model solution.
package tree

import "basics/tasks"

// Solution implements tasks.Tree.
type Solution struct{}

// Insert goes down to the one empty place where the key could be.
func (s Solution) Insert(root *tasks.Node, key int) *tasks.Node {
	switch {
	case root == nil:
		return &tasks.Node{Key: key}
	case key < root.Key:
		root.Left = s.Insert(root.Left, key)
	case key > root.Key:
		root.Right = s.Insert(root.Right, key)
	}
	return root
}

// Height is one more than that of the taller side.
func (s Solution) Height(root *tasks.Node) int {
	if root == nil {
		return 0
	}
	return 1 + max(s.Height(root.Left), s.Height(root.Right))
}
