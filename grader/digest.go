package grader

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"strings"
)

// An Oracle returns the right answer to a call, or its length if it is a list.
// It must be safe for concurrent use.
type Oracle func(method string, args []byte) uint64

// Digest returns the line of an exercise's Digests that records one answer: a
// digest of the call, then one of the call with its count.
func Digest(method string, args []byte, count uint64) string {
	return callDigest(method, args) + " " + digest(fmt.Sprintf("%s %x %d", method, args, count))
}

func callDigest(method string, args []byte) string { return digest(fmt.Sprintf("%s %x", method, args)) }

func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:8])
}

const notRecorded = "no answer is recorded for this input; run go generate ./... in the course"

// recordedKey is the key that ships: it knows the public inputs only.
func recordedKey(digests, method string, args []byte) Key {
	return func(count uint64) bool {
		if strings.Contains(digests, Digest(method, args, count)) {
			return true
		}
		if !strings.Contains(digests, callDigest(method, args)) {
			panic(notRecorded)
		}
		return false
	}
}
