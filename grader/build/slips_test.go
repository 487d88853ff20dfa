package build_test

import (
	"slices"
	"testing"

	"hanoikit/grader/source"
)

const (
	start      = "func (Solution) Start(n int) puzzle.Rings {"
	ringsCount = "{ return s.Distance(s.Start(n)) }"
	hanoiCount = "func (Solution) MoveCount(n int) uint64 {"
	asWritten  = `^The code in exercises/\w+ does not compile as written`
)

// counting gives rings.MoveCount another body.
func counting(body string) change { return replace("rings/rings.go", ringsCount, "{\n"+body+"\n}") }

// importing adds an import to the rings.
func importing(spec string) change {
	return replace("rings/rings.go", `"strings"`, "\"strings\"\n\t"+spec)
}

func around(before, after string) change {
	return func(files source.Files) {
		files["exercises/rings/rings.go"] = slices.Concat([]byte(before), files["exercises/rings/rings.go"], []byte(after))
	}
}

func TestASyntaxErrorCostsItsDeclaration(t *testing.T) {
	const counted = "return s.Distance(s.Start(n))"
	hanoi := func(says string, changes ...change) flaw {
		return flawed("hanoi.MoveCount", `^MoveCount does not compile.\nexercises/hanoi/hanoi.go:\d+: syntax error: `+says, asWritten, changes...)
	}
	rings := func(says, body string) flaw {
		return flawed("rings.MoveCount", `^MoveCount does not compile.\nexercises/rings/rings.go:\d+: syntax error: `+says, asWritten, counting(body))
	}
	testFlaws(t, map[string]flaw{
		"no last brace":                  hanoi(`a \{ on this line is never closed`, replace("hanoi/hanoi.go", "return count\n}", "return count\n")),
		"a brace on the next line":       hanoi(`the \{ is on the line after`, replace("hanoi/hanoi.go", hanoiCount, hanoiCount[:len(hanoiCount)-1]+"\n{")),
		"an open comment":                hanoi(`a comment opens`, replace("hanoi/hanoi.go", hanoiCount, hanoiCount+"\n\t/* old try")),
		"while":                          rings("Go has no while", "k := 0\nwhile k <= n {\nk++\n}\n"+counted),
		"else on its own line":           rings("else starts a line", "if n < 0 {\nreturn 0\n}\nelse {\n"+counted+"\n}"),
		"an open backquote":              rings("a backquote", "_ = `x\n"+counted),
		"a missing comma":                rings("a comma is missing", "return s.Distance(\ns.Start(n)\n)"),
		"two real versions":              rings("git's conflict markers", "<<<<<<< HEAD\n"+counted+"\n=======\nreturn 1<<n - 1\n>>>>>>> other"),
		"a nested function":              rings("a named function stands inside", "\tfunc free() {}\n\tvar len int\n\t"+counted),
		"a flat body with no last brace": flawed("rings.MoveCount", "never closed", asWritten, replace("rings/rings.go", ringsCount, "{\nn++\nvar free = 0\n"+counted)),
		"a comment of Python's":          rings("the character '#'", "# it's the formula\n"+counted),
		"a block of Python's":            rings("a colon opens a block", "if n == 1:\n\treturn 1\n"+counted),
		"a constant that goes on": flawed("rings.MoveCount", "MoveCount needs one, .*\n.*the next line starts with an operator", "one",
			counting("return one * s.Distance(s.Start(n))"), around("", "const one = 1\n\t- 1\n")),
		"a broken group": flawed("rings.MoveCount", "MoveCount needs the const group", "Set aside",
			counting("return one * s.Distance(s.Start(n))"), around("", "const (\n\tone = 1,\n)\n")),
		"a misspelt func": flawed("rings.MoveCount", "^MoveCount does not compile", "Set aside", replace("rings/rings.go", "func (s Solution) MoveCount", "Func (s Solution) MoveCount")),
		"a comment that runs on": flawed("rings.MoveCount", "^MoveCount is inside a comment", "",
			replace("rings/rings.go", "func (s Solution) MoveCount", "/* how many\nfunc (s Solution) MoveCount"), replace("rings/rings.go", ringsCount, ringsCount+"\n/* how far */")),
		"another type's method": flawed("rings.MoveCount", "It is a method of solution", "",
			replace("rings/rings.go", "func (s Solution) MoveCount", "type solution struct{ Solution }\nfunc (s solution) MoveCount")),
		"a spare bracket in a helper": flawed("hanoi.Circuit", `it calls \w+, which cannot run. \w+ does not compile`, `Set aside.* does not compile`,
			replace("hanoi/circuit.go", "via := third(from, to)", "via := third(from, to))")),
		"a short declaration outside": flawed("rings.MoveCount", `MoveCount needs memo, which does not compile.\n.*:= stands outside`, "memo",
			counting("memo[n] = 0\n"+counted), around("", "\nmemo := map[int]uint64{}\n")),
		"a broken signature": flawed("rings.MoveCount", "^MoveCount does not compile", "MoveCount",
			replace("rings/rings.go", "MoveCount(n int) uint64", "MoveCount(n int uint64")),
		"a method that another exercise calls": flawed("hanoi.Gather hanoing.Solve", "Gather does not compile", "as written",
			iterative, replace("hanoi/hanoi.go", "Gather(t puzzle.Towers, to puzzle.Peg) []puzzle.Move {", "Gather(t puzzle.Towers, to puzzle.Peg) []puzzle.Move {\n\t(")),
		"a spare brace that may have moved the logic": rings(`a \} here closes nothing`, "\tif n > 0 {\n\t\t"+counted+"\n\t}\n\t}\n\treturn 0"),
	})
}

