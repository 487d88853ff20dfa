package course

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/BurntSushi/toml"

	"hanoikit/grader/plain"
	"hanoikit/grader/source"
)

// settings is course.toml as it is written.
type settings struct {
	Title    string
	Salvage  *bool
	Why      *bool
	MendCost float64 `toml:"mend_cost"`
	Only     []string
	Question []questionSettings
	Off      []string
	Points   map[string]float64
	Written  map[string]float64
	Limits   struct {
		Small  *float64 `toml:"small_seconds"`
		Large  *float64 `toml:"large_seconds"`
		Memory *float64 `toml:"memory_mib"`
	}
	Late   *lateSettings
	Script []scriptSettings
}

var topKeys = []string{"title", "salvage", "why", "mend_cost", "off", "only"}

var knownKeys = slices.Concat(topKeys, []string{"points", "written", "limits", "late", "script",
	"limits.small_seconds", "limits.large_seconds", "limits.memory_mib",
	"late.due", "late.zone", "late.percent_per_day", "late.grace_minutes", "late.assume_on_time",
	"script.id", "script.file", "script.points", "script.rule", "script.hint", "script.hidden",
	"late.cutoff", "question", "question.id", "question.text", "question.points", "question.key", "question.rubric"})

// typography undoes what word processors do to quotes, dashes and spaces.
var typography = strings.NewReplacer("“", `"`, "”", `"`, "„", `"`, "‘", "'", "’", "'", "\u00a0", " ", "\u200b", "", "\x1a", "")

// A reader turns settings into a course, and knows where in the file things are.
type reader struct {
	name, text string
	folder     fs.FS
	course     *Course
}

func parse(c *Course, name string, data []byte, folder fs.FS) (*Course, error) {
	text, _ := plain.Decode(data)
	r := reader{name: name, text: plain.Lines(text), folder: folder, course: c}
	var s settings
	meta, err := toml.Decode(r.text, &s)
	if err != nil {
		s, r.text = settings{}, typography.Replace(r.text)
		meta, err = toml.Decode(r.text, &s)
	}
	var syntax toml.ParseError
	if errors.As(err, &syntax) {
		advice := ""
		if strings.Contains(syntax.Message, "'/'") {
			advice = fmt.Sprintf("; a check's id needs quotes, as in %q = 3", r.checkIDs()[0])
		}
		return nil, fmt.Errorf("%s:%d: %s%s", name, syntax.Position.Line, syntax.Message, advice)
	}
	for _, key := range meta.Keys() {
		last := key[len(key)-1]
		isQuestion := key[0] == "written" && slices.ContainsFunc(s.Question, func(q questionSettings) bool { return q.ID == last })
		if len(key) > 1 && slices.Contains(topKeys, last) && !isQuestion {
			return nil, r.errorAt(last, "%q belongs at the top of the file, before any [table]", last)
		}
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %s", name, strings.TrimPrefix(err.Error(), "toml: "))
	}
	isRubric := func(key toml.Key) bool { return len(key) > 2 && key[1] == "rubric" } // which reads itself
	if unknown := slices.DeleteFunc(meta.Undecoded(), isRubric); len(unknown) > 0 {
		return nil, r.unknownKey(unknown[0])
	}

	c.Title, c.Written = cmp.Or(strings.TrimSpace(plain.Line(s.Title)), c.Title), maps.Clone(s.Written)
	if c.Guides = map[string]Guide{}; c.Written == nil && len(s.Question) > 0 {
		c.Written = map[string]float64{}
	}
	c.Files = source.Files{FileName: []byte(r.text)}
	c.NoWhy = s.Why != nil && !*s.Why
	if s.Salvage != nil {
		c.Salvage = *s.Salvage
	}
	if c.MendCost, err = r.wholePoints("mend_cost", s.MendCost); err != nil {
		return nil, err
	}
	for _, step := range []func(settings) error{r.setLimits, r.setLate, r.addScripts, r.setPoints, r.addQuestions, r.choose, r.checkWritten} {
		if err := step(s); err != nil {
			return nil, err
		}
	}
	return c, nil
}

// errorAt returns an error at the first line that holds word outside a comment.
func (r reader) errorAt(word, format string, args ...any) error {
	pattern := regexp.MustCompile(`(?im)^(?:[^#\n]*[\s"'\[{,.])?` + regexp.QuoteMeta(word) + `(?:["'\]]|\s*[=.])`)
	where := r.name
	if at := pattern.FindStringIndex(r.text); at != nil {
		where += fmt.Sprint(":", strings.Count(r.text[:at[1]], "\n")+1)
	}
	return fmt.Errorf("%s: %s", where, fmt.Sprintf(format, args...))
}

func (r reader) unknown(what, word string, known []string) error {
	if len(known) == 0 {
		return r.errorAt(word, "there is no %s %q", what, word)
	}
	return r.errorAt(word, "there is no %s %q; the nearest is %q", what, word, plain.Nearest(word, known))
}

func (r reader) unknownKey(key toml.Key) error {
	last := key[len(key)-1]
	return r.errorAt(last, "there is no key %q; the nearest is %q", key.String(), plain.Nearest(key.String(), knownKeys))
}

func (r reader) setLimits(s settings) error {
	limits := &r.course.Limits
	for _, limit := range []struct {
		key         string
		value       *float64
		least, most float64
		set         func(float64)
	}{
		{"small_seconds", s.Limits.Small, 0.5, 600, func(n float64) { limits.Small = time.Duration(n * float64(time.Second)) }},
		{"large_seconds", s.Limits.Large, 0.2, 600, func(n float64) { limits.Large = time.Duration(n * float64(time.Second)) }},
		{"memory_mib", s.Limits.Memory, 64, 2048, func(n float64) { limits.Memory = int64(n) << 20 }},
	} {
		if limit.value == nil {
			continue
		}
		if !within(*limit.value, limit.least, limit.most) {
			return r.errorAt(limit.key, "%s must be from %v to %v", limit.key, limit.least, limit.most)
		}
		limit.set(*limit.value)
	}
	return nil
}

// within is false for NaN, which TOML can spell.
func within(n, least, most float64) bool { return n >= least && n <= most }
