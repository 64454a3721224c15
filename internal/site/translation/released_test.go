package translation

import (
	"testing"
	"testing/fstest"

	"letopis/internal/page"
)

func TestALockOfTheFirstReleaseStaysCurrent(t *testing.T) {
	// The first release wrote this lock for these files.
	const lock = `{"format": 1, "translations": {
		"a.en.md": {"from": "ru", "title": "fc52cf98ef55", "sections": [{"id": "блок", "digest": "4d3365661ea0"}]},
		"ru/pair.en.md": {"from": "ru", "title": "1a37f2acd5e6", "sections": [{"id": "", "digest": "1acb4b9f5744"}]}}}`
	fsys := fstest.MapFS{LockFile: {Data: []byte(lock)}}
	for name, text := range map[string]string{
		"a.ru.md": "## Блок {a = 1}\nтекст", "a.en.md": "## Block", "ru/pair.md": "# П", "ru/pair.en.md": "# P",
	} {
		fsys["content/"+name] = &fstest.MapFile{Data: []byte(text)}
	}
	codes := []string{"ru", "en"}
	content, _ := new(page.Loader).Load(fsys, codes)
	marks, problems := ReadLock(fsys)
	statuses := marks.Survey(Group(content.Pages, codes), codes)
	if len(statuses) != 2 || statuses[0].State != Current || statuses[1].State != Current {
		t.Errorf("got %+v and %v", statuses, problems)
	}
}
