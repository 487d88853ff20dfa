//go:build unix && !linux && !darwin

package proc

func askKernel(int) (usage Usage, measured, possible bool) { return Usage{}, false, false }
