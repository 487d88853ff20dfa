package course

import (
	"cmp"
	"io/fs"
	"maps"
	"math"
	"path"
	"slices"
	"strings"

	"hanoikit/grader"
	"hanoikit/grader/plain"
	"hanoikit/grader/script"
)

const maxPoints = 1000

type scriptSettings struct {
	ID     string   `toml:"id"`
	File   string   `toml:"file"`
	Rule   string   `toml:"rule"`
	Hint   string   `toml:"hint"`
	Points *float64 `toml:"points"`
	Hidden bool     `toml:"hidden,omitempty"`
}

// An ownScript is one that the instructor added.
type ownScript struct {
	script.Script
	file string
}

// OwnScripts returns the checks that course.toml added.
func (c *Course) OwnScripts() []grader.Check {
	return slices.DeleteFunc(grader.Checks(c.Exercises), func(check grader.Check) bool {
		_, own := check.Trial.(ownScript)
		return !own
	})
}

func (r reader) checkIDs() (ids []string) {
	for _, check := range grader.Checks(r.course.Exercises) {
		ids = append(ids, check.ID)
	}
	return ids
}

func (r reader) wholePoints(id string, points float64) (int, error) {
	if !within(points, 0, maxPoints) || points != math.Trunc(points) {
		return 0, r.errorAt(id, "the points of %s must be a whole number from 0 to %d", id, maxPoints)
	}
	return int(points), nil
}

func (r reader) addScripts(s settings) error {
	for _, own := range s.Script {
		file := path.Clean(strings.ReplaceAll(own.File, `\`, "/"))
		if own.ID == "" || own.File == "" || !fs.ValidPath(file) || path.Ext(file) != ".txtar" && path.Ext(file) != ".txt" {
			return r.errorAt(cmp.Or(own.ID, "script"), "a [[script]] needs an id, and a .txtar file in or below the folder of %s", FileName)
		}
		data, err := fs.ReadFile(r.folder, file)
		if err != nil {
			return r.errorAt(own.ID, "the script of %s cannot be read: %v", own.ID, err)
		}
		text, _ := plain.Decode(data)
		text = plain.Lines(text)
		r.course.Files[file] = []byte(text)
		check := grader.Check{ID: own.ID, Points: 1, Trial: ownScript{script.Script(text), file}, Hidden: own.Hidden,
			Rule: cmp.Or(plain.Line(own.Rule), "The scenario in "+file+" holds."), Hint: cmp.Or(plain.Line(own.Hint), "Follow "+file+" by hand.")}
		if own.Hidden { // a student cannot follow its file
			check.Rule, check.Hint = cmp.Or(plain.Line(own.Rule), "A scenario of your instructor's holds."), plain.Line(own.Hint)
		}
		if slices.ContainsFunc(s.Script, func(other scriptSettings) bool { return other.File == own.File && other.Hidden != own.Hidden }) {
			return r.errorAt(own.ID, "%s is the file of a hidden script and of a public one: give each its own", file)
		}
		if own.Points != nil {
			if check.Points, err = r.wholePoints(own.ID, *own.Points); err != nil {
				return err
			}
		}
		if err := r.insert(check); err != nil {
			return err
		}
	}
	return nil
}

// insert puts a check after the others of its method.
func (r reader) insert(check grader.Check) error {
	if slices.Contains(r.checkIDs(), check.ID) || !grader.IsID(check.ID) {
		return r.errorAt(check.ID, "a script needs an id of its own, of the form exercise/Method/name, not %q", check.ID)
	}
	var methods []string
	for i := range r.course.Exercises {
		exercise := &r.course.Exercises[i]
		for at, other := range slices.Backward(exercise.Checks) {
			methods = append(methods, path.Dir(other.ID))
			if other.Method() == check.Method() {
				exercise.Checks = slices.Insert(slices.Clone(exercise.Checks), at+1, check)
				return nil
			}
		}
	}
	for i := range r.course.Exercises { // a method may have no check of its own so far
		exercise := &r.course.Exercises[i]
		if _, has := exercise.Interface.MethodByName(check.Task()); has && exercise.Name == check.Exercise() {
			exercise.Checks = append(slices.Clip(exercise.Checks), check)
			return nil
		}
	}
	return r.errorAt(check.ID, "there is no method %q; the nearest is %q", path.Dir(check.ID), plain.Nearest(path.Dir(check.ID), methods))
}

func (r reader) setPoints(s settings) error {
	for _, id := range slices.Sorted(maps.Keys(s.Points)) {
		if !slices.Contains(r.checkIDs(), id) {
			return r.unknown("check", id, r.checkIDs())
		}
		points, err := r.wholePoints(id, s.Points[id])
		if err != nil {
			return err
		}
		for i := range r.course.Exercises {
			exercise := &r.course.Exercises[i]
			if at := slices.IndexFunc(exercise.Checks, func(check grader.Check) bool { return check.ID == id }); at >= 0 {
				exercise.Checks = slices.Clone(exercise.Checks)
				exercise.Checks[at].Points = points
			}
		}
	}
	return nil
}

func (r reader) checkWritten(settings) error {
	known := questionIDs(r.course.Questions())
	for _, id := range slices.Sorted(maps.Keys(r.course.Written)) {
		if !slices.Contains(known, id) {
			return r.unknown("written question", id, known)
		}
		if !within(r.course.Written[id], 0, maxPoints) {
			return r.errorAt(id, "the points of %s must be from 0 to %d", id, maxPoints)
		}
	}
	return nil
}
