package wire

import (
	"errors"
	"slices"
	"sync"
)

const maxErrorText = 200

// A sentinel is an error that keeps its identity between processes, by its name.
type sentinel struct {
	name string
	err  error
}

var (
	sentinelsMu sync.RWMutex
	sentinels   []sentinel
)

// Register names errors, so that errors.Is knows them after a trip. Both ends must
// register the same. The drivers do so for the errors of a course.
func Register(named map[string]error) {
	sentinelsMu.Lock()
	defer sentinelsMu.Unlock()
	for name, err := range named {
		if !slices.ContainsFunc(sentinels, func(s sentinel) bool { return s.name == name && errors.Is(s.err, err) }) {
			sentinels = append(sentinels, sentinel{name, err})
		}
	}
}

// namesOf returns the sorted names of the registered errors that pick accepts.
func namesOf(pick func(sentinel) bool) (names []string) {
	sentinelsMu.RLock()
	defer sentinelsMu.RUnlock()
	for _, s := range sentinels {
		if pick(s) {
			names = append(names, s.name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// IsRegistered reports whether there is an error of a name.
func IsRegistered(name string) bool {
	return namesOf(func(s sentinel) bool { return s.name == name }) != nil
}

// Names returns the sorted names of the registered errors that err matches.
func Names(err error) []string {
	return namesOf(func(s sentinel) bool { return errors.Is(err, s.err) })
}

// An Error is what is left of an error after its trip from the guest.
type Error struct {
	Text string
	// Names are those of the registered errors that it matched, sorted.
	Names []string
}

func (e Error) Error() string { return e.Text }

// Is makes errors.Is say of e what it said of the original.
func (e Error) Is(target error) bool {
	return namesOf(func(s sentinel) bool { return slices.Contains(e.Names, s.name) && errors.Is(s.err, target) }) != nil
}

// AppendError adds an error, or nil, to buf. It is read back as an Error.
func AppendError(buf []byte, err error) []byte {
	buf = AppendBool(buf, err != nil)
	if err == nil {
		return buf
	}
	text, names := err.Error(), Names(err)
	buf = AppendUint(AppendString(buf, text[:min(len(text), maxErrorText)]), uint64(len(names)))
	for _, name := range names {
		buf = AppendString(buf, name)
	}
	return buf
}
