package gradebook

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hanoikit/internal/instructor/intake"
)

// A claim is what a hand-in, or a result, says of whose it is.
type claim struct {
	id   string
	kind intake.Kind // of id
	ids  identity
	name string
	// isPerson is set once it is known to be one student's, and no group's.
	isPerson bool
}

// A verdict is whose a claim is.
type verdict struct {
	rows  []int  // one, or the members of a group
	group bool   // whether it was matched by a group's name
	note  string // how, if not by an id
	doubt string // why a person must be asked
}

// A joining is the one rule of identity at work: the roster and the export both use it.
type joining struct {
	claims   []claim
	rows     []Person
	names    directory // of the rows
	verdicts []verdict
	taken    []bool // by row
	// proven are the columns of the rows that are known to hold the ids in a column of the claims.
	proven []link
}

// join says whose each claim is. It goes by a group's name, then by an id of the right
// kind whose name agrees, then by a name that only one student has. No row is given twice.
func join(claims []claim, rows []Person) []verdict {
	j := &joining{claims: claims, rows: rows, verdicts: make([]verdict, len(claims)), taken: make([]bool, len(rows)),
		names: directoryOf(rows, func(p Person) name { return nameOf(p.Name) })}
	j.byGroup()
	j.byID(func(c claim) identity { return c.ids })
	prefixes := clonePrefixes(claims)
	j.byID(func(c claim) identity { return usernames(c, prefixes) })
	j.byName()
	return j.verdicts
}

func (j *joining) isOpen(i int) bool { return j.verdicts[i].rows == nil && j.verdicts[i].doubt == "" }

func (j *joining) give(i int, rows ...int) {
	j.verdicts[i].rows = rows
	for _, row := range rows {
		j.taken[row] = true
	}
}

// byGroup matches what is named after a group. Moodle's number beside such a name is
// the group's, and may well be some participant's too.
func (j *joining) byGroup() {
	members, claimed := map[string][]int{}, map[string]int{}
	for row, p := range j.rows {
		if key := groupKey(p.team()); key != "" {
			members[key] = append(members[key], row)
		}
	}
	labels := make([]string, len(j.claims))
	for i, c := range j.claims {
		switch {
		case c.isPerson:
		case c.kind == intake.Participant || c.kind == intake.Group:
			labels[i] = groupKey(c.name)
		case c.kind == intake.Unknown && !isNumber(c.id):
			labels[i] = groupKey(c.id)
		}
		claimed[labels[i]]++
	}
	for i, c := range j.claims {
		rows := members[labels[i]]
		switch {
		case rows == nil:
		case claimed[labels[i]] > 1 || slices.ContainsFunc(rows, func(row int) bool { return j.rows[row].team() != j.rows[rows[0]].team() }):
			j.verdicts[i].doubt = fmt.Sprintf("Several groups or hand-ins are called %q: give them different names.", j.rows[rows[0]].team())
		case c.kind != intake.Unknown || !slices.ContainsFunc(j.rows, func(p Person) bool { return slices.Contains(p.IDs, c.id) }):
			j.give(i, rows...)
			j.verdicts[i].group = true
		}
	}
	if !slices.ContainsFunc(j.verdicts, func(v verdict) bool { return v.group }) {
		return
	}
	for i, c := range j.claims { // in a group assignment, every number is a group's
		if c.kind == intake.Participant && !c.isPerson && j.isOpen(i) {
			j.verdicts[i].doubt = fmt.Sprintf("Nobody in the sheet is in the group %q: name the work after its group, or download the worksheet again.", cmp.Or(c.name, c.id))
		}
	}
}

// groupKey is a group's name as it survives in a file's.
// A cell that says there is no group has none.
func groupKey(group string) string {
	if key := strings.Join(nameOf(group), ""); !slices.Contains([]string{"0", "na", "no", "none", "null", "nogroup", "noteam", "tbd", "solo", "alone", "individual"}, key) {
		return key
	}
	return ""
}

