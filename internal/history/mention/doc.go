// Package mention says which threads speak of which paragraph.
package mention
