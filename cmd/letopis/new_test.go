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

func TestDraftsOfARealDispute(t *testing.T) {
	t.Parallel()
	testkit.Program(t, "python3")
	withBips, site := testkit.Shared(t, "bips/with-bips"), t.TempDir()
	succeed(t, nil, "letopis", "init", site)
	succeed(t, nil, withBips, "bash", "-ec", `letopis new story bip-0003.md:40 --docs bitcoin/bips --site "$0"
		for pull in 1012 176; do letopis new story "bitcoin/bips#$pull" --threads none --site "$0"; done`, site)
	succeed(t, nil, "letopis", "build", "--strict", "--drafts", "--site", site)

	drafts := testkit.ReadTree(t, filepath.Join(site, "content", "stories"))
	rest := drafts["bip-0003-40.en.md"]
	for _, next := range []string{
		"on=2025-02-20", "pull/2006 opening", "revision bip-0003 on=2025-10-22", "pull/2037#discussion", "pull/2051 opening",
		"The earlier wording returns", "pull/2051#discussion", "revision bip-0003 on=2025-12-15", "#2037 closed",
	} {
		var found bool
		if _, rest, found = strings.Cut(rest, next); !found {
			t.Fatalf("%q is missing or out of order in:\n%s", next, drafts["bip-0003-40.en.md"])
		}
	}
	// One of these was never merged, and the other was merged with its own commits.
	testkit.MustSay(t, drafts["bips-1012.en.md"], "path: bip-0002.mediawiki", "The wording that it proposes")
	testkit.MustSay(t, drafts["bips-176.en.md"], "path: bip-0062.mediawiki")
}
