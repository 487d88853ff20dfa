package intake

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"
)

const gradescopeIndex = "submission_metadata.yml"

type gradescopeSubmission struct {
	Submitters []gradescopeSubmitter `yaml:":submitters"`
	Created    string                `yaml:":created_at"`
}

type gradescopeSubmitter struct {
	Name  string `yaml:":name"`
	SID   string `yaml:":sid"`
	Email string `yaml:":email"`
}

func readGradescope(top []child) (pieces []piece, rest []child, err error) {
	at := slices.IndexFunc(top, func(c child) bool { return c.name == gradescopeIndex && !c.isFolder && c.entries[0].skipped == "" })
	if at < 0 {
		return nil, nil, nil
	}
	var index map[string]gradescopeSubmission
	data, err := top[at].entries[0].read(maxMetadata)
	if err == nil {
		err = yaml.Unmarshal(data, &index)
	}
	if err != nil {
		return nil, nil, fmt.Errorf("%s cannot be read (%w): export the submissions again", gradescopeIndex, err)
	}
	folders := map[string][]entry{}
	for _, c := range top {
		if _, listed := index[c.name]; listed {
			folders[c.name] = c.entries
		} else if c.name != gradescopeIndex {
			rest = append(rest, c)
		}
	}
	for folder, submission := range index {
		// A time that cannot be read stays unknown.
		submitted, _ := time.Parse("2006-01-02 15:04:05.999999999 Z07:00", submission.Created)
		if len(submission.Submitters) == 0 {
			submission.Submitters = []gradescopeSubmitter{{}}
		}
		for _, who := range submission.Submitters {
			h := Handin{ID: cmp.Or(strings.TrimSpace(who.SID), who.Email, folder), Name: who.Name, Submitted: submitted}
			if h.Kind = Private; who.Email != "" {
				h.Aliases, h.AliasKind, h.Kind = []string{who.Email}, Email, Email
			}
			if strings.TrimSpace(who.SID) != "" {
				h.Kind = Number
			}
			if len(submission.Submitters) > 1 {
				h.Group = folder
			}
			pieces = append(pieces, piece{Handin: h, entries: folders[folder]})
		}
	}
	return pieces, rest, nil
}
