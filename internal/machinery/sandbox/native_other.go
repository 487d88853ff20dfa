//go:build !(linux && (amd64 || arm64))

package sandbox

import "errors"

const nativeSupported = false

func runNative(string, int64) error { return errors.ErrUnsupported }
