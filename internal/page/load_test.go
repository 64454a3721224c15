package page

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/google/go-cmp/cmp"
)

func describe(content *Content) []string {
	var lines []string
	for _, p := range content.Pages {
		lines = append(lines, fmt.Sprintf("%s/%s", p.Lang, p.Route))
	}
	for _, a := range content.Assets {
		lines = append(lines, a.Name)
	}
	return lines
}

func TestDiscovery(t *testing.T) {
	for name, want := range map[string]string{
		"index.md": "ru/", "_index.en.md": "en/", "README.md": "ru/", "a/README.EN.md": "en/a/", "a/b/index.ru.md": "ru/a/b/",
		"a/x.markdown": "ru/a/x/", "main.tf.md": "ru/main.tf/", "Мои Заметки/Новыи\u0306 - план?.MD": "ru/мои-заметки/новый-план/",
		"a/карта е\u0308.png": "a/карта ё.png", "a/archive/x.md": "ru/a/archive/x/", "lab/x.md": "ru/lab/x/", "...x/y.md": "",
		"archive/x.json": "", "quotes.lock": "", ".x.md.swp": "", "x.md~": "", "#x.md#": "", ".#x.md": "", "~$x.md": "", "x.md.bak": "",
		"x.md___jb_tmp___": "", "a/.DS_Store": "", "Thumbs.db": "", ".obsidian/x.md": "", "__MACOSX/x.md": "",
	} {
		content, problems := new(Loader).Load(site(name, ""), languages)
		if got := strings.Join(describe(content), " "); got != want || len(problems) > 0 {
			t.Errorf("%s: got %q, want %q; %v", name, got, want, problems)
		}
	}
}

func TestNeighbours(t *testing.T) {
	content, problems := new(Loader).Load(site(
		"a/README.md", "", "a/index.md", "", "a/files/notes.md", "",
		"l/index.md", "---\nkind: lesson\n---", "l/files/README.md", ":::", "l/lab/check.sh", "",
		"Plan.en.md", "", "plan.md", "", "x.de.md", ""), languages)
	want := []string{"en/plan/", "ru/a/readme/", "ru/a/files/notes/", "ru/a/", "ru/l/", "ru/plan/", "l/files/README.md", "l/lab/check.sh"}
	if diff := cmp.Diff(want, describe(content)); diff != "" || content.Pages[0].Key != "plan" {
		t.Error(content.Pages[0].Key, diff)
	}
	if len(problems) != 1 || !strings.Contains(problems[0].Error(), `x.de.md: warning: this page is skipped`) {
		t.Error(problems)
	}
}

func TestSymbolicLinks(t *testing.T) {
	fsys := site("a/x.md", "# А")
	fsys["docs/y.md"], fsys[".git/config"] = &fstest.MapFile{}, &fstest.MapFile{}
	for name, target := range map[string]string{
		"docs": "../docs", "same.md": "a/x.md",
		"a/up": "..", "loop.md": "loop.md", "out.md": "../../x.md", "via.md": "out.md", "abs.md": "/x.md", "dead.md": "none.md", "git.txt": "../.git/config",
	} {
		fsys["content/"+name] = &fstest.MapFile{Data: []byte(target), Mode: fs.ModeSymlink}
	}
	content, problems := new(Loader).Load(fsys, languages)
	if diff := cmp.Diff([]string{"ru/a/x/", "ru/docs/y/", "ru/same/"}, describe(content)); diff != "" || len(problems) != 7 || problems.Failed() {
		t.Error(diff, problems)
	}
}

func TestALaterLoadParsesOnlyWhatChanged(t *testing.T) {
	fsys := site("a.ru.md", "---\nkind: story\n---", "a.en.md", "# A", "b.md", "[^1]")
	var loader Loader
	first, _ := loader.Load(fsys, languages)
	fsys["content/a.ru.md"].Data = []byte("---\nkind: lesson\n---")
	second, problems := loader.Load(fsys, languages)
	if loader.Parsed != 1 || second.Pages[2] != first.Pages[2] || len(problems) != 1 {
		t.Errorf("parsed %d; problems %v", loader.Parsed, problems)
	}
	if first.Pages[0].Kind != Story || second.Pages[0].Kind != Lesson {
		t.Errorf("the translation was a %s, and is a %s", first.Pages[0].Kind, second.Pages[0].Kind)
	}
}

func TestAChangeThatKeepsSizeAndTimeIsSeen(t *testing.T) {
	dir, long := t.TempDir(), time.Now().Add(-time.Hour)
	save := func(name, text string, at time.Time) {
		staged := filepath.Join(dir, "staged")
		for _, err := range []error{
			os.MkdirAll(filepath.Join(dir, Dir), 0o777), os.WriteFile(staged, []byte(text), 0o666),
			os.Chtimes(staged, at, at), os.Rename(staged, filepath.Join(dir, Dir, name)),
		} {
			if err != nil {
				t.Fatal(err)
			}
		}
	}
	var loader Loader
	for _, at := range []time.Time{time.Now(), long} {
		for _, title := range []string{"А", "Б"} {
			save("x.md", "# "+title, at)
			if content, _ := loader.Load(os.DirFS(dir), languages); content.Pages[0].Title != title {
				t.Errorf("saved %s, loaded %s", title, content.Pages[0].Title)
			}
		}
	}
}

func TestSavingAsUTF8EndsTheWarning(t *testing.T) {
	var loader Loader
	if _, problems := loader.Load(site("x.md", "\xcb\xe5\xf2\xee\xef\xe8\xf1\xfc \xeb\xe5\xf2"), languages); len(problems) != 1 || problems.Failed() {
		t.Fatalf("in Windows-1251: %v", problems)
	}
	if _, problems := loader.Load(site("x.md", "Летопись лет"), languages); len(problems) > 0 {
		t.Errorf("in UTF-8: %v", problems)
	}
}
