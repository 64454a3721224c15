package main

import (
	"path/filepath"
	"strings"
	"testing"

	"letopis/internal/testkit"
)

func TestEveryRecordedThreadGivesADraftThatBuilds(t *testing.T) {
	t.Parallel()
	testkit.Program(t, "python3")
	files, err := filepath.Glob(filepath.Join(testkit.Shared(t, "github/threads"), "*", "*", "*.json"))
	if err != nil || files == nil {
		t.Fatalf("no threads: %v", err)
	}
	site := t.TempDir()
	succeed(t, nil, "letopis", "init", site)
	args := []string{"bash", "-ec", `for thread; do letopis new story "$thread" --site "$0"; done`, site}
	for _, file := range files {
		repo := filepath.Dir(file)
		args = append(args, filepath.Base(filepath.Dir(repo))+"/"+filepath.Base(repo)+"#"+strings.TrimSuffix(filepath.Base(file), ".json"))
	}
	succeed(t, nil, testkit.Shared(t, "upstream/with-upstream"), args...)
	succeed(t, nil, "letopis", "build", "--strict", "--drafts", "--site", site)

	drafts := testkit.ReadTree(t, filepath.Join(site, "content", "stories"))
	if want := 2 * (len(files) + 1); len(drafts) != want {
		t.Errorf("got %d files, want %d with the sample's", len(drafts), want)
	}
	for _, want := range []string{"path: website/docs/language/providers/configuration.mdx", "revision configuration on=2018-05-05", "revision configuration on=2020-07-30"} {
		if !strings.Contains(drafts["terraform-30910.ru.md"], want) {
			t.Errorf("the flagship's draft lacks %q", want)
		}
	}
}
