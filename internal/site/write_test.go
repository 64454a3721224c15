package site

import (
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"letopis/internal/testkit"
)

func written(t *testing.T, files texts, dir string) Written {
	t.Helper()
	result, problems := planned(t, files.fs(), Options{}).Write(dir)
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	return result
}

func TestStaleOutputGoesAndOtherFilesStay(t *testing.T) {
	dir := t.TempDir()
	written(t, texts{"content/before.md": titled("Страница", "", "Текст.")}, dir)
	added := texts{"CNAME": "example.org", ".git/HEAD": "ref", "ru/mine.txt": "mine"}
	if err := os.CopyFS(dir, added.fs()); err != nil {
		t.Fatal(err)
	}
	renamed := texts{"content/after.md": titled("Страница", "", "Текст.")}
	written(t, renamed, dir)

	fresh := t.TempDir()
	written(t, renamed, fresh)
	want := testkit.ReadTree(t, fresh)
	maps.Copy(want, added)
	if !maps.Equal(testkit.ReadTree(t, dir), want) {
		t.Error("the folder differs from a fresh build with the added files")
	}
	if _, err := os.Stat(filepath.Join(dir, "ru", "before")); err == nil {
		t.Error("the old page's folder is still there")
	}
}

func TestAnUnchangedFileIsNotRewritten(t *testing.T) {
	dir, files := t.TempDir(), maps.Clone(bilingual)
	written(t, files, dir)
	long := time.Unix(1e9, 0)
	for name := range testkit.ReadTree(t, dir) {
		if err := os.Chtimes(filepath.Join(dir, name), long, long); err != nil {
			t.Fatal(err)
		}
	}
	before := testkit.ReadTree(t, dir)
	if result := written(t, files, dir); result.Changed+result.Removed != 0 {
		t.Errorf("a second build: %+v", result)
	}
	files["content/articles/y.ru.md"] += "\nЕщё абзац.\n"
	written(t, files, dir)
	after := texts(testkit.ReadTree(t, dir))
	after.has(t, "ru/articles/y/index.html", "Ещё абзац.")
	for name, text := range after {
		if info, err := os.Stat(filepath.Join(dir, name)); err != nil || info.ModTime().Equal(long) != (text == before[name]) {
			t.Errorf("%s: its time and its text disagree about a change (%v)", name, err)
		}
	}
}

func TestAFailureToRenderLeavesTheFolderAsItWas(t *testing.T) {
	dir, files := t.TempDir(), maps.Clone(bilingual)
	written(t, files, dir)
	before := testkit.ReadTree(t, dir)
	files["templates/layouts/tags.html"] = "{{.Nothing}}"
	files["content/new.md"] = titled("Новая", "", "")
	if _, problems := planned(t, files.fs(), Options{}).Write(dir); !problems.Failed() {
		t.Fatal("the build passed")
	}
	if !maps.Equal(testkit.ReadTree(t, dir), before) {
		t.Error("the folder changed")
	}
}

func TestAManifestCannotReachOutside(t *testing.T) {
	top := t.TempDir()
	if err := os.CopyFS(top, (texts{"precious": "x", "out/" + manifestName: "../precious\n" + filepath.Join(top, "precious")}).fs()); err != nil {
		t.Fatal(err)
	}
	written(t, bilingual, filepath.Join(top, "out"))
	for name := range testkit.ReadTree(t, top) {
		if strings.Contains(name, stagePrefix) {
			t.Errorf("%s is left over", name)
		}
	}
	texts(testkit.ReadTree(t, top)).has(t, "precious", "x")
}

func TestAFileAndAFolderMayTakeEachOthersName(t *testing.T) {
	dir := t.TempDir()
	if err := os.MkdirAll(filepath.Join(dir, "x", "empty"), 0o777); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"x", "x/y/z", "x"} {
		written(t, texts{"content/a.md": titled("А", "", ""), "static/" + name: "here"}, dir)
		texts(testkit.ReadTree(t, dir)).has(t, name, "here")
	}
}

func TestSomebodysFileInTheWayLeavesTheFolderAsItWas(t *testing.T) {
	for theirs, want := range map[string]string{"ru/b": "needs a folder", "ru/b/index.html/notes": "needs a file",
		"ru/b/index.html": "needs a file"} {
		dir := t.TempDir()
		written(t, texts{"content/a.md": titled("А", "", "")}, dir)
		if err := os.CopyFS(dir, texts{theirs: "mine"}.fs()); err != nil {
			t.Fatal(err)
		}
		before := testkit.ReadTree(t, dir)
		_, problems := planned(t, texts{"content/b.md": titled("Б", "", "")}.fs(), Options{}).Write(dir)
		if len(problems) != 1 || !strings.Contains(problems[0].Message, want) {
			t.Errorf("%s: got %v", theirs, problems)
		}
		if !maps.Equal(testkit.ReadTree(t, dir), before) {
			t.Errorf("%s: the folder changed", theirs)
		}
	}
}

func TestAFolderWithoutAManifestIsTakenOverOnlyIfNothingIsLost(t *testing.T) {
	dir := t.TempDir()
	written(t, bilingual, dir)
	forget := func() {
		if err := os.Remove(filepath.Join(dir, manifestName)); err != nil {
			t.Fatal(err)
		}
	}
	forget()
	written(t, bilingual, dir)
	forget()
	before := testkit.ReadTree(t, dir)
	_, problems := planned(t, bilingual.fs(), Options{BaseURL: "https://other.example/notes/"}).Write(dir)
	if len(problems) != obstaclesNamed+1 || !maps.Equal(testkit.ReadTree(t, dir), before) {
		t.Errorf("the folder changed, or the problems are %v", problems)
	}
}

func TestALargeFileIsStreamed(t *testing.T) {
	const size = 32 << 20
	dir, files := t.TempDir(), texts{"content/a.md": titled("А", "", ""), "static/v.mp4": strings.Repeat("v", size)}.fs()
	s := planned(t, files, Options{})
	for i, changed := range []bool{true, false, true} {
		if i == 2 {
			files["static/v.mp4"].Data[size-1] = 'w'
		}
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		result, problems := s.Write(dir)
		runtime.ReadMemStats(&after)
		if used := after.TotalAlloc - before.TotalAlloc; len(problems) > 0 || used > size/2 || (result.Changed > 0) != changed {
			t.Errorf("build %d took %d bytes: %+v, %v", i, used, result, problems)
		}
	}
	if got, _ := os.ReadFile(filepath.Join(dir, "v.mp4")); string(got) != string(files["static/v.mp4"].Data) {
		t.Errorf("the copy has %d bytes, and differs", len(got))
	}
}

func TestBuildsIntoOneFolderTakeTurns(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows locks no folder")
	}
	dir, fresh := t.TempDir(), t.TempDir()
	written(t, bilingual, fresh)
	s := planned(t, bilingual.fs(), Options{})
	var builds sync.WaitGroup
	for range 4 {
		builds.Go(func() {
			if _, problems := s.Write(dir); len(problems) > 0 {
				t.Error(problems)
			}
		})
	}
	builds.Wait()
	if !maps.Equal(testkit.ReadTree(t, dir), testkit.ReadTree(t, fresh)) {
		t.Error("the folder differs from a single build's")
	}
}