func TestASlipWithOneReadingIsMended(t *testing.T) {
	const stub = "\nfunc (s Solution) Start(n int) puzzle.Rings {\n\tpanic(puzzle.ErrTODO)\n}\n"
	const head = "package rings\nimport \"hanoikit/puzzle\"\n"
	mended := func(note string, changes ...change) flaw {
		return flawed("", "", "(?s)"+asWritten+".*"+note, changes...)
	}
	needsOne := counting("return one() * s.Distance(s.Start(n))")
	testFlaws(t, map[string]flaw{
		"a name above package":  mended("Ann Ash", around("Ann Ash\n", "")),
		"a Markdown fence":      mended("```", around("```go\n", "```\n")),
		"a comment without //":  mended("all the rings", replace("rings/rings.go", start, "all the rings are on, aren't they\n"+start)),
		"a spare brace":         mended("left out", replace("rings/rings.go", start, "}\n"+start)),
		"curly quotes":          mended("word processor", replace("rings/rings.go", "string(on), n", "“1”, n")),
		"string for strings":    mended(`"strings" was imported`, replace("rings/rings.go", `"strings"`, `"string"`)),
		"puzzle alone":          mended(`"hanoikit/puzzle" was imported`, replace("rings/rings.go", `"hanoikit/puzzle"`, `"puzzle"`)),
		"an unused maths":       mended(`"maths" was left out`, importing(`"maths"`)),
		"an unused import":      mended(`"os" was left out`, importing(`"os"`)),
		"an import twice":       mended("exact repeat", importing(`"strings"`)),
		"a missing import":      mended(`"slices" was imported`, replace("hanoi/trace.go", "\t\"slices\"\n", "")),
		"a missing exercise":    mended(`hanoi" was imported`, iterative, replace("hanoing/hanoing.go", `"hanoikit/exercises/hanoi"`, "")),
		"a late import":         mended("out of place", replace("rings/rings.go", `"strings"`, ""), around("", "import \"strings\"\n")),
		"an unclosed import":    mended("imports here", replace("rings/rings.go", "puzzle\"\n)", "puzzle\"\n")),
		"imports in conflict":   mended("imports here", importing("\n<<<<<<< HEAD\n\t\"fmt\"\n=======\n\t\"os\"\n>>>>>>> other")),
		"an unused cycle":       mended("not used", iterative, add("hanoi/x.go", "package hanoi\nimport \"hanoikit/exercises/hanoing\"")),
		"a helper in main":      mended("read as package rings", needsOne, add("rings/one.go", "package main\nfunc one() uint64 { return 1 }")),
		"a helper with no head": mended("should start with", needsOne, add("rings/one.go", "func one() uint64 { return 1 }")),
		"a broken scratch file": mended("nothing uses it", add("rings/scratch.go", "package rings\nfunc try( {\n\tx :=\n")),
		"a scratch program":     mended("try.go.*left out", add("hanoi/try.go", "package main\nfunc main() {}")),
		"an unused variable":    mended("never used.*count", replace("hanoi/circuit.go", "via := third(from, to)", "via := third(from, to)\ncount := 0")),
		"the stub before":       mended("only the stub", replace("rings/rings.go", start, stub+start)),
		"the stub after":        mended("only the stub", around("", stub)),
		"the stub in a file":    mended("only the stub", add("rings/a.go", head+stub)),
		"the stub in conflict":  mended("your code was taken", counting("<<<<<<< HEAD\n\tpanic(puzzle.ErrTODO)\n=======\n\treturn s.Distance(s.Start(n))\n>>>>>>> mine")),
		"a copy of a file":      mended("exact repeat", func(files source.Files) { files["exercises/rings/rings copy.go"] = files["exercises/rings/rings.go"] }),
		"a bad field":           mended("undefined: Table", replace("rings/rings.go", "Solution struct{}", "Solution struct{ memo Table }")),
		"mending earns wrong logic nothing": flawed("rings.MoveCount", "MoveCount\\(1\\)", "never used",
			counting("count := s.Distance(s.Start(n))\nreturn 0")),
	})
}

