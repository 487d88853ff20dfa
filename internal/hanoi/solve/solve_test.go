package solve

import (
	"errors"
	"io"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hanoikit/grader/judge"
	"hanoikit/grader/rules"
	"hanoikit/grader/search"
	"hanoikit/internal/testkit"
	"hanoikit/puzzle"
	"hanoikit/reference/hanoi"
)

var plainly = Options{Rule: "abstract"}

func states(t *testing.T, o Options, text string) []string {
	p, err := o.Read(text)
	require.NoError(t, err)
	var out strings.Builder
	require.NoError(t, p.WriteStates(&out))
	lines := strings.Split(strings.TrimSuffix(out.String(), "\n"), "\n")
	require.Equal(t, p.Length.String(), strconv.Itoa(len(lines)-1), "the count of %s", text)
	return lines
}

func TestAgainstTheProgramsOf1984(t *testing.T) {
	for _, section := range testkit.Sections(t, "../../../reference/hanoi/testdata/traces.txt") {
		assert.Equal(t, section.Lines, states(t, plainly, section.Title))
	}
	instruction := regexp.MustCompile(`Move disk (\d+) from tower (\w) to tower (\w)\.`)
	for i, section := range testkit.Sections(t, "../../../reference/hanoi/testdata/transfers.txt") {
		p, err := plainly.Tower(i + 1)
		require.NoError(t, err)
		var out strings.Builder
		require.NoError(t, p.WriteWords(&out))
		assert.Equal(t, strings.Join(section.Lines, "\n")+"\n", instruction.ReplaceAllString(out.String(), "$1 $2 $3"))
	}
}

func TestNamesInBrackets(t *testing.T) {
	o := Options{Rule: "abstract", Order: "[zoë][unused]a", To: "C"}
	assert.Equal(t, []string{":[zoë]a:      :      :", ":[zoë] :a     :      :", ":      :a     :[zoë] :", ":      :      :[zoë]a:"}, states(t, o, ":[zoë] a:::"))
}

// assertShortest holds a way against the distances that search finds.
func assertShortest[S ~string](t *testing.T, way []S, next func(S) []S, distances search.Distances[S]) {
	require.Zero(t, distances.FirstDetour(way), way)
	require.Zero(t, distances.From(way[len(way)-1]), way)
	for i := 1; i < len(way); i++ {
		require.Contains(t, next(way[i-1]), way[i])
	}
}

func convert[S ~string](lines []string) []S {
	return judge.Map(lines, func(line string) S { return S(line) })
}

func TestEveryWayIsShortest(t *testing.T) {
	rows := rules.RowGraph(4)
	for _, goal := range rows.States {
		distances := rows.To(goal)
		for _, row := range rows.States {
			assertShortest(t, convert[puzzle.Row](states(t, Options{Rule: "abstract", To: string(goal)}, string(row))), rules.NextRows, distances)
		}
	}
	for n := 1; n <= 6; n++ {
		abstract, clicks, white := rules.RowGraph(n).To(rules.SolvedRows(n)...), rules.ClickGraph(n).To(rules.SolvedRows(n)...), rules.ClickGraph(n).To(rules.SolvedRows(n)[0])
		for _, row := range rules.RowGraph(n).States {
			assertShortest(t, convert[puzzle.Row](states(t, plainly, string(row))), rules.NextRows, abstract)
			assertShortest(t, convert[puzzle.Row](states(t, Options{Rule: "click"}, string(row))), rules.ClickedRows, clicks)
			assertShortest(t, convert[puzzle.Row](states(t, Options{Rule: "click", To: "W"}, string(row))), rules.ClickedRows, white)
		}
	}
	for _, goal := range rules.RingsGraph(4).States {
		for _, state := range rules.RingsGraph(4).States {
			assertShortest(t, convert[puzzle.Rings](states(t, Options{Rule: "abstract", To: string(goal)}, string(state))), rules.NextRings, rules.RingsGraph(4).To(goal))
		}
	}
	assert.Len(t, states(t, Options{Rule: "abstract", To: ":a:bc::"}, ":bc:a::"), 1+5)
}

func TestCountsAndStreamsHaveNoLargestSize(t *testing.T) {
	p, err := plainly.Tower(100)
	require.NoError(t, err)
	assert.Equal(t, "1267650600228229401496703205375", p.Length.String())
	reader, writer := io.Pipe()
	go func() {
		_, _ = io.CopyN(io.Discard, reader, 1<<20)
		_ = reader.Close()
	}()
	assert.ErrorIs(t, p.WriteWords(writer), io.ErrClosedPipe)
}

// Without brackets, the three readers of the notation must agree.
func FuzzPosition(f *testing.F) {
	for _, seed := range []string{":ce:b:ax:", ":ba:a::", "a::::", ":[a]:::", ":[:::", ":é:::", " : : : : ", ":b a:::"} {
		f.Add(seed)
	}
	ranks, _ := readOrder("")
	f.Fuzz(func(t *testing.T, text string) {
		got, err := ranks.read(text)
		want, wantErr := rules.ReadPosition(text)
		require.Equal(t, wantErr == nil, err == nil)
		if err == nil {
			require.Equal(t, want.String(), got.String())
		} else if !strings.Contains(text, "[") {
			require.ErrorIs(t, err, errors.Unwrap(wantErr))
		}
		if len(got.names) <= 8 {
			_, modelErr := hanoi.Solution{}.Trace(text)
			require.Equal(t, errors.Unwrap(wantErr), modelErr)
		}
	})
}
