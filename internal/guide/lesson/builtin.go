package lesson

import (
	"bytes"
	"io/fs"
	"path"
)

// Home is where a site of labs, such as those built into the binary, keeps
// each lesson's folder.
const Home = "content/lessons"

// IsAmong reports whether a site of labs, which may be nil, has this very lab. The
// name alone cannot tell, since another site's lesson may have the same one.
func (l *Lesson) IsAmong(labs, site fs.FS) bool {
	if labs == nil || !l.HasLab {
		return false
	}
	for _, part := range []string{LabDir, FilesDir} {
		theirs, theirErr := Zip(labs, path.Join(Home, l.Name, part), part, nil)
		ours, err := Zip(site, path.Join(l.Dir, part), part, nil)
		if theirErr != nil || err != nil || !bytes.Equal(ours, theirs) {
			return false
		}
	}
	return true
}
