package intake

import (
	"fmt"
	"regexp"
	"time"
)

var brightspaceName = regexp.MustCompile(`^(\d+)-\d+ - (.+?) - ([A-Z][a-z]{2})[a-z]*\.? (\d+, \d{4}) (\d\d?)[:_]?(\d\d)[\s\x{202f}]?([AP]M)(?: - (.+))?$`)

func readBrightspace(c child) (piece, bool) {
	match := brightspaceName.FindStringSubmatch(c.name)
	if match == nil {
		return piece{}, false
	}
	submitted, err := time.Parse("Jan 2, 2006 3:04 PM", fmt.Sprintf("%s %s %s:%s %s", match[3], match[4], match[5], match[6], match[7]))
	return piece{Handin{ID: match[1], Name: match[2], Submitted: submitted, Zoneless: true}, contents(c, match[8])}, err == nil
}
