package scaffold

import (
	"time"

	"letopis/internal/story/draft"
)

// Story returns the files of a story's draft, one for each language.
func Story(story *draft.Story, languages []string, today time.Time) ([]File, error) {
	return inEachLanguage(story.Stem, languages, func(lang string) ([]byte, error) {
		return story.Markdown(lang, today)
	})
}

// inEachLanguage returns the files of the page with the given stem.
func inEachLanguage(stem string, languages []string, markdown func(lang string) ([]byte, error)) ([]File, error) {
	var files []File
	for _, lang := range languages {
		data, err := markdown(lang)
		if err != nil {
			return nil, err
		}
		files = append(files, File{stem + "." + lang + ".md", data})
	}
	return files, nil
}
