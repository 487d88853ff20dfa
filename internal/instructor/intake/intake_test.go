package intake

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"hanoikit/grader/plain"
	"hanoikit/grader/source"
	"hanoikit/internal/testkit"
)

type files = source.Files

var (
	exercises = []string{"hanoi", "rings"}
	hanoi     = []byte("package hanoi // Zoë’s\n\ntype Solution struct{}\n\nfunc (Solution) F() int { return 1 }\n")
	other     = bytes.Replace(hanoi, []byte("1"), []byte("2"), 1)
	stub      = bytes.Replace(hanoi, []byte("return 1"), []byte("panic(puzzle.ErrTODO)"), 1)
	rings     = []byte("package rings\n\nfunc F() {}\n")
	helper    = []byte("package hanoi\n\nfunc help() {}\n")
	types     = []byte("package hanoi\n\ntype Solution struct{}\n\nconst mask = 1\n")
	clean     = files{"exercises/hanoi/hanoi.go": hanoi, "exercises/rings/rings.go": rings}
)

func tarball(t *testing.T, members files, extra ...*tar.Header) []byte {
	var out bytes.Buffer
	packed := gzip.NewWriter(&out)
	writer := tar.NewWriter(packed)
	for _, name := range members.Paths() {
		require.NoError(t, writer.WriteHeader(&tar.Header{Name: "./" + name, Size: int64(len(members[name]))}))
		_, err := writer.Write(members[name])
		require.NoError(t, err)
	}
	for _, header := range extra {
		require.NoError(t, writer.WriteHeader(header))
	}
	_ = writer.Close() // a header may promise more than follows
	require.NoError(t, packed.Close())
	return out.Bytes()
}

func openClass(t *testing.T, at string) *Class {
	c, err := Open(at, exercises)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, c.Close()) })
	return c
}

// readAll returns each student's work, from a folder and from a zip of it alike.
func readAll(t *testing.T, class files) (map[string]Work, *Class) {
	works := [2]map[string]Work{{}, {}}
	var c *Class
	for i, at := range []string{testkit.Write(t, class), filepath.Join(testkit.Write(t, files{"all.zip": testkit.Zip(t, class)}), "all.zip")} {
		c = openClass(t, at)
		for _, h := range c.Handins {
			work, err := h.Read()
			require.NoError(t, err)
			works[i][h.ID] = work
		}
	}
	require.Equal(t, works[0], works[1])
	return works[0], c
}

func texts(f files) (all []string) {
	for _, name := range f.Paths() {
		all = append(all, strings.Split(name, "/")[1]+": "+string(f[name]))
	}
	return all
}

