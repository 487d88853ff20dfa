package pages

import (
	"html/template"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAnswersAreReadableAndInert(t *testing.T) {
	find := func(name string) template.HTML { return map[string]template.HTML{"my graph.png": "[drawing]"}[name] }
	for written, want := range map[string]string{
		`h(n) = 2^(n-1) + 3^n`:              "h(n) = 2<sup>n-1</sup> + 3<sup>n</sup>",
		`2*h(n) + 2*k, *so*`:                "2*h(n) + 2*k, <em>so</em>",
		`$a_{n+1} \le \frac{3}{2} <b>$`:     `<i class="math">a<sub>n+1</sub> ≤ <span class="fraction"><span>3</span><span>2</span></span> &lt;b&gt;</i>`,
		"$$\n\\Gamma_n \\unknown\n$$":       "<i class=\"math\">\nΓ<sub>n</sub> \\unknown\n</i>",
		`$\binom{n}{2}$`:                    `<i class="math">\binom{n}{2}</i>`,
		`It costs $5 or $6`:                 "It costs $5 or $6",
		`![](img/my%20graph.png)`:           "[drawing]",
		`![](https://example.org/a.png)`:    " <code>(https://example.org/a.png)</code>",
		`[see](javascript:alert(1))`:        "see <code>(javascript:alert(1))</code>",
		`if a <b onclick=x> c`:              "if a &lt;b onclick=x&gt; c",
		`see <img src="my graph.png"> here`: "see &lt;img src=&#34;my graph.png&#34;&gt;[drawing] here",
	} {
		assert.Equal(t, template.HTML("<p>"+want+"</p>\n"), markdown(written, find), written)
	}
}
