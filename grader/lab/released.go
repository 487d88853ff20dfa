package lab

import (
	"context"
	"math"
	"os"
	"path/filepath"

	"golang.org/x/term"

	"hanoikit/grader/build"
	"hanoikit/grader/catalog"
	"hanoikit/grader/play"
)

// Open is [OpenCourse] for the Hanoi course.
func Open() (*Lab, error) { return OpenCourse(catalog.Course()) }

// Play writes the page on which the puzzles are played, by the kit's rules or by
// the student's own, and returns what to tell them.
func (l *Lab) Play(ctx context.Context, mine, open bool) (string, error) {
	game := play.New()
	if mine {
		err := l.withBuild(ctx, func(built *build.Build) { game.UseOwn(ctx, built.Program, l.Course.Limits) })
		if err != nil {
			return "", err
		}
	}
	most := math.MaxInt
	if term.IsTerminal(int(os.Stdout.Fd())) {
		most = 40 // there may be thousands
	}
	shown, err := game.Show(filepath.Join(l.Root, "play.html"), open)
	return game.Account(most) + shown, err
}