func TestWhatIsHandedIn(t *testing.T) {
	with, under := testkit.With, testkit.Under
	zipped := func(f files) []byte { return testkit.Zip(t, f) }
	nested := zipped(clean)
	for range maxNesting {
		nested = zipped(files{"again.zip": nested})
	}
	crowd := files{}
	for i := range studentLimits.entries + 1 {
		crowd[fmt.Sprint(i)] = nil
	}
	cases := map[string]struct {
		handin        files
		want          files
		note, problem string
		doubt         bool // whether the note is for a person to read
	}{
		"wrapped": {handin: files{"wrapped.ZIP": zipped(with(under("hw (1)/kit-main", clean),
			files{"__MACOSX/exercises/hanoi/hanoi.go": other, "hw (1)/kit-main/exercises/hanoi/._hanoi.go": other, "hw (1)/.git/x.go": other}))}, note: "kit-main"},
		"twice":       {handin: files{"twice.zip": zipped(files{"inner.zip": zipped(clean)})}, note: "inner.zip"},
		"tar":         {handin: files{"tar.tar.gz": tarball(t, clean)}},
		"backslashes": {handin: files{"backslashes.zip": zipped(files{`exercises\hanoi\hanoi.go`: hanoi, `exercises\rings\rings.go`: rings})}},
		"kit": {handin: under("kit", with(files{"exercises/hanoi/hanoi.go": stub, "reference/hanoi/hanoi.go": hanoi, "grader/rings/checks.go": rings,
			"internal/answers/answers_test.go": nil}, under("examples/class/x", clean))),
			want: files{"exercises/hanoi/hanoi.go": stub}},
		"loose": {handin: under("loose", files{"Hanoi-1.go.txt": hanoi, "util.go": helper, "Rings.GO": rings, "hanoi_test-1.go": other, "hanoi_test (2).go": other}),
			want: with(clean, files{"exercises/hanoi/util.go": helper}), note: "util.go as exercises/hanoi/util.go"},
		"same":        {handin: under("same", with(clean, files{"exercises/hanoi/hanoi (1).go": hanoi})), note: "identical"},
		"stub":        {handin: under("stub", with(clean, files{"exercises/hanoi/hanoi.go": stub, "exercises/hanoi/hanoi (1).go": hanoi})), note: "untouched stub"},
		"rivals":      {handin: under("rivals", with(clean, files{"exercises/hanoi/final.go": other})), problem: "two versions"},
		"second-type": {handin: under("second-type", with(clean, files{"exercises/hanoi/types.go": types})), want: with(clean, files{"exercises/hanoi/types.go": types})},
		"stub-tree":   {handin: with(under("stub-tree/b", clean), files{"stub-tree/a/exercises/hanoi/hanoi.go": stub})},
		"two-trees":   {handin: with(under("two-trees/b", clean), files{"two-trees/a/exercises/hanoi/hanoi.go": other}), problem: "two versions"},
		"deeper":      {handin: with(under("deeper", clean), files{"deeper/old/exercises/hanoi/hanoi.go": other}), note: "left aside", doubt: true},
		"below-stubs": {handin: with(under("below-stubs/mine", clean), files{"below-stubs/exercises/hanoi/hanoi.go": stub}), note: "exercises in mine"},
		"loose-and-old": {handin: under("loose-and-old", files{"exercises/hanoi/hanoi.go": stub, "hanoi.go": hanoi, "rings.go": rings, "old/exercises/hanoi/hanoi.go": other}),
			note: "left aside", doubt: true},
		"rar-by-stubs": {handin: under("rar-by-stubs", files{"exercises/hanoi/hanoi.go": stub, "exercises/rings/rings.go": stub, "work.rar": nil}), problem: "cannot be opened"},
		"stray":        {handin: under("stray", with(clean, files{"util.go": helper})), note: "util.go is outside exercises/hanoi", doubt: true},
		"utf16":        {handin: under("utf16", with(clean, files{"exercises/hanoi/hanoi.go": plain.UTF16LE.Encode(string(hanoi))})), note: "UTF-16"},
		"ansi":         {handin: under("ansi", with(clean, files{"exercises/hanoi/hanoi.go": plain.Windows1252.Encode(string(hanoi))})), note: "Windows-1252"},
		"notepad": {handin: under("notepad", with(clean, files{"exercises/hanoi/hanoi.go": plain.UTF8BOM.Encode(strings.ReplaceAll(string(hanoi), "\n", "\r\n"))})),
			note: "byte order mark"},
		"corrupt":  {handin: files{"corrupt.zip": zipped(clean)[:100]}, problem: "damaged"},
		"rar":      {handin: files{"rar.rar": []byte("Rar!")}, problem: "cannot be opened"},
		"pdf":      {handin: files{"pdf/essay.pdf": nil}, problem: "holds essay.pdf"},
		"climbing": {handin: files{"climbing.zip": zipped(with(clean, files{"../exercises/hanoi/up.go": helper}))}, note: "leads outside", doubt: true},
		"link": {handin: files{"link.tgz": tarball(t, clean.Of("rings"), &tar.Header{Name: "exercises/hanoi/hanoi.go", Typeflag: tar.TypeSymlink, Linkname: "../../x"})},
			problem: "is a link"},
		"bomb":  {handin: files{"bomb.tgz": tarball(t, clean, &tar.Header{Name: "zeros", Size: 5 << 30})}, problem: "unpacks to too much"},
		"crowd": {handin: files{"crowd.zip": zipped(crowd)}, problem: "too many files"},
		"deep":  {handin: files{"deep.zip": nested}, problem: "inside one another"},
		"huge":  {handin: under("huge", with(clean, files{"exercises/hanoi/table.go": make([]byte, maxFile+1)})), problem: "larger than"},
		"both":  {handin: with(under("both", clean), files{"both.zip": zipped(files{"hanoi.go": other})}), problem: "Two entries"},

		"Daniël O'Neil, Jr": {handin: files{"Daniël O'Neil, Jr.zip": zipped(clean)}},
	}
	class := files{".DS_Store": nil}
	for _, test := range cases {
		class = with(class, test.handin)
	}
	works, _ := readAll(t, class)
	require.Len(t, works, len(cases))
	for id, test := range cases {
		work := works[id]
		assert.Equal(t, test.problem != "", work.Problem != "", "%s: %s", id, work.Problem)
		assert.Contains(t, work.Problem, test.problem, id)
		assert.Contains(t, strings.Join(work.Notes, "\n"), test.note, id)
		assert.Equal(t, test.doubt, len(work.Doubts) > 0, id)
		if test.want == nil && test.problem == "" {
			test.want = clean
		}
		assert.Equal(t, texts(test.want), texts(work.Files), id)
	}
}

func TestLinksOnDiskAreNotFollowed(t *testing.T) {
	outside, class := testkit.Write(t, clean), testkit.Write(t, testkit.Under("ada", clean))
	if os.Symlink(outside, filepath.Join(class, "bob")) != nil {
		t.Skip("this system makes no links")
	}
	require.NoError(t, os.Mkdir(filepath.Join(class, "cy"), 0o755))
	handins := openClass(t, class).Handins
	require.Len(t, handins, 3)
	for i, problem := range map[int]string{1: "is a link", 2: "empty"} {
		work, err := handins[i].Read()
		require.NoError(t, err)
		assert.Contains(t, work.Problem, problem)
	}
}

