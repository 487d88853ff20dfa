package hanoi

import (
	"math/rand/v2"
	"slices"
	"strings"

	"hanoikit/grader"
	"hanoikit/grader/judge"
	"hanoikit/grader/rules"
)

// descending is the alphabet from the smallest disk to the largest.
var descending = rules.FirstLetters(26)

func written(p rules.Placement, letters string) string {
	return rules.Position{Placement: p, Letters: letters}.Compact()
}

func someLetters(r *rand.Rand, n int) string {
	picks := r.Perm(len(descending))[:n]
	slices.Sort(picks)
	return string(judge.Map(picks, func(i int) byte { return descending[i] }))
}

// spaced puts spaces anywhere, even outside the colons.
func spaced(r *rand.Rand, text string) string {
	for range 1 + r.IntN(4) {
		at := r.IntN(len(text) + 1)
		text = text[:at] + " " + text[at:]
	}
	return text
}

// smallPositions has every unsolved state with the first letters, and each size
// again with other letters, the ends of the alphabet among them, and with spaces.
func smallPositions(r *rand.Rand) []string {
	fixed := grader.Fixed("hanoi positions")
	positions := judge.Each(1, 5, func(n int) (positions []string) {
		// Letters are not spent on the solved state, which the script asks.
		states := slices.DeleteFunc(slices.Clone(rules.HanoiGraph(n).States), func(p rules.Placement) bool { return p == rules.Tower(n, 1) })
		for _, state := range states {
			positions = append(positions, written(state, rules.FirstLetters(n)))
		}
		for i := range 27 {
			letters := someLetters(fixed, n)
			switch {
			case n == 1:
				letters = descending[i%len(descending):][:1]
			case i%4 == 0:
				letters = descending[:n-1] + "a"
			}
			text := written(states[fixed.IntN(len(states))], letters)
			if i%2 == 1 {
				text = spaced(fixed, text)
			}
			positions = append(positions, text)
		}
		return append(positions, rules.Position{Placement: scattered(fixed, n), Letters: rules.FirstLetters(n)}.String())
	})
	for range 4 {
		positions = append(positions, written(scattered(r, 5), someLetters(r, 5)))
	}
	return positions
}

func largePositions(r *rand.Rand) []string {
	fixed := grader.Fixed("hanoi large positions")
	positions := judge.Each(6, 10, func(n int) (positions []string) {
		for i, state := range landmarks(n) {
			positions = append(positions,
				written(renamed(state, orders[(n+i)%2]), rules.FirstLetters(n)),
				spaced(fixed, written(renamed(state, orders[4+(n+i)%2]), someLetters(fixed, n))),
				written(renamed(state, orders[2+(n+i)%2]), descending[:n-1]+"a"))
		}
		return positions
	})
	for _, n := range []int{8, 9, 10, 10, 10, 10} {
		positions = append(positions, written(scattered(r, n-1)+judge.Word[rules.Placement](r, "02", 1), someLetters(r, n)))
	}
	return positions
}

// doubtfulPositions are mostly bad, in each way and in each pair of ways.
func doubtfulPositions(r *rand.Rand) []string {
	// Every short text of colons and two letters, the empty one first.
	texts := []string{""}
	for i := 0; len(texts[i]) < 6; i++ {
		texts = append(texts, texts[i]+":", texts[i]+"a", texts[i]+"b")
	}
	texts = slices.DeleteFunc(texts, func(text string) bool { return len(text) == 6 && strings.Count(text, ":") < 3 })

	// Every arrangement of three letters on the towers, repeats included.
	for _, letters := range []string{"abc", "amz"} {
		for _, word := range rules.HanoiGraph(3).States {
			disks := string(renamed(word, letters))
			for first := 0; first <= 3; first++ {
				for second := first; second <= 3; second++ {
					texts = append(texts, ":"+disks[:first]+":"+disks[first:second]+":"+disks[second:]+":")
				}
			}
		}
	}
	for char := range rune(128) {
		texts = append(texts, ":"+string(char)+":::")
	}
	for _, letter := range descending {
		texts = append(texts, ":"+string(letter)+"::"+string(letter)+":")
	}
	for _, foreign := range []string{"A", "1", "\t", "\n", "\r\n", "é", "š", "\u00a0", "：", "\xff"} {
		texts = append(texts, foreign, foreign+":a:::", ":a:::"+foreign, ":a:"+foreign+":b:", ":aa:"+foreign+"::", ":ba::"+foreign+":", "::::::"+foreign)
	}
	texts = append(texts, " ", "    ", " : : : : ", ":b a:::", ":a a:::", "a ::::", ":::: a", ": : : : :", ":a:b:c:d:", ":a:b:c", "a:b:c:",
		":aa::", ":ba::", ":aa::::", ":ba::::", "a:a:::", ":ba:::c", ":ba:c:c:", ":cc:ba::", ":ba::a:", ":abdc:::", "::acbd::",
		":bcdea:::", ":ab:cd:a:", ":ab:dc:e:", ":abcdd:::", ":abcde:::", ":zy:::", ":yz:::", ":za:::")
	// Each error again, in the last place that a reader looks.
	texts = append(texts, ":::abcdZ:", ":::abcd:e", ":a::abcd:", ":::abced:")
	slices.SortStableFunc(texts, func(a, b string) int { return len(a) - len(b) })
	for range 6 {
		letters := someLetters(r, 4)
		texts = append(texts, "::"+letters+"::", ":"+letters[:1]+"::"+letters[:1]+":", written(scattered(r, 4), letters))
	}
	return texts
}
