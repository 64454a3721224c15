package lesson

import (
	"io/fs"
	"path"
	"slices"
	"strings"
	"testing"

	"letopis"
	"letopis/internal/page"
)

// typed returns what a body tells the reader to type, hints and output aside.
func typed(body page.Body) []string {
	var blocks []string
	for _, part := range body {
		if part.Code != nil {
			blocks = append(blocks, part.Code.Text)
		}
	}
	return blocks
}

func oneLine(text string) string {
	return strings.Join(strings.Fields(strings.ReplaceAll(text, "\\\n", " ")), " ")
}

// Verifying a lab runs its solutions; this makes that a test of its page too.
func TestEmbeddedLessonsPrintWhatTheirLabsRun(t *testing.T) {
	content, problems := new(page.Loader).Load(letopis.Labs, []string{"ru", "en"})
	if len(problems) > 0 || len(content.Pages) == 0 {
		t.Fatal(problems)
	}
	for _, p := range content.Pages {
		l, problems := Read(p, letopis.Labs)
		if len(problems) > 0 {
			t.Fatal(problems)
		}
		read := func(name string) string {
			data, err := fs.ReadFile(letopis.Labs, path.Join(l.Dir, name))
			if err != nil {
				t.Fatal(err)
			}
			return string(data)
		}
		for _, c := range p.Code {
			if slices.Contains(l.Files, c.File) && strings.TrimSpace(c.Text) != strings.TrimSpace(read(FilesDir+"/"+c.File)) {
				t.Errorf("%s: the block differs from %s", c.Pos, c.File)
			}
		}
		for _, step := range l.Steps {
			blocks := typed(step.Body)
			if len(blocks) == 0 || step.Success == nil {
				t.Errorf("%s: the step lacks a command or a line of success", step.Directive.Pos)
			}
			for _, block := range blocks {
				if !strings.Contains(oneLine(read(Solution(step.Name))), oneLine(block)) {
					t.Errorf("%s: %s does not run %q", step.Directive.Pos, Solution(step.Name), block)
				}
			}
		}
	}
}
