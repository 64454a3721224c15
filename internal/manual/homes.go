package manual

// Homes is the file with which js/manual.js follows the address of a paragraph that is not on its page.
type Homes struct {
	// Pages maps the route of each page to the IDs of its paragraphs. One that moves to another page keeps its ID.
	Pages map[string][]string `json:"pages"`
	// Renamed maps an ID that a force-push took from a paragraph to the one that it has now.
	Renamed map[string]string `json:"renamed"`
}

// Homes says where each of the manual's paragraphs is.
func (m *Manual) Homes() (Homes, error) {
	homes := Homes{Pages: map[string][]string{}, Renamed: map[string]string{}}
	for _, page := range m.Pages {
		stored, err := page.Stored()
		if err != nil {
			return Homes{}, err
		}
		for _, p := range stored.Paragraphs {
			homes.Pages[page.Route] = append(homes.Pages[page.Route], p.ID)
			for _, former := range p.Formerly {
				homes.Renamed[former] = p.ID
			}
		}
	}
	return homes, nil
}
