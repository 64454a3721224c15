package site

import (
	"bytes"
	"path"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"letopis/internal/diag"
	"letopis/internal/guide/lesson"
	"letopis/internal/page"
)

// A Lesson is the model of layouts/lesson.html and directives/lesson.html.
type Lesson struct {
	*lesson.Lesson
	// InLab says that the page is being shown by "letopis lab".
	InLab bool
	// Embedded says that Command works without a download.
	Embedded bool
	Command  *page.Code
	// FilesURL and LabURL are the downloads, or empty.
	FilesURL, LabURL string
}

// A LessonStep is the model of directives/step.html.
type LessonStep struct {
	*lesson.Step
	// Of is how many steps the lesson has.
	Of    int
	InLab bool
}

func lessonFeature() feature {
	return feature{directives: lesson.Directives, bind: bindLesson, finish: addLessonDownloads}
}

func bindLesson(s *Site, e *Entry) diag.List {
	read, problems := lesson.Read(e.Page, s.fsys)
	if read == nil {
		return problems
	}
	l := &Lesson{Lesson: read, InLab: s.options.Lab}
	e.Lesson = l
	if len(l.Files) > 0 {
		l.FilesURL = s.URL(l.download(lesson.FilesDir))
	}
	if l.HasLab {
		l.LabURL, l.Embedded = s.URL(l.download(lesson.LabDir)), l.IsAmong(s.builtInLabs, s.fsys)
		argument := "./" + l.Name
		if l.Embedded {
			argument = l.Name
		}
		if quoted, err := syntax.Quote(argument, syntax.LangBash); err == nil {
			argument = quoted
		}
		l.Command = &page.Code{Lang: "sh", Text: "letopis lab " + argument + "\n"}
	}
	for _, step := range l.Steps {
		attach(e, step.Directive, "directives/step.html", LessonStep{step, len(l.Steps), l.InLab})
	}
	for _, d := range e.Directives {
		switch d.Name {
		case "lesson":
			attach(e, d, "directives/lesson.html", l)
		case "expect", "hint", "recap":
			attach(e, d, "directives/"+d.Name+".html", d)
		}
	}
	return problems
}

// download is the route of one of the lesson's zip files. It is beside the
// lesson's other files, and so the same in every language.
func (l *Lesson) download(part string) string {
	return path.Join(page.UnderContent(l.Dir), l.Name+"-"+part+".zip")
}

// addLessonDownloads plans each lesson's starting files and its whole lab.
func addLessonDownloads(s *Site) diag.List {
	var problems diag.List
	planned := map[string]bool{}
	for _, e := range s.Entries {
		l := e.Lesson
		if l == nil || planned[l.Dir] {
			continue
		}
		planned[l.Dir] = true
		add := func(part, dir string, renamed map[string]string) {
			problems.Add(s.addFile(l.download(part), diag.Pos{File: e.Path}, func(out *bytes.Buffer) error {
				packed, err := lesson.Zip(s.fsys, dir, l.Name, renamed)
				out.Write(packed)
				return err
			}))
		}
		if l.FilesURL != "" {
			add(lesson.FilesDir, path.Join(l.Dir, lesson.FilesDir), nil)
		}
		if l.LabURL != "" {
			add(lesson.LabDir, l.Dir, s.namesInLab(l.Dir))
		}
	}
	return problems
}

// namesInLab renames the pages of a lesson's folder for its download. A draft gets
// the empty name, which leaves it out. index.md gets its language, since the
// download has no letopis.yaml to say what that is.
func (s *Site) namesInLab(dir string) map[string]string {
	renamed := map[string]string{}
	for _, p := range s.Content.Pages {
		name, inside := strings.CutPrefix(p.Path, dir+"/")
		switch {
		case inside && s.bySource[p.Path] == nil:
			renamed[name] = ""
		case inside && name == "index.md":
			renamed[name] = "index." + p.Lang + ".md"
		}
	}
	return renamed
}
