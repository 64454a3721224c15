package lineage

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
	"golang.org/x/text/unicode/norm"

	"letopis/internal/diag"
	"letopis/internal/text/document"
)

// cleanPath tidies a path from the repository's root. The root itself becomes ".".
func cleanPath(name string) (string, error) {
	clean := path.Clean(strings.TrimLeft(name, "/"))
	if clean == ".." || strings.HasPrefix(clean, "../") || strings.ContainsRune(clean, 0) {
		return "", diag.Failure(fmt.Sprintf("the path %q is not inside the repository", name),
			"give the path from the repository's root, such as docs/install.md")
	}
	return clean, nil
}

// spellings lists the Unicode forms in which a repository may spell a path. Files
// committed on macOS may have their letters decomposed.
func spellings(name string) []string {
	return slices.Compact([]string{name, norm.NFC.String(name), norm.NFD.String(name)})
}

// A selection is the files that the user's paths stand for.
type selection struct {
	chosen, skipped []string // in order; the skipped ones are not documentation
	// unknown is the first of the user's paths that stands for no file at all.
	unknown string
}

// choose picks from the paths of some files those that the user means by files, folders and
// globs. A folder stands for its documentation, but a file that is named is read whatever it is.
func choose(files, names []string) (selection, error) {
	var s selection
	if len(names) == 0 {
		names = []string{"."}
	}
	chosen, skipped := map[string]bool{}, map[string]bool{}
	for _, name := range names {
		clean, err := cleanPath(name)
		if err != nil {
			return s, err
		}
		named, within := matching(files, clean)
		if len(named)+len(within) == 0 && s.unknown == "" {
			s.unknown = clean
		}
		nothing := len(named) == 0 && !slices.ContainsFunc(within, document.IsDocumentation)
		for _, file := range named {
			chosen[file] = true
		}
		for _, file := range within {
			// Programs and pictures go without saying, unless they are all that there is.
			if document.IsDocumentation(file) {
				chosen[file] = true
			} else if nothing || mayHoldProse(file) {
				skipped[file] = true
			}
		}
	}
	maps.DeleteFunc(skipped, func(file string, _ bool) bool { return chosen[file] })
	s.chosen, s.skipped = slices.Sorted(maps.Keys(chosen)), slices.Sorted(maps.Keys(skipped))
	if len(s.chosen) > maxPages {
		return s, tooMuch(maxPages, "pages")
	}
	return s, nil
}

// matching returns the files that a path names, and those that it only takes in. A glob names
// files if it spells out their extension. It is a glob only if no file or folder has that name.
func matching(files []string, name string) (named, within []string) {
	for _, spelling := range spellings(name) {
		for _, file := range files {
			if file == spelling {
				named = append(named, file)
			} else if spelling == "." || strings.HasPrefix(file, spelling+"/") {
				within = append(within, file)
			}
		}
	}
	const wildcards = "*?[{"
	if len(named)+len(within) > 0 || !strings.ContainsAny(name, wildcards) {
		return named, within
	}
	glob := norm.NFC.String(name)
	spellsExtension := path.Ext(glob) != "" && !strings.ContainsAny(path.Ext(glob), "*?")
	for _, file := range files {
		// A malformed glob matches nothing, and is reported as a path that does not exist.
		itself, _ := doublestar.Match(glob, norm.NFC.String(file))
		folder, _ := doublestar.Match(glob+"/**", norm.NFC.String(file))
		if itself && spellsExtension {
			named = append(named, file)
		} else if itself || folder {
			within = append(within, file)
		}
	}
	return named, within
}

func notDocumentation(paths []string) []Unread {
	var unread []Unread
	for _, name := range paths {
		unread = append(unread, Unread{name, "is not documentation"})
	}
	return unread
}

// unreadAt describes an unreadable version that an earlier commit had.
func unreadAt(commit, path, reason string) Unread {
	return Unread{path, fmt.Sprintf("%s at commit %.10s", reason, commit)}
}

// committedPaths ends the hint for a path that git does not have.
const committedPaths = "give the path of committed files; a symbolic link is not followed"

// neverHad is the error for a path that no commit has.
func (h *History) neverHad(name string) error {
	return diag.Failure("the repository has never had a file or a folder "+name,
		h.similarPath(name, h.log.Paths())+committedPaths)
}

// similarPath returns a line for a hint that suggests the file or folder that a wrong path may have meant, or "".
func (h *History) similarPath(name string, files []string) string {
	known, meansFile := map[string]bool{}, document.IsDocumentation(name)
	for _, file := range files {
		if !document.IsDocumentation(file) {
			continue
		}
		known[file] = true
		for folder := path.Dir(file); !meansFile && folder != "." && !known[folder]; folder = path.Dir(folder) {
			known[folder] = true
		}
	}
	best, bestSimilarity := "", -1.0
	want := newTerms(name).stems
	for other := range known {
		if diag.Nearest(bareName(name), []string{bareName(other)}) == "" {
			continue
		}
		if s := want.dice(newTerms(other).stems); s > bestSimilarity || s == bestSimilarity && other < best {
			best, bestSimilarity = other, s
		}
	}
	if best == "" {
		return ""
	}
	// In a subfolder, only a leading slash makes a path count from the root.
	if h.repo.Prefix() != "" {
		best = "/" + best
	}
	return fmt.Sprintf("did you mean %s?\n", best)
}
