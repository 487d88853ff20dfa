package gradebook

import (
	"maps"
	"slices"

	"hanoikit/internal/instructor/intake"
)

// Columns that a sheet's shape shows to be an LMS's own. Each repeats a column with a vaguer title.
const (
	canvasID    = "canvas id"
	participant = "participant"
)

// idTitles are the columns that identify a student, the best first.
var idTitles = []string{"id", "student id", "identifier", "identifiant", "identificador", "kennung", "sid", "student number", "id number",
	"user id", "sis user id", "org defined id", "username", "sis login id", "login id", "login", "github", "github username", "email", "email address"}

// kinds says what a column holds. One that is not here, such as "id", may hold any kind.
var kinds = map[string]intake.Kind{
	canvasID: intake.User, participant: intake.Participant,
	"sid": intake.Number, "student number": intake.Number, "id number": intake.Number, "sis user id": intake.Number, "org defined id": intake.Number,
	"username": intake.Login, "sis login id": intake.Login, "login id": intake.Login, "login": intake.Login, "github": intake.Login, "github username": intake.Login,
	"email": intake.Email, "email address": intake.Email,
}

// A column is where an id was found: under a title in a sheet, or with no title in a hand-in's name.
type column struct {
	title string
	kind  intake.Kind
}

// An identity is one person's ids.
type identity map[column][]string

// titled returns the identity of someone with one id in each of some columns of a sheet.
func titled(byTitle map[string]string) identity {
	ids := identity{}
	for title, id := range byTitle {
		if kinds[title] != intake.Unknown || id != byTitle[canvasID] && id != byTitle[participant] {
			ids[column{title, kinds[title]}] = []string{id}
		}
	}
	return ids
}

// suitable returns the columns in which an id may be looked for: those of its kind,
// or if there are none, those that do not say what they hold.
func suitable(ours column, theirs []column) []column {
	if ours.kind == intake.Unknown {
		return theirs
	}
	ofKind := func(kind intake.Kind) []column {
		return slices.DeleteFunc(slices.Clone(theirs), func(c column) bool { return c.kind != kind })
	}
	if same := ofKind(ours.kind); len(same) > 0 {
		return same
	}
	return ofKind(intake.Unknown)
}

func (ids identity) with(c column, more ...string) identity {
	ids = maps.Clone(ids)
	if len(more) > 0 {
		ids[c] = append(slices.Clip(ids[c]), more...)
	}
	return ids
}
