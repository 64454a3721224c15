package site

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"letopis/internal/history/archive"
	"letopis/internal/testkit"
)

// withSampleManual is a site of the shipped manual, in Russian alone, and an English article with a body.
func withSampleManual(t *testing.T, body string) fstest.MapFS {
	t.Helper()
	files := texts{"content/note.en.md": titled("Note", "date: 2026-01-01", body)}
	for name, text := range testkit.ReadTree(t, filepath.Join(testkit.Root(t), archive.SampleDir, "manuals")) {
		files[archive.SampleDir+"/manuals/"+name] = text
	}
	front, err := fs.ReadFile(os.DirFS(testkit.Root(t)), "content/manuals/kettle.ru.md")
	if err != nil {
		t.Fatal(err)
	}
	files["content/manuals/kettle.ru.md"] = string(front[:strings.LastIndex(string(front), "---\n")]) + "---\n"
	return files.fs()
}

func TestACardOfChanges(t *testing.T) {
	out := rendered(t, withSampleManual(t, "::: changes guides/install.mdx from=v2.1.0 to=now\nThe page was *renamed* too.\n:::\n\n"+
		"::: changes reference/provider manual=kettle from=v2.1.0 to=v2.2.0 section=Timeouts :::"), Options{BaseURL: "https://notes.example/"})
	cards := regexp.MustCompile(`(?s)<figure class="exhibit changes">.*?</figure>\n`).FindAllString(out["en/note/index.html"], -1)
	testkit.Golden(t, "golden/changes.html", strings.ReplaceAll(strings.Join(cards, ""), "\u00a0", "&nbsp;"))
	for _, want := range []string{
		"&lt;del&gt;thirty&lt;/del&gt; &lt;ins&gt;only ten&lt;/ins&gt;",
		"https://notes.example/ru/manuals/kettle/reference/provider/?from=v2.1.0&amp;amp;to=v2.2.0",
	} {
		if !strings.Contains(out["en/feed.xml"], want) {
			t.Errorf("the feed lacks %s:\n%s", want, out["en/feed.xml"])
		}
	}
}

func TestMistakesInACardOfChanges(t *testing.T) {
	var report strings.Builder
	for _, arguments := range []string{
		"from=v2.1.0 to=v2.2.0",
		"reference/provder.mdx from=v2.1.0 to=v2.2.0",
		"provider.mdx from=v2.1.0 to=v2.2.0",
		"zzz from=v2.1.0 to=v2.2.0",
		"reference/provider.mdx manual=ketle from=v2.1.0 to=v2.2.0",
		"reference/provider.mdx form=v2.1.0 to=v2.2.0",
		"reference/provider.mdx from=2.1 to=v2.9.0",
		"reference/provider.mdx from=2025-01-01 to=HEAD",
		"reference/provider.mdx from=v2.2.0 to=v2.1.0",
		"reference/provider.mdx from=v2.2.0 to=v2.2.0",
		"reference/provider.mdx from=v2.1.0 to=v2.2.0 section=Timeout",
		"reference/provider.mdx from=v2.3.0 to=v3.0.0",
	} {
		_, problems := new(Builder).Plan(withSampleManual(t, "::: changes "+arguments+"\n:::"), Options{})
		report.WriteString("::: changes " + arguments + "\n")
		for _, p := range problems {
			report.WriteString(p.Error() + "\n")
		}
		report.WriteString("\n")
	}
	testkit.Golden(t, "golden/changes-mistakes.txt", report.String())
}
