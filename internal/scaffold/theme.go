package scaffold

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"letopis/internal/diag"
	"letopis/templates"
)

// themeDir is where a site keeps the files that take the place of the built-in ones.
const themeDir = "templates/"

// ThemeNames lists the built-in theme's files, such as "partials/footer.html".
func ThemeNames() []string {
	var names []string
	_ = fs.WalkDir(templates.FS, ".", func(name string, d fs.DirEntry, _ error) error { // embedded files are always readable
		if !d.IsDir() {
			names = append(names, name)
		}
		return nil
	})
	return names
}

// Theme returns the built-in files that the names ask for, as files of a site.
// A name is a file or a folder of the theme, or the last part of a file's path
// where only one file has it. Files that the site has already are problems.
func Theme(site fs.FS, names []string) ([]File, diag.List) {
	var wanted []string
	var problems diag.List
	for _, name := range names {
		found, err := findInTheme(name)
		if err != nil {
			problems = append(problems, diag.From(err))
		}
		wanted = append(wanted, found...)
	}
	slices.Sort(wanted)
	var files []File
	for _, name := range slices.Compact(wanted) {
		if _, err := fs.Lstat(site, themeDir+name); err == nil {
			problems.Fail(diag.Pos{File: themeDir + name}, "the site has this file already, so nothing was copied",
				"edit it, or move it away to start again from the built-in one")
		}
		data, _ := fs.ReadFile(templates.FS, name) // the name is one of its own
		files = append(files, File{themeDir + name, data})
	}
	return files, problems
}

func findInTheme(typed string) ([]string, error) {
	name := strings.TrimPrefix(path.Clean(strings.ReplaceAll(typed, `\`, "/")), themeDir)
	all := ThemeNames()
	matching := func(matches func(string) bool) []string {
		return slices.DeleteFunc(slices.Clone(all), func(known string) bool { return !matches(known) })
	}
	isNamed := func(known string) bool { return known == name || strings.HasPrefix(known, name+"/") }
	if found := matching(isNamed); len(found) > 0 {
		return found, nil
	}
	switch found := matching(func(known string) bool { return strings.HasSuffix(known, "/"+name) }); {
	case len(found) == 1:
		return found, nil
	case len(found) > 1:
		return nil, diag.Failure(fmt.Sprintf("the theme has several files named %q", typed),
			"use one of: "+strings.Join(found, ", "))
	}

	hint := `"letopis theme" lists them all`
	var stems []string
	for _, known := range all {
		stems = append(stems, stem(known))
	}
	if whole := diag.Nearest(name, all); name == "css/custom.css" || name == "custom.css" {
		hint = "create " + themeDir + "css/custom.css yourself: it comes after the built-in styles, and overrides them"
	} else if near := diag.Nearest(stem(name), stems); near != "" {
		found := matching(func(known string) bool { return stem(known) == near })
		if slices.Contains(found, whole) {
			found = []string{whole}
		}
		hint = "did you mean " + strings.Join(found, " or ") + "?"
	}
	return nil, diag.Failure(fmt.Sprintf("the theme has no file %q", typed), hint)
}

// stem is a file's name with no folder and no extension.
func stem(name string) string { return strings.TrimSuffix(path.Base(name), path.Ext(name)) }
