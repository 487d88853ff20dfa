// Package author holds the tests that build and run what grade publishes: a starter,
// the bundles and a new course. They compile a great deal, so they stand apart from
// cmd/grade's: go test allows each package ten minutes, even with an empty cache.
package author
