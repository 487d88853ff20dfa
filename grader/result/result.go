// Package result is the one model of a grading run, which every report renders.
// Its JSON form is results.json; docs/reference.md describes the fields.
package result

import (
	"strings"
	"time"

	"hanoikit/grader/picture"
)

// Format is the version of the JSON form.
const Format = 1

// A Run is the results of grading one or more submissions.
type Run struct {
	Format int    `json:"format"`
	Seed   int64  `json:"seed"`
	Title  string `json:"title,omitempty"`
	// Provisional is set when the public inputs were used, not a seed's.
	Provisional bool `json:"provisional,omitempty"`
	// Sandbox is the one that ran, or several with commas between.
	Sandbox string `json:"sandbox,omitempty"`
	// Course identifies all in the kit and course.toml that can change a mark,
	// and Class the ids of all shards together.
	Course string `json:"course,omitempty"`
	Class  string `json:"class,omitempty"`
	Shard  string `json:"shard,omitempty"` // as "0/3"
	// Inputs identifies the instructor's own files as they were for this run.
	Inputs Inputs `json:"inputs,omitzero"`
	// Written is the points on offer for each written question that counts.
	Written map[string]float64 `json:"written_max,omitempty"`
	// Questions are the written questions that were asked, with what markers see of them.
	Questions   []Question   `json:"questions,omitempty"`
	Submissions []Submission `json:"submissions"`
}

// A Question is a written question, with its model answer.
type Question struct {
	ID     string       `json:"id"`
	Text   string       `json:"text"`
	Key    string       `json:"key,omitempty"`
	Rubric []RubricItem `json:"rubric,omitempty"`
}

// A RubricItem is something to give points for, or to take them for.
type RubricItem struct {
	Text   string  `json:"text"`
	Points float64 `json:"points"`
}

// Inputs holds a digest of each file that was given.
type Inputs struct {
	Course      string `json:"course,omitempty"`
	Adjustments string `json:"adjustments,omitempty"`
}

// A Standing says whether a submission has a score, and if not, why.
type Standing string

// The standings of a submission.
const (
	Graded    Standing = "graded"
	Missing   Standing = "missing"
	Attention Standing = "attention" // unreadable or ambiguous
	Broken    Standing = "error"     // our fault
)

// A Submission is one student's result.
type Submission struct {
	ID     string   `json:"id"`
	Name   string   `json:"name,omitempty"`
	Status Standing `json:"status"`
	Score  *int     `json:"score"` // nil unless graded
	Max    int      `json:"max"`
	Notes  []string `json:"notes"`

	// Kind is the sort of id that ID is, as "participant", if the LMS's download showed that.
	Kind string `json:"id_kind,omitempty"`
	// Aliases are the student's other ids, and Roster all that it has, by column.
	Aliases []string          `json:"aliases,omitempty"`
	Roster  map[string]string `json:"roster,omitempty"`
	// Group names a hand-in that several students share.
	Group string `json:"group,omitempty"`
	// Commit is the one that a clone had checked out.
	Commit string `json:"commit,omitempty"`
	// Upload is the name under which Canvas takes feedback on this hand-in.
	Upload string `json:"upload,omitempty"`
	// Review lists what a person should see to.
	Review  []string          `json:"review,omitempty"`
	Answers map[string]string `json:"answers,omitempty"` // to the written questions
	// AnswerHashes identify each answer, with the files that may be part of it.
	AnswerHashes map[string]string `json:"answer_hashes,omitempty"`
	// Feedback is the student's page, and Attachments their drawings and documents,
	// by paths from the results' folder.
	Feedback    string   `json:"feedback,omitempty"`
	Attachments []string `json:"attachments,omitempty"`
	Repairs
	// MendCost is the points taken for each mended exercise. Score is already less by them.
	MendCost map[string]int `json:"mend_cost,omitempty"`
	Provenance
	*Mark
	Checks []Check `json:"checks"`
}

// Repairs name the exercises that do not compile or start as written.
type Repairs struct {
	Flawed []string `json:"flawed,omitempty"`
	// Mended are those of them in which a slip was put right, or passed over.
	Mended []string `json:"mended,omitempty"`
}

// Provenance says what was graded, and by what.
type Provenance struct {
	Hash    string `json:"hash,omitempty"` // SHA-256 of the files graded
	Version string `json:"checks_version,omitempty"`
	Seed    *int64 `json:"seed,omitempty"`
	Go      string `json:"go,omitempty"`
	Sandbox string `json:"sandbox,omitempty"`
}

