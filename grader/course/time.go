package course

import (
	"fmt"
	"strings"
	"time"
)

func loadZone(name string) (*time.Location, error) {
	// "Local" would change with the machine, and "EST" has no summer time.
	zone, err := time.LoadLocation(name)
	if err != nil || name != "UTC" && !strings.Contains(name, "/") {
		return nil, fmt.Errorf("there is no time zone %q; write one such as America/New_York or UTC", name)
	}
	return zone, nil
}

// ParseTime reads a time whose date cannot be misread: year first, with dots, or
// with the month in words. It may end in an offset or a zone's name; otherwise zone
// applies, and if that is nil the time is refused.
func ParseTime(text string, zone *time.Location) (time.Time, error) {
	fields := strings.Fields(text)
	if last := len(fields) - 1; last > 0 && (fields[last] == "UTC" || strings.Contains(fields[last], "/")) {
		var err error
		if zone, err = loadZone(fields[last]); err != nil {
			return time.Time{}, err
		}
		fields = fields[:last]
	}
	written := strings.ToUpper(strings.Join(fields, " "))
	for _, date := range []string{"2006-1-2 ", "2006-1-2T", "2006/1/2 ", "2.1.2006 ", "2 January 2006 ", "2 Jan 2006 ", "2-Jan-2006 ",
		"January 2, 2006 ", "Jan 2, 2006 ", "Monday, 2 January 2006, ", "Monday, January 2, 2006, "} {
		for _, clock := range []string{"15:04", "15:04:05", "3:04 PM", "3:04:05 PM"} {
			for _, offset := range []string{"Z07:00", " Z07:00", " -0700"} {
				if t, err := time.ParseInLocation(date+clock+offset, written, time.UTC); err == nil {
					return t, nil
				}
			}
			if _, err := time.Parse(date+clock, written); err != nil {
				continue
			}
			if zone == nil {
				return time.Time{}, fmt.Errorf("the time %q has no zone; write it as %q", text, text+" America/New_York")
			}
			return time.ParseInLocation(date+clock, written, zone)
		}
	}
	return time.Time{}, fmt.Errorf(`%q is not a date and time; write it year first, as "2027-11-06 20:00"`, text)
}

// formatTime writes a time as ParseTime reads it, or "" if it is zero.
func formatTime(t time.Time) string {
	if t.IsZero() {
		return ""
	}
	if _, err := loadZone(t.Location().String()); err != nil {
		return t.Format(time.RFC3339)
	}
	return t.Format(time.DateTime) + " " + t.Location().String()
}
