package answers

import (
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
)

// inHTML is a link that Markdown leaves alone: one in HTML, or one with a space in it.
var inHTML = regexp.MustCompile(`(?i)<(?:img|a)\b[^>]*\b(?:src|href)=["']([^"']+)|!\[[^\]]*\]\(([^()"<>]+ [^()"<>]+)\)`)

// Links returns the names of the files that a text links or shows, without their folders.
func Links(text string) (names []string) {
	add := func(destination string) {
		destination = strings.ReplaceAll(destination, `\`, "/")
		if address, err := url.Parse(destination); err == nil {
			if address.Host != "" || address.Opaque != "" {
				return
			}
			destination = address.Path
		}
		if name := path.Base(destination); path.Ext(name) != "" && name != "." && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	_ = ast.Walk(parse(text), func(node ast.Node, _ bool) (ast.WalkStatus, error) { // which never fails
		switch node := node.(type) {
		case *ast.Image:
			add(string(node.Destination))
		case *ast.Link:
			add(string(node.Destination))
		}
		return ast.WalkContinue, nil
	})
	for _, match := range inHTML.FindAllStringSubmatch(text, -1) {
		add(match[1] + match[2])
	}
	return names
}
