package lab

import (
	"encoding/xml"
	"net"
	"net/http"
	"strings"
	"sync/atomic"
	"time"

	"github.com/johannesboyne/gofakes3"
	"github.com/johannesboyne/gofakes3/backend/s3mem"
)

const loopback = "127.0.0.1"

// headerTimeout frees a connection on which no request ever comes.
const headerTimeout = time.Minute

// listen takes a free port on loopback.
func listen() (net.Listener, error) { return net.Listen("tcp", net.JoinHostPort(loopback, "0")) }

// An emulator is S3 in memory: buckets, their versioning, and objects.
type emulator struct {
	url     string
	host    string
	server  *http.Server
	buckets *s3mem.Backend
	s3      http.Handler
	// writes counts the requests that may have changed something.
	writes atomic.Int64
}

// unsetSettings maps the bucket settings that gofakes3 lacks to the code with
// which S3 says "not configured", or to "" where S3 has none. Left to gofakes3,
// reading one would list the objects and deleting one would delete the bucket.
var unsetSettings = map[string]string{
	"policy":            "NoSuchBucketPolicy",
	"cors":              "NoSuchCORSConfiguration",
	"website":           "NoSuchWebsiteConfiguration",
	"lifecycle":         "NoSuchLifecycleConfiguration",
	"replication":       "ReplicationConfigurationNotFoundError",
	"encryption":        "ServerSideEncryptionConfigurationNotFoundError",
	"object-lock":       "ObjectLockConfigurationNotFoundError",
	"tagging":           "NoSuchTagSet",
	"publicAccessBlock": "NoSuchPublicAccessBlockConfiguration",
	"ownershipControls": "OwnershipControlsNotFoundError",

	"acl": "", "accelerate": "", "requestPayment": "", "logging": "", "notification": "", "policyStatus": "",
	"analytics": "", "inventory": "", "metrics": "", "intelligent-tiering": "",
}

func startEmulator() (*emulator, error) {
	listener, err := listen()
	if err != nil {
		return nil, err
	}
	e := &emulator{host: listener.Addr().String(), buckets: s3mem.New()}
	e.url = "http://" + e.host
	e.s3 = gofakes3.New(e.buckets).Server()
	e.server = &http.Server{Handler: e, ReadHeaderTimeout: headerTimeout}
	go func() { _ = e.server.Serve(listener) }()
	return e, nil
}

func (e *emulator) close() { _ = e.server.Close() }

func (e *emulator) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	// gofakes3 accepts requests from every origin, but no web page should be able to
	// use the emulator.
	if r.Host != e.host || r.Header.Get("Origin") != "" {
		refuse(w, http.StatusForbidden, "AccessDenied", "The lab's emulator answers only the lab's programs")
		return
	}
	reads := r.Method == http.MethodGet || r.Method == http.MethodHead
	bucket, object, _ := strings.Cut(strings.TrimPrefix(r.URL.Path, "/"), "/")
	for setting := range r.URL.Query() {
		code, lacking := unsetSettings[setting]
		if !lacking {
			continue
		}
		switch exists, _ := e.buckets.BucketExists(bucket); {
		case !exists:
			refuse(w, http.StatusNotFound, "NoSuchBucket", "The specified bucket does not exist")
		case reads && object == "" && code != "":
			refuse(w, http.StatusNotFound, code, "The "+setting+" configuration was not found")
		default:
			refuse(w, http.StatusNotImplemented, "NotImplemented", "The lab's emulator does not keep "+setting)
		}
		return
	}
	e.s3.ServeHTTP(w, r)
	if !reads {
		e.writes.Add(1)
	}
}

// refuse answers with an error as S3 spells one.
func refuse(w http.ResponseWriter, status int, code, message string) {
	w.Header().Set("Content-Type", "application/xml")
	w.WriteHeader(status)
	_ = xml.NewEncoder(w).Encode(gofakes3.ErrorResponse{Code: gofakes3.ErrorCode(code), Message: message})
}
