// Lab is the student's command.
package main

import (
	"basics/grader/catalog"

	"hanoikit/grader/lab"
)

func main() { lab.Main(catalog.Course()) }
