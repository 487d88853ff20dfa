package course

import (
	"cmp"
	"errors"
	"fmt"
	"time"
)

// Late is a late policy.
type Late struct {
	Due           time.Time // in the course's zone
	PercentPerDay float64
	// Cutoff, unless it is zero, is the time after which work earns nothing.
	Cutoff time.Time
	Grace  time.Duration
	// AssumeOnTime is for hand-ins of which neither the LMS nor the instructor says anything.
	AssumeOnTime bool
}

func (l *Late) String() string {
	if l == nil {
		return "none"
	}
	return fmt.Sprint(l.Due.Format(time.RFC3339), " ", l.Due.Location(), " ", l.PercentPerDay, " ", l.Grace, " ", l.AssumeOnTime, formatTime(l.Cutoff))
}

// Days returns how many days or parts of days after due something came in. Days
// are the calendar's in the course's zone, so one may have 23 or 25 hours.
func (l *Late) Days(due, submitted time.Time) int {
	due, submitted = due.In(l.Due.Location()), submitted.Add(-l.Grace)
	days := max(int(submitted.Sub(due).Hours()/24)-1, 0)
	for submitted.After(due.AddDate(0, 0, days)) {
		days++
	}
	return days
}

type lateSettings struct {
	Due, Cutoff   dueText
	Zone          string
	PercentPerDay float64 `toml:"percent_per_day"`
	GraceMinutes  float64 `toml:"grace_minutes"`
	AssumeOnTime  bool    `toml:"assume_on_time"`
}

// dueText is a due time, whether it was written as a string or as a TOML date.
type dueText string

func (d *dueText) UnmarshalTOML(value any) error {
	switch value := value.(type) {
	case string:
		*d = dueText(value)
	case time.Time:
		layouts := map[string]string{"datetime-local": time.DateTime, "date-local": time.DateOnly, "time-local": time.TimeOnly}
		layout, local := layouts[value.Location().String()]
		if !local {
			layout = time.RFC3339
		}
		*d = dueText(value.Format(layout))
	default:
		return errors.New(`this must be a time, such as "2027-11-06 20:00 America/New_York"`)
	}
	return nil
}

func (r reader) setLate(s settings) error {
	if s.Late == nil {
		return nil
	}
	var zone *time.Location
	if s.Late.Zone != "" {
		var err error
		if zone, err = loadZone(s.Late.Zone); err != nil {
			return r.errorAt("zone", "%v", err)
		}
	}
	if s.Late.Due == "" {
		return r.errorAt("late", "a late policy needs due")
	}
	due, err := ParseTime(string(s.Late.Due), zone)
	if err != nil {
		return r.errorAt("due", "%v", err)
	}
	if zone != nil {
		due = due.In(zone)
	}
	if !within(s.Late.PercentPerDay, 0, 100) || !within(s.Late.GraceMinutes, 0, 24*60) {
		return r.errorAt("late", "percent_per_day must be from 0 to 100, and grace_minutes from 0 to 1440")
	}
	r.course.Late = &Late{Due: due, PercentPerDay: s.Late.PercentPerDay, AssumeOnTime: s.Late.AssumeOnTime,
		Grace: time.Duration(s.Late.GraceMinutes * float64(time.Minute))}
	if s.Late.Cutoff == "" {
		return nil
	}
	cutoff, err := ParseTime(string(s.Late.Cutoff), due.Location())
	if err != nil || cutoff.Before(due) {
		return r.errorAt("cutoff", "%v", cmp.Or(err, errors.New("the cutoff is before the due time")))
	}
	r.course.Late.Cutoff = cutoff.In(due.Location())
	return nil
}
