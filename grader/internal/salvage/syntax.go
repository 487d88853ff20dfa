package salvage

import (
	"bytes"
	"cmp"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"regexp"
	"slices"
	"strings"

	"hanoikit/grader/plain"
)

// A loss is a piece of a file that could not be read.
type loss struct {
	cause      *Cause
	line       int
	opening    string // its first words
	name       string // that it seems to declare
	hasStandIn bool
	isGroup    bool // of variables, constants or types
	// mayDeclare is every name in it, if not even a signature could be kept.
	mayDeclare []string
	// sets is its code, if it would have run at start-up.
	sets ast.Node
}

func parses(text []byte) bool {
	_, err := parser.ParseFile(token.NewFileSet(), "", text, parser.SkipObjectResolution)
	return err == nil
}

// readPastSyntax makes every file parse. One that does already is left alone.
func (p *Package) readPastSyntax() {
	if !p.outline.Malformed {
		return
	}
	for _, name := range p.Files.Paths() {
		told, sound := len(p.Notes)+len(p.lost), parses(p.Files[name])
		for _, step := range []func(string, []byte) []byte{p.straighten, p.preferWork, p.keepSound} {
			if !parses(p.Files[name]) {
				p.Files[name] = step(name, p.Files[name])
			}
		}
		if !sound && told == len(p.Notes)+len(p.lost) {
			p.mended(name, 0, "each declaration is sound, but a line break is missing or a stray mark stands between two")
		}
	}
	p.reparse()
	for _, l := range p.lost {
		for _, part := range partsOf(p.outline.Files[l.cause.File]) {
			if function, ok := part.(*ast.FuncDecl); ok && function.Body != nil && string(p.text(function.Body)) == placeholder(l.cause) {
				p.report(part, l.cause)
				p.cut(part, l.cause, true)
			}
		}
	}
	p.apply()
}

// placeholder is the body of a broken function, until it is given its stand-in.
func placeholder(c *Cause) string { return fmt.Sprintf("{/* broken at %d */}", c.Line) }

// keepSound returns a file of the pieces that parse, each on the line that it was on.
func (p *Package) keepSound(file string, text []byte) []byte {
	var (
		out        bytes.Buffer
		imports    []string // that were not where they belong
		done       int
		clauseEnd  = -1
		pastHead   bool
		isSeparate = true
	)
	keep := func(start, end int) {
		gap := text[done:start]
		if lines := bytes.Count(gap, []byte("\n")); lines > 0 || isSeparate {
			out.WriteString(strings.Repeat("\n", lines) + strings.Repeat(" ", len(gap)-lineStart(gap, len(gap))))
		} else {
			out.WriteByte(';')
		}
		out.Write(text[start:end])
		done, isSeparate = end, false
	}
	line, counted := 1, 0
	for _, piece := range split(text) {
		line, counted = line+bytes.Count(text[counted:piece.start], []byte("\n")), piece.start
		words := text[piece.start:piece.end]
		switch {
		case piece.sound && piece.first == token.PACKAGE && out.Len() == 0:
			keep(piece.start, piece.end)
			clauseEnd = out.Len()
		case piece.sound && piece.first == token.IMPORT && !pastHead:
			keep(piece.start, piece.end)
		case piece.first == token.IMPORT:
			imports = append(imports, importsIn(words)...)
			p.mended(file, line, "the imports here are out of place or cannot be read, and were worked out from the names in use")
		case piece.sound && piece.first != token.PACKAGE:
			keep(piece.start, piece.end)
			pastHead = true
		default:
			if !pastHead && piece.first != token.FUNC {
				imports = append(imports, importsIn(words)...)
			}
			if signature, cause := p.lose(file, line, words, piece.first); signature > 0 {
				keep(piece.start, piece.start+signature)
				out.WriteString(placeholder(cause))
				pastHead = true
			}
		}
	}
	head, rest := "package "+p.Name, append([]byte(";"), out.Bytes()...)
	if clauseEnd >= 0 {
		head, rest = string(out.Bytes()[:clauseEnd]), out.Bytes()[clauseEnd:]
	} else {
		p.mended(file, 0, "the file should start with the line: package %s", p.Name)
	}
	return slices.Concat([]byte(strings.Join(append([]string{head}, imports...), "; import ")), rest, []byte("\n"))
}

var importSpec = regexp.MustCompile(`(?m)(?:^|import|[(;])[ \t]*(?:([\pL_][\pL\d_]*|\.)[ \t]+)?("[\w./~-]+")`)

