//go:build !(linux && (amd64 || arm64))

package native

// Supported reports whether this system can have the sandbox.
const Supported = false
