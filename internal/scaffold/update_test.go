package scaffold

import (
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const (
	workflow = ".github/workflows/publish.yml"
	story    = "content/stories/usually.en.md"
	dropped  = SampleArchive + "dropped.json"
)

// earlierSite is one whose init wrote other texts, no install script, and a file that today's does not.
func earlierSite(t *testing.T) *os.Root {
	root, err := os.OpenRoot(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { root.Close() })
	files := []File{{dropped, []byte("{}\n")}}
	for _, file := range starterFiles() {
		if !strings.HasSuffix(file.Path, ".sh") {
			files = append(files, File{file.Path, []byte("Earlier.\nЖ\n")})
		}
	}
	lock := Lock{Commit: "abc", Written: map[string]string{}}
	lock.Note(files)
	if err := Create(root, append(files, lock.File())); err != nil {
		t.Fatal(err)
	}
	return root
}

func update(t *testing.T, root *os.Root) Update {
	t.Helper()
	lock, problems := ReadLock(root.FS())
	u := PlanUpdate(root.FS(), lock)
	if err := u.Apply(root, lock); err != nil || problems != nil {
		t.Fatal(err, problems)
	}
	return u
}

func write(t *testing.T, root *os.Root, name, text string) {
	t.Helper()
	if err := root.WriteFile(name, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

func holds(root *os.Root, name, text string) bool {
	data, err := root.ReadFile(name)
	return err == nil && string(data) == text
}

func TestAnUntouchedSiteBecomesANewOne(t *testing.T) {
	root := earlierSite(t)
	write(t, root, workflow, "\ufeffEarlier.\r\nЖ") // as git or an editor on Windows may leave it
	if u := update(t, root); !slices.Equal(u.Removed, []string{dropped}) || len(u.Added) != 1 || u.Kept != nil {
		t.Errorf("removed %v, added %v, kept %v", u.Removed, Paths(u.Added), u.Kept)
	}
	for _, file := range starterFiles() {
		if !holds(root, file.Path, string(file.Data)) {
			t.Errorf("%s is not up to date", file.Path)
		}
	}
	if diff := cmp.Diff(Update{}, update(t, root)); diff != "" {
		t.Errorf("a second update does something:\n%s", diff)
	}
}

func TestTheOwnersChangesStay(t *testing.T) {
	root := earlierSite(t)
	write(t, root, workflow, "Mine.\n")
	write(t, root, story, "My story.\n")
	if err := root.Remove(".gitignore"); err != nil {
		t.Fatal(err)
	}
	for range 2 {
		u := update(t, root)
		if len(u.Kept) != 2 || !strings.Contains(u.Kept[0].Diff, "\n-Mine.\n+# Builds") {
			t.Errorf("kept %v", u.Kept)
		}
	}
	if !holds(root, workflow, "Mine.\n") || !holds(root, story, "My story.\n") {
		t.Error("the owner's text is lost")
	}
	if !holds(root, dropped, "{}\n") || !holds(root, SampleArchive+"quotes.lock", "Earlier.\nЖ\n") {
		t.Error("the archive changed under the owner's story")
	}
	if _, err := fs.Stat(root.FS(), ".gitignore"); err == nil {
		t.Error("a deleted file is back")
	}
}

func TestAnInterruptedUpdateGoesOn(t *testing.T) {
	root := earlierSite(t)
	for _, file := range starterFiles() {
		if file.Path == story {
			write(t, root, story, string(file.Data))
		}
	}
	if u := update(t, root); u.Kept != nil || !slices.Contains(Paths(u.Replaced), SampleArchive+"quotes.lock") {
		t.Errorf("kept %v, replaced %v", u.Kept, Paths(u.Replaced))
	}
}
