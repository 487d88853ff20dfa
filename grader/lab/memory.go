package lab

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"go/ast"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"hanoikit/grader"
	"hanoikit/grader/internal/choose"
	"hanoikit/grader/internal/code"
	"hanoikit/grader/result"
	"hanoikit/grader/source"
)

// memoryFile holds the last result of each check. It only saves time, so one that cannot be read or written is done without.
const memoryFile = ".results"

// A memory says which results still hold.
type memory struct {
	lab     *Lab
	program *grader.Program
	outline *source.Outline
	index   *code.Index
	records map[string]record // by check
	now     map[string]basis  // by method
}

// A basis is all that a method's results depend on.
type basis struct {
	Digest string
	// Places are where its declarations stood. They may move without changing.
	Places []place
}

type place struct {
	File        string
	First, Last int
}

type record struct {
	basis
	Outcome result.Check
}

// ownDigest identifies this program, and so the checks.
var ownDigest = sync.OnceValue(func() string {
	self, _ := os.Executable()
	program, err := os.ReadFile(self)
	if err != nil {
		return ""
	}
	return fmt.Sprintf("%x", sha256.Sum256(program))
})

func (l *Lab) openMemory(program *grader.Program) *memory {
	m := &memory{lab: l, program: program, outline: source.Parse(program.Sources), now: map[string]basis{}}
	m.index = code.Read(m.outline)
	data, _ := os.ReadFile(filepath.Join(l.Root, memoryFile))
	if json.Unmarshal(data, &m.records) != nil || m.records == nil || ownDigest() == "" {
		m.records = map[string]record{}
	}
	return m
}

// needs returns the declarations that some checks of one exercise reach.
func (l *Lab) needs(index *code.Index, checks []grader.Check) []ast.Node {
	var called []string
	for _, check := range checks {
		called = append(called, choose.Called(l.Course.Exercises, check)...)
	}
	return index.Needs(checks[0].Exercise(), called, func(name string) bool {
		_, err := choose.Methods(l.Course.Whole.Exercises, name)
		return err == nil
	})
}

// recall returns the results that still hold of all one method's checks.
func (m *memory) recall(checks []grader.Check) (outcomes []result.Check) {
	var now basis
	hash := sha256.New()
	_, _ = fmt.Fprintln(hash, ownDigest(), m.lab.Course.Fingerprint(), m.program.Unbuilt[checks[0].Method()].Kind)
	// In the order of the text, which is that of start-up.
	for _, decl := range slices.SortedFunc(slices.Values(m.lab.needs(m.index, checks)), func(a, b ast.Node) int { return int(a.Pos() - b.Pos()) }) {
		first, last := m.outline.Position(decl.Pos()), m.outline.Position(decl.End())
		_, _ = fmt.Fprintf(hash, "%q %q %q\n", first.Filename, m.outline.Files[first.Filename].GoVersion, m.program.Sources[first.Filename][first.Offset:last.Offset])
		now.Places = append(now.Places, place{first.Filename, first.Line, last.Line})
	}
	now.Digest = fmt.Sprintf("%x", hash.Sum(nil))
	m.now[checks[0].Method()] = now
	for _, check := range checks {
		if r := m.records[check.ID]; r.Digest == now.Digest && len(r.Places) == len(now.Places) {
			outcomes = append(outcomes, r.moved(now.Places))
		}
	}
	return outcomes
}

var namedLine = regexp.MustCompile(`[^\s/]+\.go:\d+`)

// moved returns the outcome with the lines that its code is at now.
func (r record) moved(to []place) result.Check {
	lineNow := func(file string, line int) int {
		at := slices.IndexFunc(r.Places, func(p place) bool { return path.Base(p.File) == path.Base(file) && p.First <= line && line <= p.Last })
		if at < 0 {
			return line
		}
		return line + to[at].First - r.Places[at].First
	}
	outcome := r.Outcome
	outcome.Line = lineNow(outcome.File, outcome.Line)
	for _, text := range []*string{&outcome.Message, &outcome.Hint} {
		*text = namedLine.ReplaceAllStringFunc(*text, func(named string) string {
			file, number, _ := strings.Cut(named, ".go:")
			line, _ := strconv.Atoi(number) // the pattern has seen to that
			return fmt.Sprintf("%s.go:%d", file, lineNow(file+".go", line))
		})
	}
	return outcome
}

// keep stores the outcomes that came of running the code.
func (m *memory) keep(outcomes []result.Check) {
	for _, outcome := range outcomes {
		if kind := grader.Kind(outcome.Kind); outcome.Status != result.Error && kind != grader.Unbuilt && kind != grader.StartUp {
			m.records[outcome.ID] = record{m.now[outcome.Method], outcome}
		}
	}
	if data, err := json.Marshal(m.records); err == nil && m.lab.Work == m.lab.Root {
		_ = os.WriteFile(filepath.Join(m.lab.Root, memoryFile), data, 0o644)
	}
}
