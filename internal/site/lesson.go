package site

// lessonParts is what templates see of the feature on a page.
type lessonParts struct{}

func lessonFeature() feature { return feature{} }
