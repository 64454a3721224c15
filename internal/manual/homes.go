package manual

// Homes maps the route of each page to the IDs of its paragraphs. A paragraph that moves to another
// page keeps its ID, and so its old address can be followed with this.
func (m *Manual) Homes() (map[string][]string, error) {
	homes := map[string][]string{}
	for _, page := range m.Pages {
		stored, err := page.Stored()
		if err != nil {
			return nil, err
		}
		for _, p := range stored.Paragraphs {
			homes[page.Route] = append(homes[page.Route], p.ID)
		}
	}
	return homes, nil
}
