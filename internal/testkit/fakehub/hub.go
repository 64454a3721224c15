// Package fakehub is a GitHub for tests: the part of the REST API that fetch
// uses, on loopback, and git repositories made from a list of commits. Its web
// addresses are under a reserved name, so they lead to nobody's repository.
package fakehub

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
)

// Web is where the made-up threads and repositories appear to be.
const Web = "https://forge.example/"

// privateEmail is everyone's address, which must never reach an archive.
const privateEmail = "private@mail.example"

// A Hub serves a World. Like GitHub, it pages lists, tags each page on its own,
// and sends no Link with a "not modified".
type Hub struct {
	// URL is the API's root, with a final slash.
	URL string

	mu       sync.Mutex
	world    World
	fault    Fault
	requests []Request
}

// A Request is one that the Hub has seen.
type Request struct {
	// Address is the path and the query.
	Address       string
	Authorization string
	// Status is zero for a request that a Fault answered.
	Status int
}

// A Fault may answer the nth request since it was set, counting from one, and
// reports whether it did.
type Fault func(n int, w http.ResponseWriter, r *http.Request) bool

// New starts a Hub that ends with the test.
func New(t testing.TB, world World) *Hub {
	h := &Hub{world: world}
	server := httptest.NewServer(http.HandlerFunc(h.serve))
	t.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	h.URL = server.URL + "/"
	return h
}

// Change edits the world between two requests.
func (h *Hub) Change(edit func(*World)) {
	h.mu.Lock()
	defer h.mu.Unlock()
	edit(&h.world)
}

// Break sets the fault, or with nil removes it, and forgets earlier requests.
func (h *Hub) Break(fault Fault) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.fault, h.requests = fault, nil
}

// Requests returns those since the last Break.
func (h *Hub) Requests() []Request {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Clone(h.requests)
}

func (h *Hub) serve(w http.ResponseWriter, r *http.Request) {
	h.mu.Lock()
	h.requests = append(h.requests, Request{Address: r.URL.RequestURI(), Authorization: r.Header.Get("Authorization")})
	fault, requests := h.fault, h.requests
	h.mu.Unlock()
	if fault != nil && fault(len(requests), w, r) {
		return
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	requests[len(requests)-1].Status = h.answer(w, r)
}

func (h *Hub) answer(w http.ResponseWriter, r *http.Request) int {
	single, items := h.route(strings.ToLower(r.URL.Path))
	size, number := min(queryNumber(r, "per_page", 30), 100), queryNumber(r, "page", 1)
	if m := repoRoute.FindStringSubmatch(strings.ToLower(r.URL.Path)); m != nil {
		if h.world.Depth > 0 && m[2] != "" && size*number > h.world.Depth {
			Refuse(w, http.StatusUnprocessableEntity, "Pagination is limited for this resource.")
			return http.StatusUnprocessableEntity
		}
		single, items = h.wholeRepo(m[1], m[2], r.URL.Query())
	}
	// The later version of the API has no merge commits.
	if r.Header.Get("X-GitHub-Api-Version") > "2022-11-28" {
		for _, item := range append(items, single) {
			delete(item, "merge_commit_sha")
		}
	}
	if single == nil && items == nil {
		Refuse(w, http.StatusNotFound, "Not Found")
		return http.StatusNotFound
	}
	body, _ := json.Marshal(single)
	link := ""
	if items != nil {
		body, _ = json.Marshal(items[min((number-1)*size, len(items)):min(number*size, len(items))])
		if number*size < len(items) {
			link = h.link(r, number+1, "next") + ", " + h.link(r, (len(items)+size-1)/size, "last")
		}
	}
	tag := fmt.Sprintf(`"%x"`, sha256.Sum256(body))
	if strings.Contains(r.Header.Get("If-None-Match"), tag) {
		w.Header().Set("ETag", tag)
		w.WriteHeader(http.StatusNotModified)
		return http.StatusNotModified
	}
	if w.Header().Set("ETag", "W/"+tag); link != "" && w.Header().Get("Link") == "" {
		w.Header().Set("Link", link)
	}
	_, _ = w.Write(body)
	return http.StatusOK
}

func (h *Hub) link(r *http.Request, page int, relation string) string {
	query := r.URL.Query()
	query.Set("page", strconv.Itoa(page))
	return fmt.Sprintf(`<%s%s?%s>; rel=%q`, h.URL, r.URL.Path[1:], query.Encode(), relation)
}

func queryNumber(r *http.Request, name string, otherwise int) int {
	if n, err := strconv.Atoi(r.URL.Query().Get(name)); err == nil && n > 0 {
		return n
	}
	return otherwise
}

var threadRoute = regexp.MustCompile(`^/repos/([^/]+/[^/]+)/(issues|pulls)/([0-9]+)(/[a-z]+)?$`)

// route returns an object or a list; neither means that there is none.
func (h *Hub) route(path string) (object, []object) {
	if login, ok := strings.CutPrefix(path, "/users/"); ok {
		for spelt, name := range h.world.People {
			if strings.EqualFold(spelt, login) {
				return object{"login": spelt, "name": name, "email": privateEmail}, nil
			}
		}
		return object{"login": login, "name": nil}, nil
	}
	m := threadRoute.FindStringSubmatch(path)
	if m == nil {
		return nil, nil
	}
	i := slices.IndexFunc(h.world.Threads, func(t *Thread) bool { return strings.EqualFold(t.Name, m[1]+"#"+m[3]) })
	if i < 0 || (m[2] == "pulls" && h.world.Threads[i].Pull == nil) {
		return nil, nil
	}
	t := h.world.Threads[i]
	switch m[2] + m[4] {
	case "issues":
		return t.issue(), nil
	case "pulls":
		return t.pull(), nil
	case "issues/comments":
		return nil, t.comments("issuecomment-")
	case "pulls/reviews":
		return nil, t.comments("pullrequestreview-")
	case "pulls/comments":
		return nil, t.comments("discussion_r")
	case "issues/timeline":
		return nil, t.timeline()
	}
	return nil, nil
}

// Refuse answers with an error in GitHub's form. Headers alternate with values.
func Refuse(w http.ResponseWriter, status int, message string, headers ...string) {
	for header := range slices.Chunk(headers, 2) {
		w.Header().Set(header[0], header[1])
	}
	w.WriteHeader(status)
	body, _ := json.Marshal(object{"message": message})
	_, _ = w.Write(body)
}