func TestAnImportCostsOnlyItsUsers(t *testing.T) {
	const twice = "package util\nfunc Twice(n uint64) uint64 { return 2 * n }\n"
	usesHelper := counting("return util.Twice(s.Distance(s.Start(n))/2) + s.Distance(s.Start(n))%2")
	refused := func(path, use string) flaw {
		return flawed("rings.MoveCount", `MoveCount needs the import of "`+path+`", which is not allowed`, path, importing(`"`+path+`"`), counting(use+"\nreturn s.Distance(s.Start(n))"))
	}
	testFlaws(t, map[string]flaw{
		"a download with a standard twin": refused("golang.org/x/exp/slices", "slices.Sort([]int{})"),
		"the model solution":              refused("hanoikit/reference/hanoi", "_ = hanoi.Solution{}"),
		"the kit's own":                   refused("hanoikit/grader/guest", "_ = guest.Flag"),
		"the library's own":               refused("internal/abi", "_ = abi.Bool"),
		"C":                               refused("C", "C.abs(1)"),
		"a blank import":                  flawed("", "", "is not allowed", importing(`_ "github.com/google/go-cmp/cmp"`)),
		"a cycle in use": flawed("hanoi.Legal", `Legal needs the import .*, which makes a cycle`, "cycle", iterative,
			replace("hanoi/hanoi.go", `"hanoikit/puzzle"`, `"hanoikit/puzzle"; "hanoikit/exercises/hanoing"`),
			replace("hanoi/hanoi.go", "m puzzle.Move) bool {", "m puzzle.Move) bool { _ = hanoing.Solution{};")),
		"a renamed module": flawed("", "", "", iterative, replace("hanoing/hanoing.go", `"hanoikit/exercises/hanoi"`, `"example.com/me/hw/exercises/hanoi"`),
			replace("rings/rings.go", `"hanoikit/puzzle"`, `"hw1/puzzle"`)),
		"a helper below an exercise": flawed("", "", "", importing(`"hanoikit/exercises/rings/util"`), usesHelper, add("rings/util/util.go", twice)),
		"a helper beside them":       flawed("", "", "", importing(`"hanoikit/exercises/common"`), usesHelper, add("common/util.go", twice)),
		"a helper with a slip": flawed("", "", "exercises/common does not compile as written", importing(`"hanoikit/exercises/common"`), usesHelper,
			add("common/util.go", "package util\nimport \"os\"\n"+twice[len("package util\n"):])),
		"a helper under the same rules": flawed("rings.MoveCount", "it calls Twice, which cannot run.*not allowed", "not allowed", importing(`"hanoikit/exercises/util"`), usesHelper,
			add("util/util.go", "package util\nimport \"hanoikit/reference/rings\"\nfunc Twice(n uint64) uint64 { _ = rings.Solution{}; return 2 * n }")),
		"a helper that panics": flawed("rings.MoveCount", `it panics at util.go:2, called from rings.go`, "", importing(`"hanoikit/exercises/rings/util"`), usesHelper,
			add("rings/util/util.go", "package util\nfunc Twice(n uint64) uint64 { panic(\"no\") }")),
		"a helper not handed in": flawed("rings.MoveCount", "No Go file of exercises/util was handed in", "names no package", importing(`"hanoikit/exercises/util"`), usesHelper),
	})
}

