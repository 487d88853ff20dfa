package salvage

import (
	"bytes"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"iter"
	"regexp"
)

// maxBroken bounds the work on a file that is mostly not Go. Past so many broken
// pieces, the rest of it is one.
const maxBroken = 200

// A piece is a stretch of a file: a declaration, or text that is not a sound one.
type piece struct {
	start, end int
	first      token.Token
	sound      bool
}

// split cuts up a file that does not parse. One lost brace would spoil all that
// follows it, so after anything broken, reading resumes at the next line that
// starts a declaration.
func split(text []byte) (pieces []piece) {
	for at, broken := 0, 0; ; {
		start, first := firstToken(text, at)
		if first == token.EOF {
			return pieces
		}
		end, sound := declarationAt(text, start, first)
		if !sound {
			end, broken = brokenEnd(text, start, first), broken+1
		}
		if broken > maxBroken {
			end = len(text)
		}
		pieces, at = append(pieces, piece{start, end, first, sound}), end
	}
}

var methodLine = regexp.MustCompile(`(?m)^[ \t]*func\s*\([^()]*\)\s*[\pL_][\pL\d_]*\(`)

// brokenEnd returns the end of a piece that is not sound. It takes care that what
// stands inside a broken function is not taken for a declaration of the package.
func brokenEnd(text []byte, start int, first token.Token) int {
	indent := indentAt(text, start)
	end := resume(text, start, indent)
	if first != token.FUNC {
		return end
	}
	// A function that closes where it should holds all up to there, unless that is other methods.
	body := lineEnd(text, start)
	if _, closed := extent(text, start); closed > end && text[closed-1] == '}' && startsLine(text, closed-1) && indentAt(text, closed-1) == indent {
		inner := text[body:closed]
		if !methodLine.Match(inner) && isAllNested(inner, indent) {
			return resume(text, closed-1, indent)
		}
	}
	// In a body that is not indented, a local variable looks like a global one.
	if lines := bytes.TrimSpace(text[body:end]); bytes.HasSuffix(bytes.TrimSpace(text[start:body]), []byte("{")) && indentAt(text, min(body, len(text))) == indent &&
		!bytes.Contains(lines, []byte("\n\t")) && !bytes.Contains(lines, []byte("\n ")) && !bytes.HasSuffix(lines, []byte("}")) {
		return resume(text, start, -1)
	}
	return end
}

// isAllNested reports whether every line of a body that starts a declaration is indented past a function's own.
func isAllNested(body []byte, indent int) bool {
	for line := range bytes.Lines(body) {
		if startsDeclaration(line, indent) && indentAt(line, 0) <= indent {
			return false
		}
	}
	return true
}

// A lexeme is a token, and where it stands.
type lexeme struct {
	token.Token
	start, end int
	text       string
}

// lexemes yields the tokens of text from an offset, comments included.
func lexemes(text []byte, from int) iter.Seq[lexeme] {
	return func(yield func(lexeme) bool) {
		var s scanner.Scanner
		file := token.NewFileSet().AddFile("", -1, len(text)-from)
		s.Init(file, text[from:], nil, scanner.ScanComments)
		for {
			pos, kind, literal := s.Scan()
			start := from + file.Offset(pos)
			if literal == "" && kind != token.EOF {
				literal = kind.String()
			}
			if kind == token.EOF || !yield(lexeme{kind, start, min(start+len(literal), len(text)), literal}) {
				return
			}
		}
	}
}

// firstToken skips blank space and comments, but not a comment that was left open.
func firstToken(text []byte, from int) (int, token.Token) {
	for l := range lexemes(text, from) {
		isOpen := l.Token == token.COMMENT && l.text[1] == '*' && commentEnd(text, l.start) < 0
		if isOpen || l.Token != token.COMMENT && l.Token != token.SEMICOLON {
			return l.start, l.Token
		}
	}
	return len(text), token.EOF
}

// commentEnd returns the end of the /* comment at an offset, or -1 if it has none.
// The first */ is another comment's if that opens before it.
func commentEnd(text []byte, start int) int {
	rest := text[start+2:]
	if next := bytes.Index(rest, []byte("/*")); next >= 0 {
		rest = rest[:next+1]
	}
	if end := bytes.Index(rest, []byte("*/")); end >= 0 {
		return start + end + 4
	}
	return -1
}

var (
	keywordLine = regexp.MustCompile(`^(func|type|var|const|import|package)\b`)
	// namedFunction cannot stand inside a function, so it starts a declaration however far it is indented.
	namedFunction = regexp.MustCompile(`^func(?:\s*\([^()]*\)\s*|\s+)([\pL_][\pL\d_]*)\s*[(\[]`)
)

