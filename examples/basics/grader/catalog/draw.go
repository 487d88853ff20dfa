package catalog

import (
	"cmp"
	"fmt"

	"basics/tasks"
	"hanoikit/grader/picture"
)

// draw pictures a tree on its side, with the root at the left.
func draw(root *tasks.Node) picture.Picture {
	return picture.OfText(cmp.Or(branches(root, "  "), "  (empty)"), "the tree, on its side")
}

func branches(node *tasks.Node, indent string) string {
	if node == nil {
		return ""
	}
	return branches(node.Right, indent+"   ") + fmt.Sprintln(indent, node.Key) + branches(node.Left, indent+"   ")
}
