package site

import (
	"archive/zip"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"letopis"
)

const (
	lessonScenario = "::: lesson minutes=21 stack=\"bash, cat\"\nУсловие.\n:::\n"
	lessonStep     = "::: step one\n## Первый\nДело.\n::: hint\nСовет.\n:::\n::: success\nГотово.\n:::\n:::\n"
)

func lessonPage(body string) string { return titled("Урок", "kind: lesson", body) }

func smallLab() texts {
	return texts{
		"content/lessons/x/index.md":           lessonPage(lessonScenario + lessonStep),
		"content/lessons/x/files/run.sh":       "#!/bin/sh\n",
		"content/lessons/x/lab/one.check.sh":   "fail no",
		"content/lessons/x/lab/one.solve.sh":   "true",
		"content/lessons/x/files/.terraform/p": "a provider",
	}
}

// zipped lists a download's files, each with its permissions.
func zipped(t *testing.T, data string) []string {
	t.Helper()
	archive, err := zip.NewReader(strings.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for _, file := range archive.File {
		names = append(names, file.Mode().String()+" "+file.Name)
	}
	return names
}

func TestLessonWithNoFolderOffersNoLab(t *testing.T) {
	out := rendered(t, texts{"content/x.md": lessonPage(lessonScenario + lessonStep)}.fs(), Options{})
	out.lacks(t, "ru/x/index.html", "letopis lab", ".zip")
}

func TestLessonOffersItsFilesAndItsLab(t *testing.T) {
	files := smallLab()
	files["content/lessons/x/index.en.md"] = titled("Unfinished", "draft: true", "")
	out := rendered(t, files.fs(), Options{BaseURL: "https://example.org/notes"})
	out.has(t, "ru/lessons/x/index.html", "lab ./x", "/notes/lessons/x/x-files.zip", "/notes/lessons/x/x-lab.zip", "распакуйте")
	for name, want := range map[string][]string{
		"lessons/x/x-files.zip": {"-rwxr-xr-x x/run.sh"},
		"lessons/x/x-lab.zip": {
			"-rwxr-xr-x x/files/run.sh", "-rw-r--r-- x/index.ru.md", "-rw-r--r-- x/lab/one.check.sh", "-rw-r--r-- x/lab/one.solve.sh",
		},
	} {
		if got := zipped(t, out[name]); !slices.Equal(got, want) {
			t.Errorf("%s holds %q, want %q", name, got, want)
		}
	}

	elsewhere := files.fs()
	for _, file := range elsewhere {
		file.ModTime, file.Mode = time.Date(2030, 1, 2, 3, 4, 5, 0, time.UTC), 0o700
	}
	if rendered(t, elsewhere, Options{})["lessons/x/x-lab.zip"] != out["lessons/x/x-lab.zip"] {
		t.Error("the download depends on the files' times or permissions")
	}
}

func TestOnlyTheBuiltInLabRunsByItsName(t *testing.T) {
	fsys := fstest.MapFS{}
	if err := fs.WalkDir(letopis.Labs, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			fsys[name] = new(fstest.MapFile)
			fsys[name].Data, err = fs.ReadFile(letopis.Labs, name)
		}
		return err
	}); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"letopis lab drift\n", "letopis lab ./drift\n"} {
		if got := planned(t, fsys, Options{Lab: true}).Entries[0].Lesson.Command.Text; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
		fsys["content/lessons/drift/files/main.tf"].Data = []byte("# another lesson")
	}
}

func TestLessonMistakesAreReportedWhereTheyStand(t *testing.T) {
	const index = "content/lessons/x/index.md"
	for want, c := range map[string]struct{ body, line string }{
		"no scenario":               {lessonStep, "5"},
		"already has a scenario":    {lessonScenario + lessonScenario + lessonStep, "8"},
		"not a number of minutes":   {"::: lesson minutes=soon\n:::\n" + lessonStep, "5"},
		"not a program's name":      {"::: lesson needs=\"terraform aws\"\n:::\n" + lessonStep, "5"},
		`did you mean "minutes"`:    {"::: lesson minuts=5\n:::\n" + lessonStep, "5"},
		"needs a name":              {lessonScenario + "::: step ../x\n## А\n:::", "8"},
		"already called":            {lessonScenario + lessonStep + "::: step one\n## Б\n:::", "18"},
		"open with a heading":       {lessonScenario + "::: step one\nТекст\n:::", "8"},
		"inside the step of line 8": {lessonScenario + "::: step one\n## А\n::: recap\n:::\n:::", "10"},
		"directly in a step":        {lessonScenario + lessonStep + "::: success\nДа\n:::", "18"},
		"already has a line":        {lessonScenario + "::: step one\n## А\n::: success\nДа\n:::\n::: success\nДа\n:::\n:::", "13"},
		`not expect "слова"`:        {lessonScenario + lessonStep + "::: hint два слова\n:::", "18"},
	} {
		files := smallLab()
		files[index] = lessonPage(c.body)
		reported(t, files, index+":"+c.line, want)
	}
	reported(t, texts{"content/x.md": titled("А", "", lessonStep)}, "content/x.md:5", "kind: lesson")

	files := smallLab()
	delete(files, "content/lessons/x/lab/one.solve.sh")
	reported(t, files, index+":8", "has no lab/one.solve.sh")
	files = smallLab()
	files["content/lessons/x/lab/two.check.sh"] = ""
	reported(t, files, index, "no step of this page goes with lab/two.check.sh")
	files = smallLab()
	files["content/lessons/x/files/terraform.tfstate"] = "{}"
	reported(t, files, "content/lessons/x/files/terraform.tfstate", "secrets")
}
