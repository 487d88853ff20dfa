package solve_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/input"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hanoikit/grader"
	"hanoikit/grader/board"
	"hanoikit/grader/build"
	"hanoikit/grader/judge"
	"hanoikit/grader/play"
	"hanoikit/grader/rules"
	"hanoikit/internal/hanoi/solve"
	"hanoikit/internal/testkit"
	"hanoikit/internal/testkit/browser"
	"hanoikit/reference/planted"
)

type player struct{ *rod.Page }

func open(t *testing.T, game *play.Game) player {
	html, err := game.HTML()
	require.NoError(t, err)
	return player{browser.Open(t, html)}
}

func (p player) choose(puzzle board.Puzzle, size int) {
	p.MustElement(fmt.Sprintf("[data-puzzle=%s]", puzzle)).MustClick()
	p.MustElement("#size").MustSelect(fmt.Sprint(size))
}

func (p player) state() string  { return *p.MustElement("#board").MustAttribute("data-state") }
func (p player) status() string { return p.MustElement(".status").MustText() }
func (p player) click(nth int) {
	p.MustElement(fmt.Sprintf("#board button:nth-child(%d)", nth)).MustClick()
}
func (p player) press(key rune) { p.Keyboard.MustType(input.Key(key)) }
func (p player) solved() bool   { return strings.Contains(p.status(), "Solved!") }

func TestEachPuzzleCanBeWon(t *testing.T) {
	t.Parallel()
	game := play.New()
	game.Solve(solve.FirstMove)
	p := open(t, game)
	for _, puzzle := range board.Puzzles {
		p.choose(puzzle, 3)
		moves := 0
		for ; moves < 10 && !p.solved(); moves++ {
			now := p.state()
			next := solve.FirstMove(puzzle, now)
			switch place := rules.Difference(now, next); puzzle {
			case board.Hanoi:
				p.click(int(rules.Placement(now).Peg(place)) + 1)
				p.press(rune(next[place-1]))
			case board.Hanoing:
				p.MustElementR("#moves button", next).MustClick()
			default:
				p.click(place)
			}
			require.Equal(t, next, p.state(), puzzle)
		}
		assert.Equal(t, fmt.Sprintf("Moves: %d Solved!", moves), p.status())
		assert.Equal(t, moves, strings.Count(*p.MustElement(".trail").MustAttribute("d"), "L"))
		p.press('u')
		assert.Equal(t, fmt.Sprintf("Moves: %d", moves-1), strings.TrimSpace(p.status()))
	}
	p.MustElement("#restart").MustClick()
	p.press('3')
	assert.Equal(t, "Moves: 0 Ring 3 may not move while ring 1 is on.", p.status())
	p.press('n')
	assert.Equal(t, "011", p.state())
	p.MustElement("#solve").MustClick()
	assert.Equal(t, "Moves: 5 Solved!", p.MustElementR(".status", "Solved").MustText())
}

func TestClicksMatchTheTclProgram(t *testing.T) {
	t.Parallel()
	truth, err := os.ReadFile("../../../reference/hanoing/testdata/clicks.txt")
	require.NoError(t, err)
	got := open(t, play.New()).MustEval(`rows => rows.map(row => {
		choose("clicks", row.length);
		const after = [...row].map((_, square) => {
			begin(level.nodes.findIndex(node => node.state === row));
			byId("board").children[square].click();
			return [...document.querySelectorAll(".square")].map(square => square.textContent).join("");
		});
		return [row, ...after].join(" ") + "\n";
	}).join("")`, judge.Map(strings.Split(strings.TrimSpace(string(truth)), "\n"), func(line string) string { return strings.Fields(line)[0] }))
	assert.Equal(t, string(truth), got.Str())
}

