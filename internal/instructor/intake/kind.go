package intake

// A Kind says what sort of id an id is. One number may mean two people in two kinds.
type Kind string

// The kinds of id.
const (
	Unknown     Kind = ""            // the name of a folder or a file
	User        Kind = "user"        // Canvas's own number for a student
	Participant Kind = "participant" // Moodle's number for a student in one assignment
	Group       Kind = "group"
	Number      Kind = "number" // the university's
	Login       Kind = "login"
	Email       Kind = "email"
	Private     Kind = "private" // one that the LMS puts in no sheet
)