// A Mark is how a score becomes a final mark. A nil number is not known yet,
// which is never the same as 0.
type Mark struct {
	Override        *float64           `json:"override,omitempty"` // replaces the score
	Reason          string             `json:"reason,omitempty"`
	Comment         string             `json:"comment,omitempty"` // for the student
	Remark          string             `json:"remark,omitempty"`  // for the instructor alone
	Written         map[string]float64 `json:"written,omitempty"`
	WrittenComments map[string]string  `json:"written_comments,omitempty"`
	Adjust          *float64           `json:"adjust,omitempty"`
	Raw             *float64           `json:"raw"` // the score or override, plus the written marks and Adjust
	Submitted       *time.Time         `json:"submitted,omitempty"`
	DaysLate        *int               `json:"days_late"`
	Penalty         *float64           `json:"penalty"`
	Final           *float64           `json:"final"`
	OutOf           float64            `json:"out_of"`
	// RuledOn holds, by a digest of each override, time or mark that a person gave, the hash
	// of what had been handed in when they did.
	RuledOn map[string]string `json:"ruled_on,omitempty"`
}

// A Status is the outcome of one check.
type Status string

// The outcomes of a check.
const (
	Pass  Status = "pass"
	Fail  Status = "fail"
	Todo  Status = "todo"
	Error Status = "error" // our fault
)

// A Check is the result of one check. Its texts hold no control characters but
// new lines and tabs.
type Check struct {
	ID     string `json:"id"`
	Method string `json:"method"`
	Status Status `json:"status"`
	Score  int    `json:"score"`
	Max    int    `json:"max"`
	// Message says what went wrong, and ends with the Picture drawn as text.
	Message string `json:"message"`
	Hint    string `json:"hint"`

	Hidden  bool             `json:"hidden,omitempty"` // whether no starter has the check
	Rule    string           `json:"rule,omitempty"`   // what the check asks for
	Kind    string           `json:"kind,omitempty"`   // of failure, as "illegal" or "panic"
	Input   string           `json:"input,omitempty"`  // the failing call
	Answer  string           `json:"answer,omitempty"` // what it returned, abridged
	Prints  string           `json:"prints,omitempty"` // what it printed, abridged
	File    string           `json:"file,omitempty"`
	Line    int              `json:"line,omitempty"`
	Picture *picture.Picture `json:"picture,omitempty"`
	Again   string           `json:"again,omitempty"` // a command that repeats the check
	Calls   string           `json:"calls,omitempty"` // a method that this one calls, and that fails too
}

// Exercise returns the name of the check's exercise.
func (c Check) Exercise() string {
	exercise, _, _ := strings.Cut(c.Method, ".")
	return exercise
}

// Task returns the bare name of the check's method.
func (c Check) Task() string {
	_, task, _ := strings.Cut(c.Method, ".")
	return task
}

// Words returns the message without its drawing.
func (c Check) Words() string {
	if c.Picture == nil {
		return c.Message
	}
	return c.Message[:max(len(c.Message)-len("\n\n"+c.Picture.Text()), 0)]
}

// Tally returns the points earned and on offer.
func Tally(checks []Check) (score, most int) {
	for _, check := range checks {
		score += check.Score
		most += check.Max
	}
	return score, most
}

// Of returns the result of a submission whose checks have run. If any ended in
// a fault of ours it has no score, since that fault must not become a zero.
func Of(id string, checks []Check, notes []string) Submission {
	score, most := Tally(checks)
	s := Submission{ID: id, Status: Graded, Score: &score, Max: most, Notes: append([]string{}, notes...), Checks: checks}
	for _, check := range checks {
		if check.Status == Error {
			s.Status, s.Score = Broken, nil
			s.Notes = append(s.Notes, check.ID+" could not be judged: "+check.Message)
			break
		}
	}
	return s
}

// Progress returns the status, except that it is "pending" for a graded
// submission whose final mark waits on a person.
func (s Submission) Progress() string {
	if s.Status == Graded && s.Mark != nil && s.Final == nil {
		return "pending"
	}
	return string(s.Status)
}

// Earned returns the points of one exercise, less the cost of any mending.
func (s Submission) Earned(exercise string) (points int) {
	for _, check := range s.Checks {
		if check.Exercise() == exercise {
			points += check.Score
		}
	}
	return points - s.MendCost[exercise]
}

// Perfect reports whether the submission has every point.
func (s Submission) Perfect() bool { return s.Score != nil && *s.Score == s.Max }
