// Package tree is a sample submission, with a mistake in it.
package tree

import "basics/tasks"

type Solution struct{}

func (s Solution) Insert(root *tasks.Node, key int) *tasks.Node {
	switch {
	case root == nil:
		return &tasks.Node{Key: key}
	case key < root.Key:
		root.Left = s.Insert(root.Left, key)
	default:
		root.Right = s.Insert(root.Right, key)
	}
	return root
}

func (s Solution) Height(root *tasks.Node) int {
	if root == nil {
		return 0
	}
	return 1 + s.Height(root.Left)
}
