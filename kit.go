// Package hanoikit carries the kit's own source, so that an installed grade
// needs no checkout.
package hanoikit

import "embed"

//go:generate go run ./grader/instructor/registry
//go:generate go run ./internal/generate

// Source is the module, from which guests, starters and bundles are made.
//
//go:embed puzzle grader handouts reference internal cmd kit.go go.mod go.sum LICENSE
var Source embed.FS
