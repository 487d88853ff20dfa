package answers

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	gmtext "github.com/yuin/goldmark/text"

	"hanoikit/grader"
)

// A label is a line that starts the answer to a question.
type label struct {
	question string
	rest     string // of the line, which is part of the answer
	offset   int
	index    int  // of the question in the course
	level    int  // of the heading
	explicit bool // whether it gives the question's id, and not only its number
	bare     bool // whether it is a number with no word
	inProse  bool // whether it is a later line of a paragraph
	under    int  // the offset of the line that underlines it, or 0
}

// asParagraph is the level of a label that is no heading, such as **hw1**.
const asParagraph = 7

var (
	labelPattern = regexp.MustCompile(`^[#\s]*([*_]*)(\pL*)[ .#-]{0,2}(\d*)\b([.:)]?)[*_]*\s*(?:\(points: [\d.]+\)[*_]*)?\s*(:|[-–—.](?:\s|$))?\s*(.*?)[\s#]*$`)
	// numbering is the words that may stand before a question's number.
	numbering  = regexp.MustCompile(`^(|q|question|problem|answer|a|task|exercise|no)$`)
	mereTitle  = regexp.MustCompile(`(?i)^#+ *(\w+ )?answers$`)
	plainID    = regexp.MustCompile(`^\pL+\d*$`)
	idGoesOn   = regexp.MustCompile(`^[\w-]`)
	textEnding = regexp.MustCompile(`(?i)\.(md|markdown|txt)$`)
	nameWord   = regexp.MustCompile(`[a-z]+[ _-]?\d*`)
)

func parse(text string) ast.Node {
	return goldmark.DefaultParser().Parse(gmtext.NewReader([]byte(text)))
}

func indexOf(id string, questions []grader.Question) int {
	id = strings.NewReplacer("homework", "hw", " ", "", "_", "", "-", "").Replace(strings.ToLower(id))
	return slices.IndexFunc(questions, func(q grader.Question) bool { return strings.EqualFold(q.ID, id) })
}

// questionIn returns the question that a file's name holds, or "".
func questionIn(name string, questions []grader.Question) string {
	if IsNamed(name) { // hw2-answers.md may be the answers to all of a second assignment
		return ""
	}
	for _, word := range nameWord.FindAllString(strings.ToLower(name), -1) {
		if at := indexOf(word, questions); at >= 0 {
			return questions[at].ID
		}
	}
	return ""
}

// readLabel reads a line that stands at the top level of a document.
func readLabel(line string, level int, questions []grader.Question) (label, bool) {
	for i, q := range questions { // an id may be more than a word and a number, as q2b is
		words := strings.TrimLeft(line, "# *")
		if level < asParagraph && len(words) >= len(q.ID) && strings.EqualFold(words[:len(q.ID)], q.ID) && !plainID.MatchString(q.ID) && !idGoesOn.MatchString(words[len(q.ID):]) {
			rest := labelPattern.FindStringSubmatch("q1" + words[len(q.ID):])
			return label{question: q.ID, rest: rest[len(rest)-1], index: i, level: level, explicit: true}, true
		}
	}
	match := labelPattern.FindStringSubmatch(line)
	if match == nil {
		return label{}, false
	}
	emphasis, word, number, stop, rest := match[1], strings.ToLower(match[2]), match[3], match[4]+match[5], match[6]
	l := label{level: level, index: indexOf(word+number, questions), rest: strings.TrimSuffix(rest, emphasis)}
	if l.explicit = l.index >= 0; !l.explicit && number != "" && numbering.MatchString(word) {
		ends := func(q grader.Question) bool { return strings.TrimLeft(q.ID, "abcdefghijklmnopqrstuvwxyz") == number }
		if l.index = slices.IndexFunc(questions, ends); slices.ContainsFunc(questions[l.index+1:], ends) {
			return label{}, false
		}
	}
	// In a paragraph, a sentence may well start with a question's id or a number.
	isSetOff := level < asParagraph || (rest == "" || strings.Contains(stop, ":") || emphasis != "" && (stop != "" || l.explicit)) && (word != "" || emphasis != "")
	if l.index < 0 || !isSetOff || !l.explicit && word == "" && stop == "" && rest != "" {
		return label{}, false
	}
	l.question, l.bare = questions[l.index].ID, word == ""
	return l, true
}

