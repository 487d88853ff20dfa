// Package handout fills in the generated parts of the handouts: their tables of
// tasks and limits, and their written questions.
package handout

import (
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"

	"hanoikit/grader"
	"hanoikit/grader/course"
	"hanoikit/grader/plain"
	"hanoikit/grader/source"
)

// block is a generated part of a page. Its first line says what belongs in it:
//
//	<!-- tasks [EXERCISE [METHOD...]] -->
//	<!-- questions [ID...] -->
//	<!-- limits -->
var block = regexp.MustCompile(`(?ms)^(<!-- (tasks|questions|limits)([\w ]*?) -->\n).*?^<!-- end -->$`)

// What stands in a block of which nothing is switched on.
const (
	noTasks     = "These tasks are not part of this course.\n"
	noQuestions = "There are none in this course.\n"
)

// Pages returns the handouts as they stand in the kit.
func Pages(kit fs.FS) (source.Files, error) {
	pages := source.Files{}
	names, err := fs.Glob(kit, "handouts/*.md")
	for _, name := range names {
		if pages[name], err = fs.ReadFile(kit, name); err != nil {
			break
		}
	}
	return pages, err
}

// Fill rewrites the generated parts of the handouts among files, for a course.
func Fill(files source.Files, c *course.Course) (err error) {
	for name, page := range files {
		if !strings.HasPrefix(name, "handouts/") {
			continue
		}
		files[name] = block.ReplaceAllFunc(page, func(old []byte) []byte {
			match := block.FindStringSubmatch(string(old))
			text, args := "", strings.Fields(match[3])
			switch {
			case match[2] == "limits":
				text = limits(c)
			case match[2] == "questions":
				text = questions(c, args)
			case len(args) == 0:
				for _, exercise := range c.Exercises {
					text += "### " + exercise.Name + "\n\n" + tasks(c, exercise.Name, nil) + "\n"
				}
			case slices.Contains(c.Whole.Names(), args[0]):
				text = tasks(c, args[0], args[1:])
			default:
				err = fmt.Errorf("%s: %s names no exercise", name, strings.TrimSpace(match[1]))
			}
			return []byte(match[1] + text + "<!-- end -->")
		})
	}
	return err
}

func limits(c *course.Course) string {
	l := c.Limits
	text := fmt.Sprintf("| Limit, for each check | |\n|---|---|\n| CPU time | %v in all, and %v for one call |\n", l.Small, l.Small/2)
	if slices.ContainsFunc(grader.Checks(c.Exercises), grader.Check.Large) {
		text += fmt.Sprintf("| CPU time, for a `large` check | %v |\n", l.Large)
	}
	return text + fmt.Sprintf("| Memory | %d MiB |\n| Sleeping or waiting | 3s |\n| Depth of recursion; one answer | 32 MiB of stack; 1 MiB |\n", l.Memory>>20)
}

func questions(c *course.Course, ids []string) (text string) {
	for _, question := range c.Questions() {
		if len(ids) > 0 && !slices.Contains(ids, question.ID) {
			continue
		}
		worth := ""
		if points, counts := c.Written[question.ID]; counts {
			worth = fmt.Sprintf(" (points: %v)", points)
		}
		text += fmt.Sprintf("- **%s**%s. %s\n", question.ID, worth, question.Text)
	}
	if text == "" {
		return noQuestions
	}
	return text
}

var markup = regexp.MustCompile("[\\\\|<>*_`\\[\\]&]")

func tasks(c *course.Course, name string, methods []string) string {
	rows, sized := "", false
	for _, exercise := range c.Exercises {
		for _, task := range exercise.Tasks {
			if exercise.Name != name || len(methods) > 0 && !slices.Contains(methods, task.Name) {
				continue
			}
			sized = slices.ContainsFunc(exercise.Tasks, func(task grader.Task) bool { return task.Largest > 0 })
			heading := fmt.Sprintf("**%s**", task.Name)
			for _, check := range exercise.Checks {
				if check.Task() != task.Name {
					continue
				}
				size := ""
				if sized && check.Large() {
					size = fmt.Sprint(" ", task.Largest, " |")
				} else if sized {
					size = fmt.Sprint(" ", task.Small, " |")
				}
				rows += fmt.Sprintf("| %s | `%s` |%s %d | %s |\n", heading, check.Name(), size, check.Points,
					markup.ReplaceAllString(plain.Line(check.Rule), `\$0`))
				heading = ""
			}
		}
	}
	if rows == "" {
		return noTasks
	}
	if !sized {
		return "| Task | Check | Points | What it asks |\n|---|---|--:|---|\n" + rows
	}
	return "| Task | Check | Sizes to | Points | What it asks |\n|---|---|--:|--:|---|\n" + rows
}