// importsIn picks what look like imports out of text that may not parse.
func importsIn(text []byte) (specs []string) {
	for _, match := range importSpec.FindAllStringSubmatch(string(text), -1) {
		if match[1] != "." && !token.IsIdentifier(match[1]) {
			match[1] = ""
		}
		if spec := match[1] + " " + match[2]; !slices.Contains(specs, spec) {
			specs = append(specs, spec)
		}
	}
	return specs
}

// lose records a broken piece. If it is a function with a sound signature, it
// returns the length of that.
func (p *Package) lose(file string, line int, text []byte, first token.Token) (signature int, cause *Cause) {
	l := loss{line: line, opening: plain.Cut(strings.TrimSpace(string(text[:lineEnd(text, 0)])), 60), name: seemsToDeclare(text, first)}
	at, complaint, hint := diagnose(text, first)
	cause = &Cause{Subject: cmp.Or(l.name, fmt.Sprintf("the text at line %d", line)), Trouble: "does not compile", Hint: hint, File: file, Line: line + at,
		Detail: fmt.Sprintf("%s:%d: syntax error: %s", file, line+at, complaint)}
	l.cause = cause
	if first == token.FUNC {
		signature, _ = extent(text, 0)
		if head, err := parsePiece(slices.Concat(text[:signature], []byte("{}")), first); err != nil || len(head.Decls) != 1 || l.name == "init" {
			signature = 0
		} else {
			cause.Subject = title(head.Decls[0])
		}
	}
	for word := range lexemes(text, 0) {
		if word.Token == token.IDENT && signature == 0 {
			l.mayDeclare = append(l.mayDeclare, word.text)
		}
	}
	if l.name == "init" {
		cause.Subject = "the init function"
		if partial, _ := parsePiece(text, first); partial != nil { // as much as makes sense
			l.sets = partial
		}
	} else if statements, err := parsePiece(slices.Concat([]byte("func _() {\n"), text, []byte("\n}")), token.FUNC); err == nil {
		l.sets = statements
	}
	if l.isGroup = l.name == "" && isDeclaration(first) && first != token.FUNC; l.isGroup {
		cause.Subject = fmt.Sprintf("the %s group at line %d", first, line)
	}
	l.hasStandIn = signature > 0
	p.lost = append(p.lost, l)
	return signature, cause
}

func isDeclaration(first token.Token) bool {
	return first == token.FUNC || first == token.VAR || first == token.CONST || first == token.TYPE
}

// seemsToDeclare returns the name in the first line of a broken piece: the one after
// its keyword or before a :=, or that of what looks like a function.
func seemsToDeclare(text []byte, first token.Token) string {
	var words []lexeme
	for l := range lexemes(text[:lineEnd(text, 0)], 0) {
		words = append(words, l)
	}
	opens := slices.ContainsFunc(words, func(l lexeme) bool { return l.Token == token.LBRACE || l.Token == token.COLON })
	name := ""
	for i := 0; i+1 < len(words); i++ {
		switch word, next := words[i], words[i+1].Token; {
		case word.Token != token.IDENT:
		case i == 0 && next == token.LPAREN && opens: // unless it is a misspelt func
			name = word.text
		case i == 1 && isDeclaration(first), i == 0 && next == token.DEFINE, next == token.LPAREN && (opens || first == token.FUNC):
			return word.text
		}
	}
	return name
}

// cutLosses cuts out what depends on the pieces of which nothing could be kept.
func (p *Package) cutLosses() {
	for _, l := range p.lost {
		if l.hasStandIn {
			continue
		}
		used := p.isUsed([]string{l.name}, nil) || token.IsExported(l.name) || l.isGroup && p.isUsed(l.mayDeclare, nil)
		if l.name != "" && l.name != "init" {
			p.causes[l.name] = l.cause
		}
		if l.sets != nil {
			assigned := p.outline.AssignedBy([]ast.Node{l.sets})
			p.removeVariables(assigned, l.cause)
			used = used || len(assigned) > 0
		}
		// Its stub would say that the work had not been begun.
		for _, method := range p.outline.Methods(l.name) {
			if isStub(method) {
				p.cut(method, l.cause, true)
			}
		}
		if used || l.name != "" || l.isGroup {
			p.reportCause(l.cause, used)
		} else {
			p.mended(l.cause.File, l.line, "%q is not Go that can stand outside a function, and was left out", l.opening)
		}
	}
	p.apply()
}
