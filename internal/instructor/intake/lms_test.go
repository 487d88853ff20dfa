package intake

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"hanoikit/internal/testkit"
)

func TestDownloadsAreRecognised(t *testing.T) {
	good, old := testkit.Zip(t, clean), testkit.Zip(t, files{"hanoi.go": other})
	for source, test := range map[string]struct {
		download files
		want     []string
	}{
		"Canvas": {files{
			"sampleada_1001_50001_hw.zip": old, "sampleada_1001_50009_hw-1.zip": good,
			"образец_2_LATE_1002_50002_hanoi.go": hanoi, "образец_2_LATE_1002_50003_rings.go": rings,
			"sample_3_1003_50004_2026_12_hw.zip": good, "LATE_anon_aB3x_50005_hw.zip": good,
		}, []string{"1001 sampleada on time", "1002 образец_2 late", "1003 sample_3 on time", "aB3x  late"}},
		"Moodle": {testkit.With(testkit.Under("Sample Ada_31_assignsubmission_file", clean), files{"Sample Bo_B_32_assignsubmission_file_hw.zip": good}),
			[]string{"31 Sample Ada", "32 Sample Bo_B"}},
		"Blackboard": {files{
			"HW_2_s_ada_attempt_2027-11-05-10-00-00_hw.zip": old, "HW_2_s_ada_attempt_2027-11-06-19-59-01_hw.zip": good,
			"HW_2_s_ada_attempt_2027-11-06-19-59-01.txt": []byte("Name: Sample Ada (s_ada)\r\n"), "HW_2_s_bo_attempt_2027-11-01-01-02-03_x.zip": good,
		}, []string{"s_ada Sample Ada 2027-11-06T19:59:01Z", "s_bo  2027-11-01T01:02:03Z"}},
		"Brightspace": {testkit.With(testkit.Under("71-9 - Sample Ada - Mar 29, 2018 1205 PM", clean),
			files{"71-9 - Sample Ada - Mar 29, 2018 905 AM - hw.zip": old, "72-9 - Sample Bo - Apr 1, 2018 1201 AM - a - b.zip": good, "index.html": nil}),
			[]string{"71 Sample Ada 2018-03-29T12:05:00Z", "72 Sample Bo 2018-04-01T00:01:00Z"}},
		"Gradescope": {testkit.Under("assignment_5_export", testkit.With(testkit.Under("submission_1", clean), files{gradescopeIndex: []byte(`---
submission_1:
  :submitters:
  - {":name": Sample Ada, ":sid": 00123, ":email": ada@example.org}
  - :name: Sample Bo
    :email: bo@example.org
  :created_at: 2026-04-26 17:34:00.861687000 -08:00
`)})), []string{"00123 Sample Ada 2026-04-26T17:34:00-08:00", "bo@example.org Sample Bo 2026-04-26T17:34:00-08:00"}},
	} {
		works, class := readAll(t, test.download)
		assert.Equal(t, source, class.Source)
		var got []string
		for _, h := range class.Handins {
			line := h.ID + " " + h.Name
			switch {
			case !h.Submitted.IsZero():
				line += " " + h.Submitted.Format(time.RFC3339)
			case h.Late != nil && *h.Late:
				line += " late"
			case h.Late != nil:
				line += " on time"
			}
			got = append(got, line)
			assert.Equal(t, texts(clean), texts(works[h.ID].Files), "%s %s", source, h.ID)
		}
		assert.Equal(t, test.want, got)
	}
}

func TestOnlyAnUploadOfTheSameNameReplacesAnother(t *testing.T) {
	works, _ := readAll(t, files{
		"a_1_10_hanoi.go": other, "a_1_11_hanoi-1.go": hanoi,
		"d_4_40_hw.v2.zip": testkit.Zip(t, files{"exercises/hanoi/hanoi.go": other}), "d_4_41_hw-1.v2.zip": testkit.Zip(t, clean),
		"b_2_20_hanoi.go": hanoi, "b_2_21_old.go": other,
		"c_3_30_hw.zip": testkit.Zip(t, clean), "c_3_31_backup.zip": testkit.Zip(t, files{"x/exercises/hanoi/hanoi.go": other}),
	})
	assert.Equal(t, texts(clean.Of("hanoi")), texts(works["1"].Files))
	assert.Equal(t, texts(clean), texts(works["4"].Files))
	assert.Contains(t, works["2"].Problem, "two versions")
	assert.Contains(t, works["3"].Problem, "two versions")
}

func TestPeopleAreNeverMerged(t *testing.T) {
	good, old := testkit.Zip(t, clean), testkit.Zip(t, files{"hanoi.go": stub})
	for want, class := range map[string]files{
		"ada_2027_11_hw bo_2027_11_hw": {"ada_2027_11_hw.zip": old, "bo_2027_11_hw.zip": good},
		"hw_2_1001_ada hw_2_1002_bo":   {"hw_2_1001_ada.zip": old, "hw_2_1002_bo.zip": good},
		"ada@example.org bo@example.org": {"s1/x.zip": old, "s2/x.zip": good, gradescopeIndex: []byte(
			`{s1: {":submitters": [{":sid": N/A, ":email": ada@example.org}]}, s2: {":submitters": [{":sid": N/A, ":email": bo@example.org}]}}`)},
	} {
		works, _ := readAll(t, class)
		assert.Equal(t, want, strings.Join(slices.Sorted(maps.Keys(works)), " "))
	}
	_, err := Open(testkit.Write(t, testkit.With(clean, files{"ada.zip": good}, testkit.Under("bo", clean))), exercises)
	assert.ErrorContains(t, err, "beside other students' work")
}

func TestWorkInAnEarlierAttemptOnlyIsPointedOut(t *testing.T) {
	works, _ := readAll(t, files{"7-9 - Sample Ada - Mar 29, 2018 701 PM - hanoi.go": hanoi, "7-9 - Sample Ada - Mar 29, 2018 702 PM - rings.go": rings})
	assert.Equal(t, []string{"Only an earlier attempt has work on hanoi, and it was not graded."}, works["7"].Doubts)
}

func TestADownloadOfOneStudentIsThatStudent(t *testing.T) {
	for folder, id := range map[string]string{"Sample Ada_31_assignsubmission_file": "31", "ada": "ada"} {
		works, _ := readAll(t, files{folder + "/submission.zip": testkit.Zip(t, clean)})
		assert.Equal(t, texts(clean), texts(works[id].Files))
	}
}

func TestAttemptsWhoseOrderIsUnknownNeedAPerson(t *testing.T) {
	works, _ := readAll(t, files{"7-9 - Sample Ada - 6 azaroa 2027 1901 - hanoi.go": hanoi, "7-9 - Sample Ada - 7 azaroa 2027 1901 - hanoi.go": other})
	assert.Contains(t, works["7"].Problem, "they differ")
}