func TestOneSubmissionIsAClassOfOne(t *testing.T) {
	dir := testkit.Write(t, testkit.With(testkit.Under("ada", clean), testkit.Under("solo/dee", clean), files{"loose/hanoi.go": hanoi,
		"bob.zip": testkit.Zip(t, clean), "wrapped.tar.gz": tarball(t, testkit.With(testkit.Under("class/x", clean), testkit.Under("class/y", clean)))}))
	for path, want := range map[string]string{"ada": "ada", "bob.zip": "bob", "loose": "loose", "loose/hanoi.go": "hanoi.go", "solo": "dee", "wrapped.tar.gz": "x y"} {
		var ids []string
		for _, h := range openClass(t, filepath.Join(dir, path)).Handins {
			ids = append(ids, h.ID)
		}
		assert.Equal(t, want, strings.Join(ids, " "), path)
	}
}

func TestWrittenWorkIsKeptAndTheKitsIsNot(t *testing.T) {
	works, _ := readAll(t, testkit.With(testkit.Under("ada", testkit.With(clean, files{"answers-graphs.PNG": []byte("1"), "old/Answers-graphs.png": []byte("2"),
		"answers.html": nil, "answers.md": []byte("[g](graph.dot)"), "graph.dot": nil, "go.mod": nil, "a.out": nil, "huge-answers.txt": make([]byte, maxFile+1),
		"README.md": nil, "grader/x.go": nil, "handouts/figures/a.svg": nil, "reference/rings/answers.md": []byte("the key")})), files{"bo.zip": nil}))
	assert.Equal(t, []string{"Answers-graphs-2.png", "answers-graphs.PNG", "answers.html.txt", "answers.md", "graph.dot", "huge-answers.txt"}, works["ada"].Attachments.Paths())
	assert.Equal(t, []string{"huge-answers.txt is larger than 1 MiB, so it is kept but not shown."}, works["ada"].Gaps)
}

func TestAnUnknownCrowdIsNotOneStudent(t *testing.T) {
	for _, class := range []files{
		{"ann_hanoi.go": hanoi, "bo_hanoi.go": hanoi},
		{"x/ann_hanoi.go": hanoi, "x/bo_hanoi.go": hanoi},
		{"s1001~hanoi.go": hanoi, "s1002~rings.go": bytes.Replace(hanoi, []byte("hanoi"), []byte("rings"), 1)},
	} {
		_, err := Open(testkit.Write(t, class), exercises)
		assert.ErrorContains(t, err, "looks like several people's work")
	}
}

func TestAZipThatCannotBeReadSaysWhy(t *testing.T) {
	for why, header := range map[string]zip.FileHeader{"Deflate64": {Method: 9}, "has a password": {Flags: 1}} {
		var archive bytes.Buffer
		writer := zip.NewWriter(&archive)
		header.Name = "exercises/hanoi/hanoi.go"
		_, err := writer.CreateRaw(&header)
		require.NoError(t, errors.Join(err, writer.Close()))
		works, _ := readAll(t, files{"ada.zip": archive.Bytes(), "bo.zip": nil})
		assert.Contains(t, works["ada"].Problem, why)
		assert.NotContains(t, works["ada"].Problem, "damaged")
	}
}

func FuzzNames(f *testing.F) {
	for _, name := range []string{"a_LATE_1_2_x.go", "A B_1_assignsubmission_file_", "h_u_attempt_2027-11-06-19-59-01.txt", "1-2 - A - Mar 2, 2018 905 AM - x.go", gradescopeIndex} {
		f.Add(name, "exercises/hanoi/hanoi (1).go", string(hanoi))
	}
	f.Fuzz(func(t *testing.T, first, second, content string) {
		var archive bytes.Buffer
		writer := zip.NewWriter(&archive)
		for _, name := range []string{first, second, first + "/" + second} {
			if member, err := writer.Create(name); err == nil {
				_, _ = member.Write([]byte(content)) // a folder takes none
			}
		}
		require.NoError(t, writer.Close())
		c, err := Open(filepath.Join(testkit.Write(t, files{"c.zip": archive.Bytes()}), "c.zip"), exercises)
		if err != nil {
			return
		}
		defer func() { require.NoError(t, c.Close()) }()
		for i, h := range c.Handins {
			require.NotEmpty(t, h.ID)
			require.True(t, i == 0 || h.ID != c.Handins[i-1].ID)
			work, err := h.Read()
			require.NoError(t, err)
			require.NotEqual(t, work.Problem == "", len(work.Files) == 0)
			for name := range work.Files {
				require.Regexp(t, `^exercises/([\w+~-][\w.+~-]*/)+[^/]+\.go$`, name)
			}
		}
	})
}
