package stamp_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"hanoikit/internal/instructor/stamp"
)

func TestTimesInManyLanguages(t *testing.T) {
	for _, text := range []string{
		"Saturday, 6 Nov 2027, 07:15 PM", "Saturday, 6 November 2027, 7:15 PM", "Nov 6, 2027 715 PM", "6 November, 2027 7_15\u202fPM", "November 6, 2027 7:15 p.m.",
		"Samstag, 6. November 2027, 19:15", "mar. 6 nov. 2027, 19h15", "sábado, 6 de noviembre de 2027, 19:15", "6 ноября 2027, 19:15", "6 nov 2027 1915",
		"2027年 11月 06日(星期六) 19:15", "2027년 11월 6일 오후 7:15", "2027-11-06 19:15:00", "06.11.2027 19:15 Uhr", "Extension granted until: Saturday, 6 November 2027, 7:15 PM",
	} {
		at, _ := stamp.Read(text)
		assert.Equal(t, "2027-11-06 19:15:00", at.Format(time.DateTime), text)
	}
	for _, text := range []string{"11/06/2027 19:15", "2027ko azaroaren 6a, 19:15", "31 November 2027, 19:15", "6 November 2027, 25:15"} {
		_, ok := stamp.Read(text)
		assert.True(t, !ok && stamp.Holds(text), text)
	}
	assert.False(t, stamp.Holds("Submitted for grading - 2 days 3 hours late"))
	assert.False(t, stamp.Holds("N00000012345"))
}
