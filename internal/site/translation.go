package site

// translationParts is what templates see of the feature on a page.
type translationParts struct{}

func translationFeature() feature { return feature{} }
