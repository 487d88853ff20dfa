package handout

import (
	"bytes"
	"maps"
	"path"
	"regexp"
	"strings"

	"hanoikit/grader/source"
)

// Prune takes out of files the handouts whose tasks and questions are all switched off,
// with the links to them and the figures that only they show. Fill must have run.
func Prune(files source.Files) {
	var gone []string
	var goneText []byte
	for name, page := range files {
		blocks, off := 0, 0
		for _, match := range block.FindAllSubmatch(page, -1) {
			if string(match[2]) != "limits" {
				blocks++
			}
			if bytes.Contains(match[0], []byte(noTasks)) || bytes.Contains(match[0], []byte(noQuestions)) {
				off++
			}
		}
		if strings.HasPrefix(name, "handouts/") && name != "handouts/README.md" && blocks > 0 && off == blocks {
			gone, goneText = append(gone, regexp.QuoteMeta(path.Base(name))), append(goneText, page...)
			delete(files, name)
		}
	}
	if gone == nil {
		return
	}
	link := `\[([^\]]*)\]\((?:` + strings.Join(gone, "|") + `)(?:#[^)]*)?\)`
	pointer, mention := regexp.MustCompile(`(?m)^(\d+\.|-) `+link+`.*\n|Next: `+link+`\. ?`), regexp.MustCompile(link)
	var kept []byte
	for name, page := range files {
		if strings.HasPrefix(name, "handouts/") && path.Ext(name) == ".md" {
			files[name] = mention.ReplaceAll(pointer.ReplaceAll(page, nil), []byte("$1"))
			kept = append(kept, page...)
		}
	}
	maps.DeleteFunc(files, func(name string, _ []byte) bool {
		target, isHandout := strings.CutPrefix(name, "handouts/")
		return isHandout && path.Ext(name) != ".md" && bytes.Contains(goneText, []byte(target)) && !bytes.Contains(kept, []byte(target))
	})
}
