// Package course carries the course's own source, so that an installed grade needs no checkout.
package course

import "embed"

//go:generate go run hanoikit/grader/instructor/registry
//go:generate go run ./cmd/grade generate

// Source is the module, from which starters and bundles are made.
//
//go:embed tasks grader handouts reference cmd kit.go go.mod
var Source embed.FS
