package intake

import (
	"errors"
	"fmt"
	"path"
	"strings"

	"hanoikit/grader/plain"
)

// gather reads the files that matter, and opens the archives among them.
func (r *reading) gather(entries []entry, depth int) error {
	for _, e := range entries {
		name, isCode := codeName(e.name())
		var err error
		switch {
		case strings.HasSuffix(e.path, "/"):
		case strings.HasPrefix(e.skipped, unreadable) || e.skipped != "" && (isCode || path.Ext(e.path) == "" || archiveEnding.MatchString(e.path)):
			r.unopened = append(r.unopened, e.path+" "+e.skipped)
		case e.skipped != "":
			r.note("%s %s.", e.path, e.skipped)
		case archiveEnding.MatchString(e.path):
			err = r.unpack(e, depth)
		case foreignEnding.MatchString(e.path):
			r.unopened = append(r.unopened, e.path+" is a kind of archive that cannot be opened here")
		case isCode:
			r.others = append(r.others, e.name())
			err = r.load(e, name)
		default:
			r.others = append(r.others, e.name())
			if !goEnding.MatchString(e.name()) {
				r.papers = append(r.papers, e)
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (r *reading) unpack(e entry, depth int) error {
	if depth == maxNesting {
		return refusal(fmt.Sprintf("it has archives inside one another more than %d deep", maxNesting))
	}
	members, err := r.list(e)
	if errors.As(err, new(refusal)) || errors.As(err, new(ourFault)) {
		return err
	} else if err != nil {
		r.unopened = append(r.unopened, fmt.Sprintf("%s is damaged, or is not an archive (%v)", e.path, err))
		return nil
	}
	members = prefixed(e.path, members)
	for i := range members {
		members[i].upload = e.upload
	}
	return r.gather(members, depth+1)
}

func (r *reading) list(e entry) ([]entry, error) {
	packed, err := e.open()
	if err != nil {
		return nil, err
	}
	data, err := r.spool.add(packed, e.size)
	if err = errors.Join(err, packed.Close()); err != nil {
		return nil, err
	}
	if data.Size() == 0 {
		return nil, errors.New("it is empty")
	}
	return listArchive(data, &r.allowed, &r.spool)
}

func (r *reading) load(e entry, name string) error {
	f := file{path: e.path, name: name, upload: e.upload, tooLarge: e.size > maxFile}
	if !f.tooLarge {
		r.textLeft -= e.size
		if r.textLeft < 0 {
			return refusal(fmt.Sprintf("its Go files come to more than %d MiB", maxText>>20))
		}
		data, err := e.read(maxFile)
		if err != nil {
			return fmt.Errorf("%s cannot be read (%w); the archive is damaged. Ask for it again", e.path, err)
		}
		text, encoding := plain.Decode(data)
		f.text, f.encoding = []byte(plain.Lines(text)), encoding
		if encoding == plain.UTF8 && len(f.text) != len(text) {
			f.encoding = "UTF-8 with Windows line endings"
		}
	}
	r.code = append(r.code, f)
	return nil
}
