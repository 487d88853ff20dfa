// Package hanoikit carries the kit's own source, so that an installed grade
// needs no checkout.
package hanoikit

import "embed"

//go:generate go run ./internal/generate/registry
//go:generate go run ./internal/generate

// Source holds the folders from which guests and starters are made.
//
//go:embed puzzle grader reference
var Source embed.FS