func startsDeclaration(line []byte, maxIndent int) bool {
	words := bytes.TrimLeft(line, " \t")
	if match := namedFunction.FindSubmatch(words); match != nil && !token.IsKeyword(string(match[1])) {
		return true
	}
	return len(line)-len(words) <= maxIndent && keywordLine.Match(words)
}

func lineStart(text []byte, at int) int { return bytes.LastIndexByte(text[:at], '\n') + 1 }

func lineEnd(text []byte, at int) int {
	if n := bytes.IndexByte(text[at:], '\n'); n >= 0 {
		return at + n + 1
	}
	return len(text)
}

func indentAt(text []byte, at int) int {
	line := text[lineStart(text, at):]
	return len(line) - len(bytes.TrimLeft(line, " \t"))
}

// resume returns the start of the first later line that starts a declaration. Code
// that is commented out stays so.
func resume(text []byte, from, maxIndent int) int {
	at := lineEnd(text, from)
	for at < len(text) && !startsDeclaration(text[at:lineEnd(text, at)], maxIndent) {
		if words := at + indentAt(text, at); bytes.HasPrefix(text[words:], []byte("/*")) {
			at = max(at, commentEnd(text, words))
		}
		at = lineEnd(text, at)
	}
	return at
}

// declarationAt returns the end of the declaration at an offset, if it is sound.
func declarationAt(text []byte, start int, first token.Token) (end int, sound bool) {
	if !keywordLine.MatchString(first.String()) {
		return 0, false
	}
	_, end = extent(text, start)
	file, err := parsePiece(text[start:end], first)
	if err != nil || first == token.PACKAGE {
		return end, err == nil && file.Name.Name != "_"
	}
	function, isFunction := file.Decls[0].(*ast.FuncDecl)
	if isFunction && function.Body == nil {
		return end, false
	}
	if !isFunction && first != token.IMPORT && isContinued(text, end) {
		return end, false
	}
	return end, !closedEarly(text, start, end, isFunction && function.Type.Results == nil)
}

// isContinued reports whether the next line starts with an operator, and so was meant
// as part of the declaration that ends at an offset.
func isContinued(text []byte, end int) bool {
	at, next := firstToken(text, end)
	return (next.Precedence() > 0 || next == token.PERIOD) && !conflictMarker.Match(text[at:lineEnd(text, at)])
}

func parsePiece(text []byte, first token.Token) (*ast.File, error) {
	return parser.ParseFile(token.NewFileSet(), "", asFile(text, first), parser.SkipObjectResolution|parser.AllErrors)
}

func asFile(text []byte, first token.Token) []byte {
	if first == token.PACKAGE {
		return text
	}
	return append([]byte("package p;"), text...)
}

// extent follows the brackets of the declaration at an offset to its end. It also
// returns where a function's signature ends.
func extent(text []byte, start int) (signature, end int) {
	var first, previous token.Token
	depth, inBody := 0, false
	for l := range lexemes(text, start) {
		switch l.Token {
		case token.COMMENT:
			continue
		case token.LPAREN, token.LBRACK, token.LBRACE:
			if l.Token == token.LBRACE && depth == 0 && first == token.FUNC && previous != token.STRUCT && previous != token.INTERFACE {
				inBody = true
			}
			depth++
		case token.RPAREN, token.RBRACK, token.RBRACE:
			depth--
		case token.FUNC:
			if l.start > start && text[l.start-1] == '\n' {
				return signature, end
			}
		}
		if l.Token == token.SEMICOLON && depth <= 0 {
			return signature, end
		}
		if l.start == start {
			first = l.Token
		}
		if end, previous = l.end, l.Token; !inBody {
			signature = end
		} else if depth == 0 {
			return signature, end
		}
	}
	return signature, end
}

// closedEarly reports whether a spare brace inside a declaration may have ended it,
// so that keeping it would be a guess at its logic. A brace in line with the
// declaration's start is believed. What follows it can matter only to a function with
// no results, since any other has returned by then or does not compile.
func closedEarly(text []byte, start, end int, noResults bool) bool {
	last := lineStart(text, end)
	inLine := last <= start || indentAt(text, end) == indentAt(text, start) && last+indentAt(text, end) == end-1
	if inLine && !noResults {
		return false
	}
	depth, statements := 0, false
	for l := range lexemes(text[:resume(text, end, indentAt(text, start))], end) {
		switch {
		case l.Token == token.RBRACE && depth == 0:
			if statements || !inLine {
				return true
			}
		case l.Token == token.RBRACE:
			depth--
		case l.Token == token.LBRACE:
			depth++
		case l.Token != token.COMMENT && l.Token != token.SEMICOLON:
			statements = true
		}
	}
	return false
}
