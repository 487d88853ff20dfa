//go:build unix

package proc

import (
	"io"
	"os/exec"
	"syscall"
)

// A doomedGroup is a process group that is killed when its pipe is closed, as it is however this process ends.
type doomedGroup struct {
	id   int
	pipe io.Closer
}

func newDoomedGroup() (doomedGroup, error) {
	leader := exec.Command("/bin/sh", "-c", "read nothing; kill -s KILL 0")
	leader.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	pipe, err := leader.StdinPipe()
	if err == nil {
		err = leader.Start()
	}
	if err != nil {
		return doomedGroup{}, err
	}
	return doomedGroup{leader.Process.Pid, pipe}, nil
}

func (g doomedGroup) enrol(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pgid: g.id}
}
