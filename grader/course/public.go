package course

import (
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"hanoikit/grader"
	"hanoikit/grader/source"
)

// PublicHeading starts every course.toml that is written for students.
const PublicHeading = "# Written by grade init. Changing it changes no mark.\n"

// published is course.toml as students get it. It is written from what is known to be
// public, so that no key, hidden check or comment can come along.
type published struct {
	Title    string             `toml:"title"`
	Salvage  bool               `toml:"salvage"`
	Why      bool               `toml:"why"`
	MendCost int                `toml:"mend_cost,omitzero"`
	Off      []string           `toml:"off,omitempty"`
	Points   map[string]int     `toml:"points,omitempty"`
	Written  map[string]float64 `toml:"written,omitempty"`
	Limits   map[string]float64 `toml:"limits"`
	Late     *publishedLate     `toml:"late,omitempty"`
	Script   []scriptSettings   `toml:"script,omitempty"`
	Question []publishedText    `toml:"question,omitempty"`
}

type publishedText struct {
	ID   string `toml:"id"`
	Text string `toml:"text"`
}

type publishedLate struct {
	Due           string  `toml:"due"`
	Cutoff        string  `toml:"cutoff,omitempty"`
	PercentPerDay float64 `toml:"percent_per_day"`
	GraceMinutes  float64 `toml:"grace_minutes,omitzero"`
}

// Public returns the course as students may see it: without its keys and hidden checks,
// and with Files that hold none of them.
func (c *Course) Public() (*Course, error) {
	public := *c
	public.Whole.Exercises, public.Exercises, public.Guides = withoutHidden(c.Whole.Exercises), withoutHidden(c.Exercises), nil
	for _, exercise := range public.Exercises {
		if len(exercise.Checks) == 0 {
			public.Extra = append(slices.Clip(public.Extra), exercise.Questions...)
		}
	}
	public.Exercises = slices.DeleteFunc(public.Exercises, func(exercise grader.Exercise) bool { return len(exercise.Checks) == 0 })
	if c.Files == nil {
		return &public, nil
	}
	public.Files = source.Files{}
	file := published{Title: c.Title, Salvage: c.Salvage, Why: !c.NoWhy, MendCost: c.MendCost, Off: public.switchedOff(), Points: map[string]int{}, Written: c.Written,
		Limits: map[string]float64{"small_seconds": c.Limits.Small.Seconds(), "large_seconds": c.Limits.Large.Seconds(), "memory_mib": float64(c.Limits.Memory >> 20)}}
	if l := c.Late; l != nil {
		file.Late = &publishedLate{Due: formatTime(l.Due), Cutoff: formatTime(l.Cutoff), PercentPerDay: l.PercentPerDay, GraceMinutes: l.Grace.Minutes()}
	}
	defaults := map[string]int{}
	for _, check := range grader.Checks(c.Whole.Exercises) {
		defaults[check.ID] = check.Points
	}
	for _, check := range grader.Checks(public.Exercises) {
		if own, ok := check.Trial.(ownScript); ok {
			points := float64(check.Points)
			file.Script = append(file.Script, scriptSettings{ID: check.ID, File: own.file, Rule: check.Rule, Hint: check.Hint, Points: &points})
			public.Files[own.file] = c.Files[own.file]
		} else if check.Points != defaults[check.ID] {
			file.Points[check.ID] = check.Points
		}
	}
	original := New(c.Whole).Questions()
	for _, q := range public.Questions() {
		if !slices.Contains(original, q) || slices.Contains(public.Extra, q) {
			file.Question = append(file.Question, publishedText(q))
		}
	}
	text, err := toml.Marshal(file)
	public.Files[FileName] = append([]byte(PublicHeading), text...)
	return &public, err
}

// switchedOff names all of the whole course that is not on, as briefly as it can.
func (c *Course) switchedOff() []string {
	on, off := map[string]bool{}, map[string]bool{}
	for _, check := range grader.Checks(c.Exercises) {
		on[check.ID], on[path.Dir(check.ID)], on[check.Exercise()] = true, true, true
	}
	for _, check := range grader.Checks(c.Whole.Exercises) {
		names := []string{check.Exercise(), path.Dir(check.ID), check.ID}
		if at := slices.IndexFunc(names, func(name string) bool { return !on[name] }); at >= 0 {
			off[names[at]] = true
		}
	}
	for _, exercise := range c.Whole.Exercises {
		for _, q := range exercise.Questions {
			if on[exercise.Name] && !slices.Contains(questionIDs(c.Questions()), q.ID) {
				off[q.ID] = true
			}
		}
	}
	return slices.SortedFunc(maps.Keys(off), strings.Compare)
}

func withoutHidden(exercises []grader.Exercise) []grader.Exercise {
	exercises = slices.Clone(exercises)
	for i := range exercises {
		exercises[i].Checks = slices.DeleteFunc(slices.Clone(exercises[i].Checks), func(check grader.Check) bool { return check.Hidden })
	}
	return exercises
}