func TestPlayingByTheStudentsOwnRules(t *testing.T) {
	t.Parallel()
	files := planted.Plant(testkit.With(testkit.Reference(t), testkit.Stubs(t).Of("hanoi")), planted.Named("rings/Click/ignores-earlier-rings", "hanoing/Neighbors/clicks")...)
	for _, helper := range []string{"path", "circuit", "trace"} {
		delete(files, "exercises/hanoi/"+helper+".go")
	}
	built, err := testkit.Builder(t, build.Target{}).Build(t.Context(), files)
	require.NoError(t, err)
	game := play.New()
	game.UseOwn(t.Context(), built.Program, grader.DefaultLimits)

	p := open(t, game)
	assert.Empty(t, p.MustElements("#solve"))
	assert.Equal(t, "Your hanoi.Neighbors is not written yet.", p.MustElement("#notices").MustText())
	p.choose(board.Rings, 3)
	p.click(3)
	assert.Equal(t, "Moves: 1 ✗ Your Click gives 110, but the rule gives 111.", p.status())
	p.choose(board.Hanoing, 3)
	p.MustElement("#moves .flawed").MustClick()
	assert.Contains(t, p.status(), "your Neighbors leaves it out")
}

func TestAGameIsKeptAndEveryColourCanBeReached(t *testing.T) {
	t.Parallel()
	p := open(t, play.New())
	p.choose(board.Hanoing, 3)
	p.MustEval(`() => begin(level.nodes.findIndex(node => node.state === "WWR"))`)
	p.MustElement("#size").MustFocus()
	p.press('1')
	p.press('1')
	assert.Equal(t, "BWR", p.state())
	for _, puzzle := range []board.Puzzle{board.Hanoing, board.Hanoi, board.Hanoing, board.Clicks} {
		p.MustElement(fmt.Sprintf("[data-puzzle=%s]", puzzle)).MustClick()
	}
	p.MustReload().MustWaitLoad()
	p.press('3')
	assert.Equal(t, "BWR Moves: 2 Square 3 may not change while both other colours are to its left.", p.state()+" "+p.status())
	assert.NotEmpty(t, *p.MustElement(".arrows").MustAttribute("d"))
}

func TestEveryWrongClickIsCountedAndListed(t *testing.T) {
	t.Parallel()
	click := planted.Mistake{Exercise: "hanoing", Method: "Click", Code: `func (s Solution) Click(r puzzle.Row, square int) puzzle.Row {
		switch string(r) + strconv.Itoa(square) {
		case "W1": panic("here")
		case "WR1": return r
		case "WR2": return "<b>"
		case "WWR2": return "WWW"
		}
		return s.rightClick(r, square)
	}`}
	built, err := testkit.Builder(t, build.Target{}).Build(t.Context(), planted.Plant(testkit.Reference(t), click))
	require.NoError(t, err)
	game := play.New()
	game.UseOwn(t.Context(), built.Program, grader.DefaultLimits)
	assert.Equal(t, `  hanoing.Click("W", 1): your Click gives no answer, but the rule gives R
  hanoing.Click("WR", 1): your Click gives WR, but the rule gives RR
  hanoing.Click("WR", 2): your Click gives "<b>", but the rule gives WB
  hanoing.Click("WWR", 2): your Click gives WWW, but the rule gives WWR
Your hanoi.Neighbors has no wrong or missing move.
Your hanoing.Neighbors has no wrong or missing move.
Your hanoing.Click has 4 wrong or missing moves.
Your rings.Click has no wrong or missing move.
Your rings.Neighbors has no wrong or missing move.
`, game.Account(9))

	p := open(t, game)
	p.choose(board.Clicks, 2)
	assert.Equal(t, "Your hanoing.Click has 4 wrong or missing moves.", p.MustElement("#notices").MustText())
	assert.Equal(t, 2, strings.Count(*p.MustElement(".missing").MustAttribute("d"), "L"))
	p.MustElement("#flaws summary").MustClick()
	p.MustElementR("#flaws button", "<b>").MustClick()
	assert.Len(t, p.MustElements("#moves .flawed"), 2)
	p.MustElementR("#flaws button", "WWW").MustClick()
	p.click(2)
	assert.Contains(t, p.status(), "This is the goal, but the rule forbids 1 of your moves.")
}
