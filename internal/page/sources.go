package page

import (
	"fmt"
	"strings"

	"letopis/internal/history/archive"
	"letopis/internal/history/source"
	"letopis/internal/page/typography"
	"letopis/internal/page/yamlfile"
)

// This file reads the front matter in which a story describes its sources:
// people, expect and paragraphs.

func readPeople(v yamlfile.Value, lang string) map[string]Person {
	people := map[string]Person{}
	for _, entry := range v.Fields() {
		var person Person
		if !entry.IsMapping() {
			person.Name = entry.Text()
		} else {
			for _, f := range entry.Fields() {
				switch strings.ToLower(f.Key) {
				case "name":
					person.Name = f.Text()
				case "role":
					person.Role = typography.Set(lang, f.Text())
				default:
					f.Unknown("name", "role")
				}
			}
		}
		people[strings.ToLower(strings.TrimPrefix(entry.Key, "@"))] = person
	}
	return people
}

func readExpectations(v yamlfile.Value) []Expectation {
	var expectations []Expectation
	for _, item := range v.Items() {
		for _, f := range item.Fields() {
			ref, err := source.ParseThread(f.Key)
			if err != nil {
				f.FailKey(err.Error(), source.Hint)
				continue
			}
			states := []archive.State{archive.StateOpen, archive.StateClosed, archive.StateMerged}
			if state := oneOf(f.Value, "state", states); state != "" {
				expectations = append(expectations, Expectation{f.KeyPos, ref.Thread, ref.Server, state})
			}
		}
	}
	return expectations
}

const homeHint = "a home has three lines: repo (OWNER/NAME), path (any path that the file ever had) " +
	"and find (a few words of the paragraph)"

func readParagraphs(v yamlfile.Value) []Paragraph {
	var paragraphs []Paragraph
	for _, f := range v.Fields() {
		paragraph := Paragraph{Pos: f.KeyPos, Name: f.Key}
		homes := f.Items()
		if len(homes) == 0 {
			f.FailKey(fmt.Sprintf("the paragraph %q has no home", f.Key), homeHint)
		}
		for _, item := range homes {
			if home, ok := readHome(item); ok {
				paragraph.Homes = append(paragraph.Homes, home)
			}
		}
		paragraphs = append(paragraphs, paragraph)
	}
	return paragraphs
}

func readHome(v yamlfile.Value) (Home, bool) {
	home := Home{Pos: v.Pos()}
	if !v.IsMapping() {
		v.Fail("this is not a paragraph's home", homeHint)
		return home, false
	}
	for _, f := range v.Fields() {
		switch strings.ToLower(f.Key) {
		case "repo":
			home.Repo = f.Word()
		case "path":
			home.Path = f.Word()
		case "find":
			home.Find = f.Text()
		case "begins":
			home.Begins = readBeginning(f.Value)
		case "descends":
			home.Descends = readAncestor(f.Value)
		default:
			f.Unknown("repo", "path", "find", "begins", "descends")
		}
	}
	var missing []string
	for _, field := range [][2]string{{"repo", home.Repo}, {"path", home.Path}, {"find", home.Find}} {
		if field[1] == "" {
			missing = append(missing, field[0])
		}
	}
	if len(missing) > 0 {
		v.Fail("this home has no "+strings.Join(missing, " and no "), homeHint)
	}
	return home, len(missing) == 0
}

func readBeginning(v yamlfile.Value) string {
	hash := v.Word()
	if v.IsText() && !source.IsCommitHash(hash) {
		v.Fail(fmt.Sprintf("%q is not a commit's hash", hash),
			"give at least 7 digits of the commit at which the paragraph begins, as \"letopis trace\" prints it")
	}
	return strings.ToLower(hash)
}

func readAncestor(v yamlfile.Value) source.Place {
	place, err := source.ParsePlace(v.Word())
	if v.IsText() && err != nil {
		v.Fail(err.Error(), source.PlaceHint)
	}
	return place
}
