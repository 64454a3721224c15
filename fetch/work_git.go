package fetch

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"time"

	"letopis/internal/diag"
	"letopis/internal/history/archive"
	"letopis/internal/history/gitrepo"
	"letopis/internal/history/source"
	"letopis/internal/text/document"
	"letopis/internal/text/redact"
	"letopis/internal/text/textfile"
)

const linkInstead = "link to it and retell it in your own words"

// Work reads a file or a commit's message. A local repository is relative to siteDir.
// Errors are diag.Problem values with no position.
func (c *Clones) Work(ctx context.Context, siteDir string, ref source.Work) (*Work, error) {
	repo, err := c.Open(ctx, siteDir, ref.Repo)
	if err != nil {
		return nil, err
	}
	defer repo.Close()
	tip, err := commitOf(repo, ref)
	if err != nil {
		return nil, err
	}
	work, credited := &Work{Origin: archive.Origin{Repo: repo.WebURL()}}, tip
	if ref.Path != "" {
		if work.Text, err = readFile(repo, tip, ref); err != nil {
			return nil, err
		}
	}
	if ref.Day != "" {
		change, err := repo.LastChange(tip, ref.Path)
		if err != nil {
			return nil, err
		}
		credited = change.Commit
	}
	landings, err := repo.Landings(tip, []string{credited})
	if err != nil {
		return nil, err
	}
	commit := landings[credited]
	clean := func(text string) string { return redact.Commit(strings.ToValidUTF8(text, "\ufffd")) }
	if ref.Path == "" {
		work.Text = document.ParseMessage(clean(commit.Subject), clean(commit.Body))
	}
	work.Commit = archive.Commit{Hash: credited, Author: clean(commit.Author), Date: commit.Date}
	landed, err := repo.HasLanded(credited)
	if landed {
		work.Commit.Landed = commit.By.Committed
	}
	return work, err
}

// commitOf returns the full hash of the commit that a work is read at.
func commitOf(repo *gitrepo.Repo, ref source.Work) (string, error) {
	if ref.Day != "" {
		day, err := time.Parse(time.DateOnly, ref.Day)
		if err != nil {
			return "", err
		}
		return repo.OnDay(day)
	}
	commit, err := repo.Resolve(ref.Commit)
	if _, unknown := errors.AsType[gitrepo.UnknownRevision](err); !unknown {
		return commit, err
	}
	// Git refuses to look for what cannot begin a hash, and then there are no rivals.
	if rivals, _ := repo.CommitsWith(ref.Commit); len(rivals) > 1 {
		return "", diag.Failure(fmt.Sprintf("%d commits begin with %s", len(rivals), ref.Commit),
			"give more digits of the one you mean:\n"+strings.Join(rivals, "\n"))
	}
	return "", absent("the repository has no commit "+ref.Commit,
		"check the hash and the repository; a commit that is only in a pull request needs its whole hash")
}

func readFile(repo *gitrepo.Repo, commit string, ref source.Work) (*document.Document, error) {
	files, err := repo.Files(commit, ref.Path)
	if err != nil {
		return nil, err
	}
	if files[ref.Path] == "" {
		return nil, explainNoFile(repo, commit, ref, files)
	}
	var content []byte
	tooLarge := false
	if err := repo.Blobs([]string{files[ref.Path]}, maxWorkSize, func(_ int, blob []byte) {
		content, tooLarge = slices.Clone(blob), blob == nil
	}); err != nil {
		return nil, err
	}
	text := textfile.DecodeBlob(content)
	switch {
	case tooLarge:
		return nil, diag.Failure(fmt.Sprintf("the file is larger than %d MB", maxWorkSize>>20), linkInstead)
	case len(text) == 0 && len(content) > 0:
		return nil, diag.Failure("the file is binary, and only text can be quoted", linkInstead)
	}
	return document.ParseFile(ref.Path, redact.Comment(string(text))), nil
}

// explainNoFile tells a folder, a link, a file of another time and a slip in the path apart.
// Under holds the files that the commit has under that path.
func explainNoFile(repo *gitrepo.Repo, commit string, ref source.Work, under map[string]string) error {
	if len(under) > 0 {
		example := slices.Min(slices.Collect(maps.Keys(under)))
		return diag.Failure("this is a folder, not a file", "name a file in it, such as "+example)
	}
	if isLink, err := repo.HasEntry(commit, ref.Path); isLink || err != nil {
		return cmp.Or[error](err, diag.Failure("this is a symbolic link or a submodule", "name the file that it leads to"))
	}
	files, err := repo.Files(commit)
	if err != nil {
		return err
	}
	paths := slices.Sorted(maps.Keys(files))
	stem := func(file string) string { return strings.TrimSuffix(path.Base(file), path.Ext(file)) }
	meant := diag.Nearest(ref.Path, paths)
	if i := slices.IndexFunc(paths, func(file string) bool { return stem(file) == stem(ref.Path) }); i >= 0 {
		meant = paths[i]
	}
	first, last, err := repo.Lifetime(ref.Path)
	if err != nil {
		return err
	}
	if first.IsZero() {
		hint := "give the path from the repository's root, as it was then"
		if meant != "" {
			hint = "did you mean " + meant + "?"
		}
		return absent("the repository has no such file", hint)
	}
	hint := "it first landed on " + diag.Day(first.UTC())
	if !last.IsZero() {
		hint += ", and was removed or renamed on " + diag.Day(last.UTC())
	}
	return absent("the file did not exist then", hint+"; choose another day or commit, or give the path that it had then")
}
