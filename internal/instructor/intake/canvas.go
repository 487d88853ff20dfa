package intake

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	canvasAnonymous = regexp.MustCompile(`^(LATE_)?anon_([[:alnum:]]+)_(?:(\d+)_(.+)|((?:text|link)\.html))$`)
	canvasQuiz      = regexp.MustCompile(`^(.*?)(\d+)_question_\d+_(\d+)_(.+)$`)
	canvasText      = regexp.MustCompile(`^(.*?)_(LATE_)?(\d+)_((?:text|link)\.html)$`)
)

// A canvasName is one way to read <name>[_LATE]_<user>_<attachment>_<file>.
type canvasName struct {
	name, user, attachment, file string
	late                         bool
	quiz                         bool // whose names do not say who was late
}

// shape is the lengths of the two ids, which vary little within a class.
func (n canvasName) shape() [2]int { return [2]int{len(n.user), len(n.attachment)} }

// readable is a file under whose name feedback can be read.
var readable = regexp.MustCompile(`(?i)\.(zip|go|txt|md)$`)

// forFeedback returns the name under which Canvas takes feedback on a file, or "". It reads
// the first two parts that are numbers as the ids, so none may stand in the student's name.
func (n canvasName) forFeedback(whole string) string {
	if n.attachment == "" || !readable.MatchString(n.file) {
		return ""
	}
	if slices.ContainsFunc(strings.Split(n.name, "_"), isNumber) {
		return "x" + strings.ReplaceAll(n.name, "_", "") + whole[len(n.name):]
	}
	return whole
}

func isNumber(s string) bool { return s != "" && strings.Trim(s, "0123456789") == "" }

// canvasReadings returns every way to read a name. There are several if the
// student's name ends in a number or the file's begins with one.
func canvasReadings(name string) []canvasName {
	if match := canvasAnonymous.FindStringSubmatch(name); match != nil {
		return []canvasName{{user: match[2], attachment: match[3], file: match[4] + match[5], late: match[1] != ""}}
	}
	if match := canvasText.FindStringSubmatch(name); match != nil {
		return []canvasName{{name: match[1], user: match[3], file: match[4], late: match[2] != ""}}
	}
	if match := canvasQuiz.FindStringSubmatch(name); match != nil {
		return []canvasName{{name: strings.TrimSuffix(match[1], "_"), user: match[2], attachment: match[3], file: match[4], quiz: true}}
	}
	var readings []canvasName
	parts := strings.Split(name, "_")
	for i := 1; i+2 < len(parts); i++ {
		if !isNumber(parts[i]) || !isNumber(parts[i+1]) {
			continue
		}
		reading := canvasName{name: strings.Join(parts[:i], "_"), user: parts[i], attachment: parts[i+1], file: strings.Join(parts[i+2:], "_")}
		reading.name, reading.late = strings.CutSuffix(reading.name, "_LATE")
		if reading.late {
			return []canvasName{reading}
		}
		readings = append(readings, reading)
	}
	return readings
}

func readCanvas(top []child) ([]piece, []child, error) {
	usual := map[[2]int]int{}
	for _, c := range top {
		if readings := canvasReadings(c.name); len(readings) == 1 {
			usual[readings[0].shape()]++
		}
	}
	pieces, rest, err := each(func(c child) (piece, bool) {
		readings := canvasReadings(c.name)
		if len(readings) == 0 || c.isFolder {
			return piece{}, false
		}
		best := slices.MaxFunc(readings, func(a, b canvasName) int {
			return cmp.Or(usual[a.shape()]-usual[b.shape()], min(len(a.user), len(a.attachment))-min(len(b.user), len(b.attachment)))
		})
		entries := contents(c, best.file)
		entries[0].upload, _ = strconv.ParseInt(best.attachment, 10, 64)
		h := Handin{ID: best.user, Kind: User, Name: best.name}
		if !best.quiz {
			h.Late, h.Upload = &best.late, best.forFeedback(c.name)
		}
		return piece{Handin: h, entries: entries}, true
	})(top)
	if !areCanvas(pieces) {
		return nil, top, nil
	}
	return pieces, rest, err
}

// areCanvas tells a download from names that merely hold two numbers, as
// ada_2027_11_hw.zip and hw_2_1001_ada.zip do. Those give many people one id.
func areCanvas(pieces []piece) bool {
	shared, clashes := sharedIDs(pieces), 0
	users, archives := map[string]bool{}, map[string]bool{}
	for _, p := range pieces {
		users[p.ID] = true
		if shared[p.ID] {
			clashes++
		}
		if name := p.entries[0].path; archiveEnding.MatchString(name) {
			archives[original(withoutEnding(name))] = true
		}
	}
	return 2*clashes <= len(pieces) && (len(users) > 1 || len(archives) < 2 || archives[labArchive])
}
