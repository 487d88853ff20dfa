package proc

import (
	"context"
	"os"
	"time"
)

// Watch measures a process every Tick, and hands each measurement to allow. It returns
// nil when exited is closed, or else the first error of allow's or of ctx's. The
// process is then the caller's to end.
func Watch(ctx context.Context, process *os.Process, exited <-chan struct{}, allow func(usage Usage, measured bool) error) error {
	ticker := time.NewTicker(Tick)
	defer ticker.Stop()
	gauge := Gauge{Process: process}
	for {
		select {
		case <-exited:
			return nil
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-ticker.C:
			if err := allow(gauge.Read()); err != nil {
				return err
			}
		}
	}
}
