package intake

import (
	"archive/tar"
	"archive/zip"
	"bufio"
	"bytes"
	"cmp"
	"compress/bzip2"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// directoryBytes is a generous size for one entry of a zip's directory.
const directoryBytes = 512

// A spool is a temporary file that holds archives and their members, so that none
// need be held in memory.
type spool struct {
	file *os.File
	size int64
}

// An ourFault is a failure of the machine's, such as a full disk.
type ourFault struct{ error }

func (s *spool) Write(p []byte) (n int, err error) {
	if s.file == nil {
		if s.file, err = os.CreateTemp("", "hanoikit-spool-"); err != nil {
			return 0, ourFault{err}
		}
		_ = os.Remove(s.file.Name()) // where an open file can be, so that nothing is left however the run ends
	}
	n, err = s.file.Write(p)
	s.size += int64(n)
	if err != nil {
		return n, ourFault{err}
	}
	return n, nil
}

func (s *spool) add(r io.Reader, size int64) (*io.SectionReader, error) {
	start := s.size
	_, err := io.Copy(s, io.LimitReader(r, size+1))
	return io.NewSectionReader(s.file, start, s.size-start), err
}

// close removes the file. If it cannot, that is no reason to lose a result, so it only warns.
func (s *spool) close() {
	if s.file == nil {
		return
	}
	if err := errors.Join(s.file.Close(), os.RemoveAll(s.file.Name())); err != nil {
		fmt.Fprintf(os.Stderr, "warning: a temporary file could not be removed, and can be deleted later: %v\n", err)
	}
}

// listArchive lists a zip or a tarball, whatever its name says. Hidden files count
// against the limits, but are not listed.
func listArchive(data *io.SectionReader, allowed *limits, s *spool) ([]entry, error) {
	var magic [3]byte
	_, _ = data.ReadAt(magic[:], 0)
	var stream io.Reader = bufio.NewReader(data)
	switch {
	case bytes.HasPrefix(magic[:], []byte("PK")):
		return listZip(data, allowed)
	case bytes.HasPrefix(magic[:], []byte{0x1f, 0x8b}):
		var err error
		if stream, err = gzip.NewReader(stream); err != nil {
			return nil, err
		}
	case string(magic[:]) == "BZh":
		stream = bzip2.NewReader(stream)
	}
	return listTar(stream, allowed, s)
}

// A meteredReader refuses to read a zip's directory past a size.
type meteredReader struct {
	io.ReaderAt
	left int64
	done bool // with the directory
}

func (m *meteredReader) ReadAt(p []byte, offset int64) (int, error) {
	if !m.done {
		m.left -= int64(len(p))
		if m.left < 0 {
			return 0, errTooManyFiles
		}
	}
	return m.ReaderAt.ReadAt(p, offset)
}

const (
	locked      = unreadable + ": its zip has a password"
	oddlyPacked = unreadable + " here: it is compressed with %s, so unpack it with your system's own tool"
)

var methodNames = map[uint16]string{9: "Deflate64", 12: "bzip2", 14: "LZMA", 93: "Zstandard", 95: "xz"}

func listZip(data *io.SectionReader, allowed *limits) ([]entry, error) {
	meter := &meteredReader{ReaderAt: data, left: int64(allowed.entries)*directoryBytes + 1<<20}
	reader, err := zip.NewReader(meter, data.Size())
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, err
	}
	meter.done = true
	var entries []entry
	for _, file := range reader.File {
		e := entry{size: int64(file.UncompressedSize64), open: file.Open}
		if err := allowed.take(e.size); err != nil {
			return nil, err
		}
		switch {
		case file.Mode()&(os.ModeType&^os.ModeDir) != 0:
			e.skipped = notFollowed
		case file.Flags&1 != 0:
			e.skipped = locked
		case file.Method != zip.Store && file.Method != zip.Deflate:
			e.skipped = fmt.Sprintf(oddlyPacked, cmp.Or(methodNames[file.Method], fmt.Sprint("method ", file.Method)))
		}
		entries = appendMember(entries, e, file.Name)
	}
	return entries, nil
}

func listTar(stream io.Reader, allowed *limits, s *spool) ([]entry, error) {
	var entries []entry
	for reader := tar.NewReader(stream); ; {
		header, err := reader.Next()
		if errors.Is(err, io.EOF) {
			return entries, nil
		} else if err != nil && !errors.Is(err, tar.ErrInsecurePath) {
			return nil, err
		}
		if err := allowed.take(header.Size); err != nil {
			return nil, err
		}
		e := entry{size: header.Size}
		switch header.Typeflag {
		case tar.TypeXGlobalHeader:
			continue
		case tar.TypeDir:
			header.Name += "/"
		case tar.TypeReg:
			e.open = func() (io.ReadCloser, error) { return nil, errors.ErrUnsupported }
			if header.Size <= max(maxMetadata, maxAttachment) || archiveEnding.MatchString(header.Name) {
				content, err := s.add(reader, header.Size)
				if err != nil {
					return nil, err
				}
				e.open = func() (io.ReadCloser, error) {
					return io.NopCloser(io.NewSectionReader(content, 0, content.Size())), nil
				}
			}
		default:
			e.skipped = notFollowed
		}
		entries = appendMember(entries, e, header.Name)
	}
}

func appendMember(entries []entry, e entry, name string) []entry {
	if !utf8.ValidString(name) {
		name, _ = charmap.CodePage437.NewDecoder().String(name) // what zip meant before UTF-8; every byte is in it
	}
	name = strings.TrimLeft(strings.ReplaceAll(name, `\`, "/"), "/")
	parts := slices.DeleteFunc(strings.Split(name, "/"), func(part string) bool { return part == "" || part == "." })
	if len(parts) == 0 || slices.ContainsFunc(parts, isHidden) {
		return entries
	}
	e.path = path.Join(parts...)
	if slices.Contains(parts, "..") {
		e.path, e.skipped = strings.Join(parts, "/"), "leads outside its archive, and was ignored"
	} else if strings.HasSuffix(name, "/") {
		e.path += "/"
	}
	return append(entries, e)
}
