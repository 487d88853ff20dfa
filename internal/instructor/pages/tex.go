package pages

import (
	"html"
	"regexp"
	"strings"
)

// symbols are the commands of TeX that stand for a sign, or for nothing.
var symbols = func() map[string]string {
	all := map[string]string{`\left`: "", `\right`: "", `\,`: " ", `\;`: " ", `\quad`: "  ", `\\`: "<br>", `\{`: "{", `\}`: "}", "&": ""}
	for pair := range strings.FieldsSeq(`cdot· times× le≤ leq≤ ge≥ geq≥ ne≠ neq≠ approx≈ equiv≡ pm± to→ rightarrow→ mapsto↦ Rightarrow⇒ implies⇒ iff⇔
		in∈ subset⊂ subseteq⊆ cup∪ cap∩ forall∀ exists∃ sum∑ prod∏ infty∞ sqrt√ ldots… dots… cdots⋯ lfloor⌊ rfloor⌋ lceil⌈ rceil⌉ square□ cong≅
		alphaα betaβ gammaγ deltaδ epsilonε thetaθ lambdaλ muμ piπ sigmaσ phiφ omegaω GammaΓ DeltaΔ ThetaΘ SigmaΣ OmegaΩ`) {
		sign := strings.TrimLeft(pair, "abcdefghijklmnopqrstuvwxyzGDTSOR")
		all[`\`+strings.TrimSuffix(pair, sign)] = sign
	}
	return all
}()

var (
	texToken = regexp.MustCompile(`(?s)\\[a-zA-Z]+|\\.|.`)
	texFont  = regexp.MustCompile(`^\\(text|math|operatorname)`)
	texWord  = regexp.MustCompile(`^\\(log|ln|max|min|mod|bmod|gcd|sin|cos)$`)
)

// maxTeX bounds the work on a formula. A longer one is shown as it was written.
const maxTeX = 2000

// tex renders the TeX that students commonly write. A command that it does not know stays as written.
func tex(written string) string {
	if len(written) > maxTeX {
		return html.EscapeString(written)
	}
	tokens, out := texTokens(texToken.FindAllString(written, -1)), ""
	for len(tokens) > 0 {
		out += tokens.next()
	}
	return out
}

type texTokens []string

// next renders one token, with any arguments that it takes.
func (t *texTokens) next() string {
	if len(*t) == 0 {
		return ""
	}
	token := (*t)[0]
	*t = (*t)[1:]
	symbol, isSymbol := symbols[token]
	switch {
	case token == "{":
		group := ""
		for len(*t) > 0 && (*t)[0] != "}" {
			group += t.next()
		}
		*t = (*t)[min(len(*t), 1):]
		return group
	case token == "^":
		return "<sup>" + t.next() + "</sup>"
	case token == "_":
		return "<sub>" + t.next() + "</sub>"
	case token == `\frac`, token == `\dfrac`:
		return `<span class="fraction"><span>` + t.next() + "</span><span>" + t.next() + "</span></span>"
	case token == `\sqrt`:
		return "√(" + t.next() + ")"
	case texFont.MatchString(token):
		return t.next()
	case texWord.MatchString(token):
		return token[1:] + " "
	case token == `\ `:
		return " "
	case isSymbol:
		return symbol
	default:
		shown := html.EscapeString(token)
		for len(token) > 2 && token[0] == '\\' && len(*t) > 0 && (*t)[0] == "{" {
			shown += "{" + t.next() + "}"
		}
		return shown
	}
}
