package intake

import (
	"regexp"
	"slices"
	"strings"

	"hanoikit/internal/instructor/stamp"
)

var (
	brightspaceName = regexp.MustCompile(`^(\d+)-\d+ - (.+)$`)
	brightspaceDash = regexp.MustCompile(` ?- `)
)

// readBrightspace reads <id>-<id> - [<student number> - ]<name> - <time>[ - <file>].
func readBrightspace(c child) (piece, bool) {
	match := brightspaceName.FindStringSubmatch(c.name)
	if match == nil {
		return piece{}, false
	}
	parts := brightspaceDash.Split(match[2], -1)
	at := 1 + slices.IndexFunc(parts[1:], stamp.Holds)
	if at == 0 {
		return piece{}, false
	}
	p := piece{Handin: Handin{ID: match[1], Kind: Private, Name: parts[at-1], Zoneless: true}, attempt: parts[at]}
	if at > 1 && !strings.Contains(parts[0], " ") {
		p.Aliases, p.AliasKind = parts[:1], Number
	}
	p.Submitted, _ = stamp.Read(p.attempt)
	p.entries = contents(c, strings.Join(parts[at+1:], " - "))
	return p, true
}
