package pages

import (
	"bytes"
	"html"
	"html/template"
	"regexp"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/renderer"
	gmhtml "github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"hanoikit/internal/instructor/answers"
)

// A finder returns the HTML that shows one of a student's files, given its name, or "".
type finder func(name string) template.HTML

// markdown renders a person's text. HTML in it stays text, a link leads nowhere, and the
// only pictures are those that find knows.
func markdown(source string, find finder) template.HTML {
	var out bytes.Buffer
	_ = goldmark.New( // it writes to memory
		goldmark.WithExtensions(extension.Table),
		goldmark.WithParserOptions(parser.WithInlineParsers(util.Prioritized(formulaParser{}, 50))),
		goldmark.WithRendererOptions(gmhtml.WithHardWraps(), renderer.WithNodeRenderers(util.Prioritized(inert{find}, 1))),
	).Convert([]byte(source), &out)
	return template.HTML(out.String())
}

// inert renders the nodes that could run or load something.
type inert struct{ find finder }

func (r inert) RegisterFuncs(all renderer.NodeRendererFuncRegisterer) {
	for _, kind := range []ast.NodeKind{ast.KindRawHTML, ast.KindHTMLBlock, ast.KindImage, ast.KindLink, ast.KindAutoLink, formulaKind} {
		all.Register(kind, r.render)
	}
}

// render writes each node as it is left, and so after any text of a link's.
func (r inert) render(w util.BufWriter, source []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
	if entering {
		return ast.WalkContinue, nil
	}
	var shown string
	switch node := node.(type) {
	case *formula:
		shown = node.html
	case *ast.AutoLink:
		shown = html.EscapeString(string(node.Label(source)))
	case *ast.Image:
		shown = r.file(string(node.Destination))
	case *ast.Link:
		shown = r.file(string(node.Destination))
	case *ast.RawHTML:
		shown = r.tags(string(node.Segments.Value(source)))
	case *ast.HTMLBlock:
		written := string(node.Lines().Value(source))
		if node.HasClosure() {
			written += string(node.ClosureLine.Value(source))
		}
		shown = `<p class="lines">` + r.tags(written) + "</p>"
	}
	_, err := w.WriteString(shown)
	return ast.WalkContinue, err
}

func (r inert) file(destination string) string {
	for _, name := range answers.Links("[](<" + destination + ">)") {
		if shown := r.find(name); shown != "" {
			return string(shown)
		}
	}
	return " <code>(" + html.EscapeString(destination) + ")</code>"
}

// tags shows HTML as text, followed by any of the student's files that it names.
func (r inert) tags(written string) string {
	shown := html.EscapeString(written)
	for _, name := range answers.Links(written) {
		shown += string(r.find(name))
	}
	return shown
}

// A formula is a piece of mathematics, as HTML of our own making.
type formula struct {
	ast.BaseInline
	html string
}

var formulaKind = ast.NewNodeKind("Formula")

func (*formula) Kind() ast.NodeKind              { return formulaKind }
func (f *formula) Dump(source []byte, level int) { ast.DumpHelper(f, source, level, nil, nil) }

// formulaParser reads $TeX$, a power such as 2^(n-1), and a * that multiplies.
type formulaParser struct{}

var (
	inDollars = regexp.MustCompile(`^\$\$([^$]+)\$\$|^\$([^\s$](?:[^$]*[^\s$])?)\$|^\\\((.+?)\\\)`)
	exponent  = regexp.MustCompile(`^\^(?:\{([^{}]*)\}|\(([^()]*)\)|(\d+|\pL\b))`)
	factor    = regexp.MustCompile(`^\*{1,2}[\pL\d(]`)
	operand   = regexp.MustCompile(`[\pL\d)]`)
)

func (formulaParser) Trigger() []byte { return []byte(`$^*\`) }

func (formulaParser) Parse(_ ast.Node, block text.Reader, _ parser.Context) ast.Node {
	line, _ := block.PeekLine()
	follows := operand.MatchString(string(block.PrecendingCharacter()))
	if bytes.HasPrefix(line, []byte("$$")) && bytes.Count(line, []byte("$$")) == 1 {
		return displayed(block)
	}
	if match := inDollars.FindSubmatch(line); match != nil {
		block.Advance(len(match[0]))
		return &formula{html: `<i class="math">` + tex(string(bytes.Join(match[1:], nil))) + "</i>"}
	}
	if match := exponent.FindSubmatch(line); match != nil && follows {
		block.Advance(len(match[0]))
		return &formula{html: "<sup>" + tex(string(bytes.Join(match[1:], nil))) + "</sup>"}
	}
	if match := factor.Find(line); match != nil && follows {
		stars := bytes.Count(match, []byte("*"))
		block.Advance(stars)
		return &formula{html: strings.Repeat("*", stars)}
	}
	return nil
}

// displayed reads a formula that runs over several lines, or nothing if it is not closed.
func displayed(block text.Reader) ast.Node {
	line, at := block.Position()
	block.Advance(len("$$"))
	written := ""
	for rest, _ := block.PeekLine(); rest != nil; rest, _ = block.PeekLine() {
		if end := bytes.Index(rest, []byte("$$")); end >= 0 {
			block.Advance(end + len("$$"))
			return &formula{html: `<i class="math">` + tex(written+string(rest[:end])) + "</i>"}
		}
		written += string(rest)
		block.AdvanceLine()
	}
	block.SetPosition(line, at)
	return nil
}