// candidates returns the labels among a document's headings and paragraphs. Code,
// lists and quotations have none.
func candidates(text string, questions []grader.Question) (labels []label) {
	for node := parse(text).FirstChild(); node != nil; node = node.NextSibling() {
		heading, isHeading := node.(*ast.Heading)
		if !isHeading && node.Kind() != ast.KindParagraph && node.Kind() != ast.KindHTMLBlock {
			continue
		}
		for i := range node.Lines().Len() {
			start := strings.LastIndexByte(text[:node.Lines().At(i).Start], '\n') + 1
			line, _, _ := strings.Cut(text[start:], "\n")
			// Markdown takes a heading for text if it lacks its space, or follows a tag such as <img>.
			words := strings.TrimSpace(line)
			hashes := len(words) - len(strings.TrimLeft(words, "#"))
			level := cmp.Or(min(hashes, asParagraph), asParagraph)
			if isHeading {
				level = heading.Level
			}
			if l, ok := readLabel(words, level, questions); ok && (hashes > 0 || node.Kind() != ast.KindHTMLBlock) {
				if isHeading && hashes == 0 && i == node.Lines().Len()-1 {
					l.under = start + len(line) + 1
				}
				l.offset, l.inProse = start, i > 0 && level == asParagraph
				labels = append(labels, l)
			}
		}
	}
	return labels
}

// labelsIn returns the lines that start an answer, by offset. A bare number does so
// only where it cannot be a step within the answer before.
func labelsIn(text string, questions []grader.Question) map[int]label {
	all := candidates(text, questions)
	if len(all) > 0 && isTitle(all, text) {
		all = all[1:]
	}
	labels, current, seen := map[int]label{}, label{index: -1, level: asParagraph, bare: true}, map[int]bool{}
	for _, l := range all {
		isNamedBetter := slices.ContainsFunc(all, func(other label) bool {
			return other.index == l.index && (other.explicit && !l.explicit || other.level < asParagraph && l.level == asParagraph)
		})
		isProse := l.level == asParagraph && current.level < asParagraph && (l.inProse || l.index <= current.index)
		isStep := !l.explicit && (seen[l.index] || l.level > current.level || l.bare && (!current.bare || l.index <= current.index))
		if isNamedBetter || isProse || isStep {
			continue
		}
		seen[l.index] = true
		labels[l.offset], current = l, l
		if l.under > 0 {
			labels[l.under] = label{question: l.question}
		}
	}
	return labels
}

// isTitle reports whether the first label is the document's title, such as "# Homework 2".
func isTitle(all []label, text string) bool {
	if len(all) == 1 {
		return all[0].level == 1 && strings.HasPrefix(strings.ToLower(strings.TrimLeft(text, "# \n")), "homework") && all[0].index > 0
	}
	return all[0].level < all[1].level && (all[1].explicit && all[1].level < asParagraph || all[1].index == 0 && all[0].level == 1 && all[0].index > 0)
}

// Misfiled returns the questions with no answer whose labels seem to stand within another answer.
func Misfiled(sorted map[string]string, questions []grader.Question) (ids []string) {
	for _, q := range questions {
		number := strings.TrimLeft(q.ID, "abcdefghijklmnopqrstuvwxyz")
		label := regexp.MustCompile(`(?im)^ *(#.*\b|[*_]+)(` + regexp.QuoteMeta(q.ID) + `|question ` + regexp.QuoteMeta(number) + `)(\D|$)`)
		if sorted[q.ID] == "" && slices.ContainsFunc(questions, func(other grader.Question) bool { return label.MatchString(sorted[other.ID]) }) {
			ids = append(ids, q.ID)
		}
	}
	return ids
}
