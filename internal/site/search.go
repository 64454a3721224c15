package site

func searchFeature() feature { return feature{} }
