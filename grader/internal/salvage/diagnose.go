package salvage

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"go/scanner"
	"go/token"
	"regexp"
	"strings"
	"unicode/utf8"
)

const (
	hintBracket = "Every opening bracket needs its closing one. Most editors show a bracket's partner when the cursor is on it."
	hintSyntax  = "Look at that line and the end of the one before, for a word, comma or operator that is missing or spare."
)

// A slip is a mistake that the parser would describe badly.
type slip struct {
	pattern         *regexp.Regexp
	complaint, hint string
}

// unfinished are recognised in the parser's errors, and spoil all that follows them.
var unfinished = []slip{
	{regexp.MustCompile(`^comment not terminated`), "a comment opens with /* and is never closed", "End it with */, or start each of its lines with //."},
	{regexp.MustCompile(`^raw string literal not`), "a backquote (`) opens a string that is never closed", "Close the string, or delete the backquote."},
	{regexp.MustCompile(`^(string|rune) literal not`), "a quote is opened and not closed", "A string ends on the line that it starts on."},
	{regexp.MustCompile(`^illegal rune literal`), "single quotes hold one character", `A string needs double quotes, as in "ab".`},
}

var conflictMarker = regexp.MustCompile(`(?m)^(<{7}|={7}|>{7})`)

// habits are recognised in the text. They come from other languages and tools.
var habits = []slip{
	{conflictMarker, "git's conflict markers stand round two versions",
		"Keep the version that you mean, and delete the other, with the lines <<<<<<<, ======= and >>>>>>>."},
	{regexp.MustCompile(`(?m)^[ \t]*while[ (]`), "Go has no while", "Write for in its place: for k <= n {"},
	{regexp.MustCompile(`(?m)^[ \t]*else\b`), "else starts a line", "Put it on the line of the brace before it: } else {"},
	{regexp.MustCompile(`(?m)^[ \t]*(func|if|for|switch)\b[^{\n]*\n\s*\{[ \t]*$`), "the { is on the line after its statement", "In Go it ends the line before."},
	{regexp.MustCompile(`\A[\pL\d_, ]+:=`), ":= stands outside any function", "There, a variable is declared with var: var name = value"},
	{regexp.MustCompile(`(?m)^[ \t]+func [\pL\d_]+\(`), "a named function stands inside another", "Move it out, or close the first with } before it."},
	{regexp.MustCompile(`(?m)^[ \t]*(if|for|def|elif)\b[^{\n]*:[ \t]*$`), "a colon opens a block", "In Go a block stands between { and }, and a function starts with func."},
	{regexp.MustCompile(`\A(var|const)\b[^(\n]*\n\s*[-+*/|&.]`), "the next line starts with an operator", "Put the operator at the end of this line, or the declaration ends here."},
}

// meantBy is what a character that Go lacks means in other languages.
var meantBy = map[rune]string{'#': "A comment starts with //.", '?': "There is no a ? b : c. Use if and else."}

// isUnfinished reports whether a quote was left open in some text, so that what follows is misread.
func isUnfinished(text []byte) bool {
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile("", -1, len(text)), text, nil, 0)
	for kind := token.ILLEGAL; kind != token.EOF; {
		_, kind, _ = s.Scan()
	}
	return s.ErrorCount > 0
}

// diagnose says what is wrong with a broken piece in a beginner's words, and on
// which of its lines, counted from 0.
func diagnose(text []byte, first token.Token) (line int, complaint, hint string) {
	lineOf := func(at int) int { return bytes.Count(text[:at], []byte("\n")) }
	var problems scanner.ErrorList
	_, err := parsePiece(text, first)
	errors.As(err, &problems)
	if at := firstIllegal(text, 0); at >= 0 && !isUnfinished(text[:at]) {
		character, _ := utf8.DecodeRune(text[at:])
		return lineOf(at), fmt.Sprintf("the character %q has no meaning in Go", character), cmp.Or(meantBy[character], "Delete it, or type the plain one that you meant.")
	}
	for _, s := range unfinished {
		for _, problem := range problems {
			if s.pattern.MatchString(problem.Msg) {
				return problem.Pos.Line - 1, s.complaint, s.hint
			}
		}
	}
	for _, s := range habits {
		if at := s.pattern.FindIndex(text); at != nil {
			return lineOf(at[0]), s.complaint, s.hint
		}
	}
	if at, complaint := unbalanced(text); complaint != "" {
		return lineOf(at), complaint, hintBracket
	}
	switch {
	case len(problems) == 0:
		return 0, "the function has no body", "Its statements go between { and }, the first of those on this line."
	case strings.HasPrefix(problems[0].Msg, "missing ',' before newline"):
		return problems[0].Pos.Line - 1, "a comma is missing at the end of the line", "In a list that goes on to the next line, even the last item ends with a comma."
	case strings.HasPrefix(problems[0].Msg, "expected declaration") && !isDeclaration(first):
		return 0, "this stands outside any function", "There, everything starts with func, type, var or const."
	default:
		return problems[0].Pos.Line - 1, strings.Replace(problems[0].Msg, "expected ';'", "expected the end of the statement", 1), hintSyntax
	}
}

var closerOf = map[token.Token]token.Token{token.LPAREN: token.RPAREN, token.LBRACK: token.RBRACK, token.LBRACE: token.RBRACE}

// unbalanced finds a bracket with no partner. Which of several braces that is shows
// by the indentation: it is the first whose seeming partner is out of line.
func unbalanced(text []byte) (at int, complaint string) {
	var open, outOfLine []lexeme
	spare := func(l lexeme) (int, string) {
		return l.start, fmt.Sprintf("a %s here closes nothing: it is spare, or an opening one is missing before it", l.Token)
	}
	unclosed := func(l lexeme) (int, string) {
		return l.start, fmt.Sprintf("a %s on this line is never closed", l.Token)
	}
	for l := range lexemes(text, 0) {
		last := len(open) - 1
		switch l.Token {
		case token.LPAREN, token.LBRACK, token.LBRACE:
			open = append(open, l)
		case token.RPAREN, token.RBRACK, token.RBRACE:
			switch {
			case last < 0 && len(outOfLine) > 0:
				return spare(outOfLine[1])
			case last < 0, closerOf[open[last].Token] != l.Token && open[last].Token == token.LBRACE:
				return spare(l)
			case closerOf[open[last].Token] != l.Token:
				return unclosed(open[last])
			case l.Token == token.RBRACE && outOfLine == nil && startsLine(text, l.start) && indentAt(text, l.start) != indentAt(text, open[last].start):
				outOfLine = []lexeme{open[last], l}
			}
			open = open[:last]
		}
	}
	if len(open) == 0 {
		return 0, ""
	}
	return unclosed(append(outOfLine, open[len(open)-1])[0])
}

func startsLine(text []byte, at int) bool {
	before := bytes.TrimRight(text[:at], " \t")
	return len(before) == 0 || before[len(before)-1] == '\n'
}
