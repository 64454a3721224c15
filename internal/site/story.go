package site

// storyParts is what templates see of the feature on a page.
type storyParts struct{}

func storyFeature() feature { return feature{} }

// stories is what the stories of one site share.
type stories struct{}
