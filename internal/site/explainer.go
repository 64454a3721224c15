package site

// explainerParts is what templates see of the feature on a page.
type explainerParts struct{}

func explainerFeature() feature { return feature{} }
