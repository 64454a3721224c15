// Package lineage follows one paragraph through the history of a git repository.
package lineage
