package site

// cheatsheetParts is what templates see of the feature on a page.
type cheatsheetParts struct{}

func cheatsheetFeature() feature { return feature{} }
