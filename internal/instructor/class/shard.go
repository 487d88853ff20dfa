package class

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"hanoikit/grader/result"
	"hanoikit/internal/instructor/store"
)

const maxShards = 10_000

// A Shard is one of Count parts of a class. The zero Shard is the whole class.
type Shard struct{ Index, Count int }

// ParseShard reads "I/N", or "" for the whole class.
func ParseShard(text string) (Shard, error) {
	if text == "" {
		return Shard{}, nil
	}
	index, count, _ := strings.Cut(text, "/")
	i, indexErr := strconv.Atoi(index)
	n, countErr := strconv.Atoi(count)
	if indexErr != nil || countErr != nil || i < 0 || i >= n || n > maxShards {
		return Shard{}, fmt.Errorf("the shard %q is not I/N with I from 0 to N-1: the three shards of a class are 0/3, 1/3 and 2/3", text)
	}
	return Shard{i, n}, nil
}

func (s Shard) String() string {
	if s.Count == 0 {
		return ""
	}
	return fmt.Sprintf("%d/%d", s.Index, s.Count)
}

// Holds reports whether a student is in the shard. That depends on the id alone,
// so a late hand-in moves nobody else.
func (s Shard) Holds(id string) bool {
	sum := sha256.Sum256([]byte(id))
	return s.Count == 0 || binary.BigEndian.Uint64(sum[:])%uint64(s.Count) == uint64(s.Index)
}

// Merge joins the results in the folders of all the shards of one run. It also
// returns the folder that it took each shard from.
func Merge(dirs []string) (merged result.Run, sources []string, err error) {
	var runs []result.Run
	for _, dir := range dirs {
		run, shard, err := readShard(dir)
		if err != nil {
			return merged, nil, err
		}
		if runs == nil {
			merged, runs, sources = run, make([]result.Run, shard.Count), make([]string, shard.Count)
		}
		switch {
		case run.Seed != merged.Seed:
			err = fmt.Errorf("%s has the seed %d, and %s has %d: grade every shard with the same --seed", dirs[0], merged.Seed, dir, run.Seed)
		case run.Course != merged.Course:
			err = fmt.Errorf("%s and %s were graded with different course files or versions of grade: grade every shard with the same", dirs[0], dir)
		case run.Inputs.Adjustments != merged.Inputs.Adjustments:
			err = fmt.Errorf("%s and %s were graded with different adjustments: run every shard again with the same, which runs no code", dirs[0], dir)
		case shard.Count != len(runs):
			err = fmt.Errorf("%s is shard %s, but %s is one of %d: split the class one way", dir, shard, dirs[0], len(runs))
		case run.Class != merged.Class:
			err = fmt.Errorf("%s and %s are parts of different classes: give every shard the same submissions and roster", dirs[0], dir)
		case sources[shard.Index] == "":
			runs[shard.Index], sources[shard.Index] = run, dir
		default:
			if err = reconcile(runs[shard.Index].Submissions, run.Submissions); err != nil {
				err = fmt.Errorf("%s and %s are both shard %s, but %w: leave one out", sources[shard.Index], dir, shard, err)
			}
		}
		if err != nil {
			return merged, nil, err
		}
	}
	merged.Shard, merged.Submissions = "", []result.Submission{}
	var absent []string
	for index, run := range runs {
		merged.Submissions = append(merged.Submissions, run.Submissions...)
		if sources[index] == "" {
			absent = append(absent, Shard{index, len(runs)}.String())
		}
	}
	if len(absent) > 0 {
		return merged, nil, fmt.Errorf("shard %s is missing: grade it, and name its folder too", strings.Join(absent, ", "))
	}
	slices.SortFunc(merged.Submissions, func(a, b result.Submission) int { return cmp.Compare(a.ID, b.ID) })
	merged.Sandbox = sandboxes(merged.Submissions)
	return merged, sources, nil
}

func readShard(dir string) (result.Run, Shard, error) {
	run, err := store.ReadResults(dir)
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("%s has no %s: that shard did not finish, so run it again", dir, store.Results)
	}
	if err != nil {
		return run, Shard{}, err
	}
	shard, err := ParseShard(cmp.Or(run.Shard, "0/1"))
	return run, shard, err
}

// reconcile checks two runs of one shard against each other. Where the first met a
// fault of ours, it takes the second's result.
func reconcile(kept, again []result.Submission) error {
	if len(kept) != len(again) {
		return errors.New("they have different students")
	}
	for i, other := range again {
		if kept[i].Status == result.Broken {
			kept[i] = other
		} else if other.Status != result.Broken && (other.Hash != kept[i].Hash || standing(other) != standing(kept[i])) {
			return fmt.Errorf("they disagree about %s", other.ID)
		}
	}
	return nil
}
