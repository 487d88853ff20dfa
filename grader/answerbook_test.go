package grader

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestACallIsMadeOnceAndJudgedByEveryCheck(t *testing.T) {
	var book answerBook
	examine := func(method, letters string) (asked, judged string) {
		var calls [][]byte
		for _, letter := range letters {
			calls = append(calls, []byte{byte(letter)})
		}
		exam := func(ask Ask) *Fault {
			return ask(calls, func(i int, answer []byte) *Fault {
				judged += string(calls[i]) + string(answer)
				return nil
			})
		}
		book.sharing(method, exam)(func(calls [][]byte, judge func(int, []byte) *Fault) *Fault {
			for i, args := range calls {
				asked += string(args)
				judge(i, []byte(strings.ToUpper(string(args))))
			}
			return nil
		})
		return asked, judged
	}
	for _, step := range [][4]string{{"F", "bdb", "bdb", "bBdDbB"}, {"F", "bcdeb", "ce", "bBcCdDeEbB"}, {"G", "b", "b", "bB"}} {
		asked, judged := examine(step[0], step[1])
		assert.Equal(t, step[2:], []string{asked, judged})
	}
}