func (j *joining) byID(idsOf func(claim) identity) {
	ours, theirs := make(list, len(j.claims)), make(list, len(j.rows))
	for i, c := range j.claims {
		if j.isOpen(i) {
			ours[i] = idsOf(c)
		}
	}
	for row, p := range j.rows {
		if !j.taken[row] {
			theirs[row] = titled(p.byTitle)
		}
	}
	pairs, through := match(ours, theirs)
	tallies := j.tally(pairs, through)
	for _, c := range ours.columns() {
		for _, other := range suitable(c, theirs.columns()) {
			if l := (link{c, other}); l.isOfOneKind() || 2*tallies[l].agreeing > len(ours.owners(c, loosely)) {
				j.proven = append(j.proven, l)
			}
		}
	}
	for i, row := range pairs {
		c, l := j.claims[i], through[i]
		isSure := l.isOfOneKind() || l.ours == l.theirs || c.name == "" || !isNumber(c.id) ||
			slices.Contains(j.proven, l) && tallies[l].vouching > 0 && tallies[l].disagreeing == 0
		switch {
		case row < 0:
		case !j.agree(c, row):
			j.verdicts[i].doubt = fmt.Sprintf("It came in as %s with the id %s, but in the sheet that id is %s's: correct the sheet's id or name, "+
				"or for a group's work, give it a column \"group\".", c.name, c.id, j.rows[row].Name)
		case j.hasNamesake(row) && !isSure:
			j.verdicts[i].doubt = fmt.Sprintf("Several students are called %s, and the sheet's ids may not be the download's: use the LMS's own sheet.", j.rows[row].Name)
		case c.name == "" && l.ours.kind != intake.Unknown && isNumber(c.id) && !slices.Contains(j.proven, l):
			j.verdicts[i].doubt = "It has a number and no name, and the sheet's ids do not seem to be the download's: use the LMS's own sheet."
		default:
			j.give(i, row)
		}
	}
}

// A tally is how the names bear out a link. A name vouches for it only if nobody else has that name.
type tally struct{ agreeing, vouching, disagreeing int }

func (j *joining) tally(pairs []int, through []link) map[link]tally {
	tallies := map[link]tally{}
	for i, row := range pairs {
		t := tallies[through[i]]
		switch {
		case row < 0:
		case !j.agree(j.claims[i], row):
			t.disagreeing++
		case j.hasNamesake(row):
			t.agreeing++
		default:
			t.agreeing, t.vouching = t.agreeing+1, t.vouching+1
		}
		tallies[through[i]] = t
	}
	return tallies
}

func (j *joining) hasNamesake(row int) bool { return len(j.names.called(j.names.names[row])) > 1 }

// agree reports whether the name beside an id is that of the row which has the id.
func (j *joining) agree(c claim, row int) bool {
	n := nameOf(c.name)
	if n.is(j.names.names[row]) || c.kind == intake.User && groupKey(c.name) != "" && groupKey(c.name) == groupKey(j.rows[row].group) {
		return true
	}
	return n.agrees(j.names.names[row]) && (j.names.names[row] == nil || len(j.names.called(n)) == 0)
}

// byName matches by a name that exactly one claim and one row have, unless their ids are known to differ.
func (j *joining) byName() {
	claimants := directoryOf(j.claims, func(c claim) name {
		if c.name == "" && c.kind == intake.Unknown {
			return nameOf(c.id) // a folder may be named after its student
		}
		return nameOf(c.name)
	})
	for i, n := range claimants.names {
		rows := j.names.called(n)
		if !j.isOpen(i) || len(rows) != 1 || j.taken[rows[0]] || len(claimants.called(n)) != 1 {
			continue
		}
		p, c := j.rows[rows[0]], j.claims[i]
		theirs := titled(p.byTitle)
		differ := func(l link) bool { return c.ids[l.ours] != nil && theirs[l.theirs] != nil && c.name != "" }
		if slices.ContainsFunc(j.proven, differ) {
			j.verdicts[i].doubt = fmt.Sprintf("It came in as %s with the id %s, but in the sheet %s has another: correct the sheet's id, or add the student.", c.name, c.id, p.Name)
			continue
		}
		j.give(i, rows[0])
		j.verdicts[i].note = fmt.Sprintf("Matched to %s (%s) by name, since no id is shared.", p.Name, strings.Join(p.IDs[:min(len(p.IDs), 1)], ""))
	}
}
