package gradebook

import (
	"maps"
	"slices"
	"strings"

	"hanoikit/internal/instructor/intake"
)

// clonePrefixes returns the starts, ending in a dash, that most folders' names share.
// Clones are named <classroom>-<assignment>-<username>, and all three may hold dashes.
func clonePrefixes(claims []claim) []string {
	counts, folders := map[string]int{}, 0
	for _, c := range claims {
		if c.kind != intake.Unknown || !strings.Contains(c.id, "-") {
			continue
		}
		folders++
		for i, r := range c.id {
			if r == '-' {
				counts[c.id[:i+1]]++
			}
		}
	}
	// Alone, a name with one dash is more likely a person's than a clone's.
	maps.DeleteFunc(counts, func(prefix string, count int) bool {
		return 2*count <= folders || count == 1 && strings.Count(prefix, "-") < 2
	})
	return slices.Sorted(maps.Keys(counts))
}

// usernames returns what is left of a clone's name without each prefix.
func usernames(c claim, prefixes []string) identity {
	ids := identity{}
	for _, prefix := range prefixes {
		if username, ok := strings.CutPrefix(c.id, prefix); ok && c.kind == intake.Unknown {
			ids[column{title: prefix}] = []string{username}
		}
	}
	return ids
}
