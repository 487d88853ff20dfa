package build

import (
	"context"
	"errors"
	"fmt"
	"os"
	"reflect"
	"time"

	"hanoikit/grader/host"
	"hanoikit/grader/internal/salvage"
	"hanoikit/grader/source"
	"hanoikit/grader/wire"
)

const canary = `package main

import ("os"; "runtime"; "time"; "hanoikit/grader/guest"; "hanoikit/grader/wire")

func opens(args *wire.Decoder, buf []byte) []byte {
	done := time.After(time.Millisecond)
	runtime.GC()
	<-done
	_, err := os.Open(args.Text())
	return wire.AppendBool(buf, err == nil)
}

func main() { guest.Main(guest.Methods{"opens": func() guest.Method { return opens }}) }
`

// ProveConfined runs a guest of our own, and reports an error unless it works and
// cannot open a file. So a sandbox that breaks Go is never blamed on a student.
func (b *Builder) ProveConfined(ctx context.Context) error {
	d, err := b.newDraft(nil, nil)
	if err != nil {
		return err
	}
	if problems, err := d.workspace.compile(ctx, "main", source.Files{mainFile: []byte(canary)}); err != nil || len(problems) > 0 {
		return errors.Join(errors.New("a trial program does not compile: "+salvage.Quote(problems)), err)
	}
	launcher, problems, err := d.link(ctx, "canary")
	if launcher == nil {
		return errors.Join(errors.New("a trial program cannot be linked: "+salvage.Quote(problems)), err)
	}
	limits := host.Limits{CPU: 5 * time.Second, Asleep: 5 * time.Second, Memory: 256 << 20}
	guest, err := launcher.Start(ctx, host.Careful, limits)
	if err != nil {
		return fmt.Errorf("a trial program does not start (is %s mounted noexec?): %w", os.TempDir(), err)
	}
	defer guest.Stop()
	guest.Begin("opens", limits)
	opened := true
	err = guest.Ask([][]byte{wire.AppendString(nil, d.workspace.archive("main"))}, func(answer []byte) bool {
		return wire.Decode(answer, reflect.ValueOf(&opened).Elem()) == nil
	})
	if err == nil && opened {
		return errors.New("a trial program could open a file")
	}
	return err
}