func TestACrashAtStartUpCostsOnlyItsUsers(t *testing.T) {
	usesTable := counting("_ = table\nreturn s.Distance(s.Start(n))")
	crashing := func(says, code string) flaw {
		return flawed("rings.MoveCount", `(?s)^MoveCount needs .*, which fails at start-up.*table.go:\d.*`+says, "exercises/rings fails at start-up as written",
			usesTable, add("rings/table.go", "package rings\n"+code))
	}
	testFlaws(t, map[string]flaw{
		"an init that overruns": crashing("index out of range", "var table [3]int\nfunc init() { for i := 0; i <= 3; i++ { table[i] = i } }"),
		"a bad pattern":         crashing("regexp", "import \"regexp\"\nvar table = regexp.MustCompile(`(`)"),
		"a helper that it runs": crashing("nil map", "var table = fill()\nfunc fill() (m map[int]int) { m[0]++; return m }"),
		"an exit":               crashing("ends the program", "import \"os\"\nvar table int\nfunc init() { table = 1; os.Exit(1) }"),
		"one among sound ones": flawed("rings.MoveCount", "divide by zero", "start-up", usesTable, replace("rings/rings.go", "string(on), n", "string(on), n*one"),
			add("rings/table.go", "package rings\nvar one, zero int\nfunc init() { one = 1 }\nvar table = 1 / zero")),
		"one that nothing uses": flawed("", "", "nothing uses it", add("rings/table.go", "package rings\nfunc init() { panic(1) }")),
		"in an imported exercise": flawed("", "", "exercises/hanoi fails at start-up", iterative,
			add("hanoi/table.go", "package hanoi\nvar spare = []int{}[len(\"a\"[:0])]")),
		"a method that it calls": flawed("hanoi.States", "cannot use 3", "table",
			replace("hanoi/hanoi.go", "return states", "return 3"), add("hanoi/table.go", "package hanoi\nvar table = Solution{}.States(2)")),
		"a method of another exercise that it calls": flawed("hanoi.Solve hanoing.WorstCase", "cannot use -1", "one",
			replace("hanoi/hanoi.go", "return carry(nil, n, from, to)", "return -1"), replace("hanoing/hanoing.go", "1<<(n-1) - 1", "1<<(n-1) - one"),
			add("hanoing/table.go", "package hanoing\nimport \"hanoikit/exercises/hanoi\"\nvar one = uint64(len(hanoi.Solution{}.Solve(1, 0, 1)))")),
		"a goroutine that panics":  flawed("", "", "fails at start-up", add("rings/spin.go", "package rings\nfunc init() { go func() { panic(1) }() }")),
		"a goroutine left waiting": flawed("", "", "", add("rings/spin.go", "package rings\nimport \"time\"\nfunc init() { go func() { time.Sleep(time.Hour) }() }")),
	})
}

