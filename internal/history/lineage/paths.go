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
		noDocumentation := len(named) == 0 && !slices.ContainsFunc(within, document.IsDocumentation)
		for _, file := range named {
			chosen[file] = true
		}
		for _, file := range within {
			// Programs and pictures are skipped silently, unless the path holds nothing else.
			if document.IsDocumentation(file) {
				chosen[file] = true
			} else if noDocumentation || mayHoldProse(file) {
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

// matching returns the files that a path names outright, and those that only lie within it, as in a
// folder. A glob names its files outright if it spells out their extension. A path is read as a glob
// only if no file or folder has that very name.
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

// chooseEver is choose among all the files that the repository has ever had, for a question that will
// follow every paragraph of them. A path that stands for no file is an error.
func (h *History) chooseEver(names ...string) (selection, error) {
	s, err := choose(h.log.Paths(), names)
	if err != nil {
		return s, err
	}
	if s.unknown != "" {
		return s, diag.Failure("the repository has never had a file or a folder "+s.unknown,
			h.similarPath(s.unknown, h.log.Paths())+committedPaths)
	}
	return s, h.expect(s.chosen)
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

// notProse holds the extensions of programs, data and media.
var notProse = func() map[string]bool {
	extensions := map[string]bool{}
	for extension := range strings.FieldsSeq(`
		asm bash bat c cc cjs clj cmake cpp cs css cxx dart el erl ex exs fs go gradle groovy h hcl hpp hs ipynb java jl
		js jsx kt less lua m mjs mk ml nix php pl pm proto ps1 py r rb rs s sass scala scss sh sql swift tf ts tsx vue
		zig
		cfg conf csv dat diff golden ini json jsonl lock log map mod patch pem po properties snap sum tfstate tfvars
		toml tsv xml yaml yml
		a bin bmp class dll dot eot exe gif gz ico jar jpeg jpg mov mp3 mp4 o otf pdf png psd so svg tar tgz
		ttf wasm webm webp woff woff2 zip`) {
		extensions["."+extension] = true
	}
	return extensions
}()

// mayHoldProse reports whether a file is documentation, or is of a type that we do not know.
// Such files are searched for moved paragraphs, so that a move to one is not taken for a removal.
func mayHoldProse(name string) bool {
	return document.IsDocumentation(name) ||
		!notProse[strings.ToLower(path.Ext(name))] && !strings.HasPrefix(path.Base(name), ".")
}

// Covers returns those of some files that the paths of a Survey would take in.
func Covers(files, paths []string) []string {
	s, _ := choose(files, paths) // Survey has refused what is wrong with the paths
	return s.chosen
}
