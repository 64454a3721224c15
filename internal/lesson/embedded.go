package lesson

import (
	"bytes"
	"io/fs"
	"path"

	"letopis"
)

// embeddedDir is where letopis.Labs keeps its lessons.
const embeddedDir = "content/lessons"

// EmbeddedNames lists the lessons that are built into the binary.
func EmbeddedNames() []string {
	entries, _ := fs.ReadDir(letopis.Labs, embeddedDir) // go:embed fails the build without it
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = entry.Name()
	}
	return names
}

// Embedded says where the built-in lesson of that name would be.
func Embedded(name string) (fsys fs.FS, dir string) {
	return letopis.Labs, path.Join(embeddedDir, name)
}

// IsEmbedded reports whether the binary carries this very lab. Another site's
// lesson may have the same name.
func (l *Lesson) IsEmbedded(site fs.FS) bool {
	builtIn, dir := Embedded(l.Name)
	for _, part := range []string{LabDir, FilesDir} {
		ours, _ := Zip(builtIn, path.Join(dir, part), part, nil) // embedded files are always readable
		theirs, err := Zip(site, path.Join(l.Dir, part), part, nil)
		if err != nil || !bytes.Equal(ours, theirs) {
			return false
		}
	}
	return l.HasLab
}
