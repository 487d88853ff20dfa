package course

import "hanoikit/grader/catalog"

// Default is [New] for the Hanoi course.
func Default() *Course { return New(catalog.Course()) }

// Load is [Course.Read] for the Hanoi course.
func Load(path string) (*Course, error) { return Default().Read(path) }

// LoadFrom is [Course.ReadFrom] for the Hanoi course.
func LoadFrom(dir string) (*Course, error) { return Default().ReadFrom(dir) }