func TestATypeErrorCostsItsDeclaration(t *testing.T) {
	testFlaws(t, map[string]flaw{
		"in a helper": flawed("hanoi.Circuit", `(?s)it calls \w+, which cannot run.*circuit.go:\d+:\d+: cannot use "to"`, "circuit.go",
			replace("hanoi/circuit.go", "via := third(from, to)", `via := third(from, "to")`)),
		"a deleted method": flawed("hanoi.Circuit", `no method Circuit. It must be: func \(Solution\) Circuit\(int\) \[\]puzzle.Move`, "does not implement",
			replace("hanoi/circuit.go", ") Circuit(", ") circuit("), add("hanoi/is.go", "package hanoi\nimport \"hanoikit/puzzle\"\nvar _ puzzle.Hanoi = Solution{}")),
		"a changed signature": flawed("hanoing.WorstCase", `signature of WorstCase has changed`, "", replace("hanoing/hanoing.go", "WorstCase(n int) uint64", "WorstCase(n int) int")),
		"a broken init": flawed("rings.MoveCount", "table.go:3", "table.go:3",
			add("rings/table.go", "package rings\nvar zero uint64\nfunc init() { zero = \"0\" }"), counting("return zero + s.Distance(s.Start(n))")),
		"a broken init beside a sound one": flawed("", "", "verbose", counting("return one * s.Distance(s.Start(n))"),
			add("rings/table.go", "package rings\nvar one uint64\nfunc init() { one = 1 }\nfunc init() { verbose = true }")),
		"a local variable named as a broken method": flawed("", "", "missing return", counting("return one * s.Distance(s.Start(n))"),
			add("rings/table.go", "package rings\nvar one = first()\nfunc first() uint64 { next := uint64(1); return next }\nfunc (Solution) next() int {}")),
		"an embedded file": flawed("rings.MoveCount", "go:embed", "go:embed", counting("return uint64(len(text)) + s.Distance(s.Start(n))"),
			add("rings/text.go", "package rings\nimport _ \"embed\"\n//go:embed a.txt\nvar text string")),
		"a method declared twice": flawed("hanoi.MoveCount", "declared more than once", "as written",
			add("hanoi/again.go", "package hanoi\nfunc (Solution) MoveCount(n int) uint64 { return 0 }")),
		"a method that another exercise calls": flawed("hanoi.MoveCount hanoing.WorstCase", `exercises/hanoi/hanoi.go:\d+`, "as written",
			iterative, replace("hanoi/hanoi.go", "s.calls++", "s.calls += \"1\"")),
		"assembly": flawed("rings.MoveCount", "missing function body", "missing function body",
			add("rings/asm.go", "package rings\nfunc fast() uint64"), counting("return fast() + s.Distance(s.Start(n))")),
		"excluded and empty files":  flawed("", "", "^exercises/rings/gen.go was left out", add("rings/gen.go", "//go:build ignore\n\npackage rings\nbroken"), add("rings/notes.go", "// to do\n")),
		"an exercise not handed in": flawed("rings", "No Go file", "", func(files source.Files) { delete(files, "exercises/rings/rings.go") }),
	})
}

func TestNoCheckGainsOrLosesByAnother(t *testing.T) {
	// MoveCount is right only after States has been called, in the same process.
	leaning := func(declared, sets, isSet string) flaw {
		return flawed("rings.MoveCount", "it panics", "", add("rings/memo.go", "package rings\n"+declared),
			replace("rings/rings.go", "var grown []puzzle.Rings", sets+"; var grown []puzzle.Rings"), counting("if !("+isSet+") { panic(1) }\nreturn s.Distance(s.Start(n))"))
	}
	testFlaws(t, map[string]flaw{
		"assigned":         leaning("var seen map[int]bool", "seen = map[int]bool{}", "seen != nil"),
		"passed on":        leaning("var seen = map[int]bool{}\nfunc mark(m map[int]bool) { m[0] = true }", "mark(seen)", "seen[0]"),
		"deleted from":     leaning("var seen = map[int]bool{0: true}", "delete(seen, 0)", "!seen[0]"),
		"through an alias": leaning("var seen = []bool{false}", "alias := seen; alias[0] = true", "seen[0]"),
		"in a closure":     leaning("var next = func() func(int) int { n := 0; return func(d int) int { n += d; return n } }()", "next(1)", "next(0) > 0"),
		"a helper that another exercise sets up": flawed("", "", "", add("util/util.go", "package util\nvar Extra uint64"),
			add("hanoi/set.go", "package hanoi\nimport \"hanoikit/exercises/util\"\nfunc init() { util.Extra = 1 }"),
			importing(`"hanoikit/exercises/util"`), counting("return util.Extra + s.Distance(s.Start(n))")),
		"garbage, with the collector switched off elsewhere": flawed("", "", "",
			add("hanoi/fast.go", "package hanoi\nimport \"runtime/debug\"\nfunc init() { debug.SetGCPercent(-1) }"),
			add("rings/churn.go", "package rings\nimport \"slices\"\nfunc churn() { var kept [150][]byte; for i := range 600 { kept[i%150] = slices.Repeat([]byte{1}, 1<<20) } }"),
			replace("rings/rings.go", start, start+" if n == 64 { churn() };")),
	})
}
