package explorer

import (
	"bytes"
	"context"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime"
	"net"
	"net/http"
	"net/url"
	"os/exec"
	"strconv"
	"strings"
	"time"
)

// The limits on one request. docs/explorer.md states them.
const (
	maxUpload  = 32 << 20
	maxTime    = 2 * time.Minute
	maxMemory  = 1 << 30
	maxWorkers = 4 // at a time; further requests wait
)

//go:embed assets
var assets embed.FS

// A server hands each analysis to a process of its own, which it can always stop,
// and whose running out of memory costs nothing else.
type server struct {
	host    string // the name that it was told to listen on
	open    bool   // whether other machines can reach it
	worker  []string
	running chan struct{}
	timeout time.Duration
	routes  *http.ServeMux
}

func newServer(host string, open bool, worker ...string) *server {
	s := &server{
		host: host, open: open, worker: worker, running: make(chan struct{}, maxWorkers), timeout: maxTime,
		routes: http.NewServeMux(),
	}
	s.routes.Handle("GET /assets/{file}", http.FileServerFS(assets))
	s.routes.HandleFunc("GET /{$}", screens()[0].servePage)
	for _, screen := range screens() {
		s.routes.HandleFunc("GET /"+screen.Name, screen.servePage)
		s.routes.HandleFunc("POST /"+screen.Name, func(w http.ResponseWriter, r *http.Request) {
			s.serveJob(w, r, screen.Name)
		})
	}
	return s
}

func (s *server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Content-Security-Policy", "default-src 'self'; img-src 'self' data:; style-src-attr 'unsafe-inline'; "+
		"frame-ancestors 'none'; base-uri 'none'; form-action 'self'")
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Referrer-Policy", "same-origin")
	header.Set("Cache-Control", "no-store")
	switch {
	case !s.answersTo(r.Host):
		http.Error(w, "The explorer does not answer to that host name. Use the address that it printed.",
			http.StatusForbidden)
	case isCrossOrigin(r):
		http.Error(w, "The explorer takes requests only from its own pages.", http.StatusForbidden)
	default:
		s.routes.ServeHTTP(w, r)
	}
}

// answersTo refuses other names, by which a site could pass itself off as this origin.
func (s *server) answersTo(hostAndPort string) bool {
	host := (&url.URL{Host: hostAndPort}).Hostname()
	if ip := net.ParseIP(host); ip != nil {
		return ip.IsLoopback() || s.open
	}
	return strings.EqualFold(host, "localhost") || strings.EqualFold(host, s.host)
}

// isCrossOrigin lets another site do nothing but link to a page, which only fills in a form.
func isCrossOrigin(r *http.Request) bool {
	if origin := r.Header.Get("Origin"); origin != "" && origin != "http://"+r.Host {
		return true
	}
	site := r.Header.Get("Sec-Fetch-Site")
	isLink := r.Method == http.MethodGet && r.Header.Get("Sec-Fetch-Mode") == "navigate"
	return site != "" && site != "same-origin" && site != "none" && !isLink
}

// serveJob answers a form with a stream of events or, if the query names a
// download, with that file.
func (s *server) serveJob(w http.ResponseWriter, r *http.Request, screen string) {
	j, err := readJob(w, r)
	if errors.As(err, new(*http.MaxBytesError)) {
		http.Error(w, fmt.Sprintf("The explorer takes up to %d MB at a time. Use the croupier command for a larger file.",
			maxUpload>>20), http.StatusRequestEntityTooLarge)
		return
	} else if err != nil {
		http.Error(w, "The form could not be read: "+err.Error(), http.StatusBadRequest)
		return
	}
	j.Screen = screen
	out := &response{ResponseWriter: w, download: j.Download}
	switch err := s.run(r.Context(), j, out); {
	case err == nil:
	case j.Download == "":
		fmt.Fprintln(out) // in case a line was cut short
		failure := event{Errors: map[string]string{"": err.Error()}}
		_ = json.NewEncoder(out).Encode(failure) // there is nobody else to tell
	case out.begun:
		panic(http.ErrAbortHandler) // so that half a file is not taken for the whole
	default:
		http.Error(w, err.Error(), http.StatusUnprocessableEntity)
	}
}

func readJob(w http.ResponseWriter, r *http.Request) (j job, err error) {
	r.Body = http.MaxBytesReader(w, r.Body, maxUpload)
	if err := r.ParseForm(); err != nil {
		return j, err
	}
	if err := r.ParseMultipartForm(maxUpload); err != nil && !errors.Is(err, http.ErrNotMultipart) {
		return j, err
	}
	query := r.URL.Query()
	j = job{Values: r.PostForm, Part: query.Get("part"), Download: query.Get("download")}
	j.Width, _ = strconv.Atoi(query.Get("width")) // it is 0 if there is none
	if file, header, missing := r.FormFile(uploadField); missing == nil {
		j.UploadName = header.Filename
		j.Upload, err = io.ReadAll(file)
	}
	return j, err
}

// run has a worker do a job. Its error is a sentence.
func (s *server) run(ctx context.Context, j job, out io.Writer) error {
	ctx, cancel := context.WithTimeout(ctx, s.timeout)
	defer cancel()
	select {
	case s.running <- struct{}{}:
		defer func() { <-s.running }()
	case <-ctx.Done():
	}
	var complaint bytes.Buffer
	worker := exec.CommandContext(ctx, s.worker[0], s.worker[1:]...)
	worker.Stdout, worker.Stderr = out, &complaint
	// The pipe stays open, so that the worker can tell when the server has gone.
	in, err := worker.StdinPipe()
	if err == nil {
		err = worker.Start()
	}
	if err == nil {
		_ = json.NewEncoder(in).Encode(j) // if the worker has died, Wait says so
		err = worker.Wait()
	}
	first, _, _ := strings.Cut(complaint.String(), "\n")
	switch reason, isOwn := strings.CutPrefix(first, "croupier: "); {
	case err == nil:
		return nil
	case ctx.Err() != nil:
		return errOverLimit(fmt.Sprintf("took over %.0f seconds", s.timeout.Seconds()))
	case isOwn:
		return sentenceError(reason)
	case strings.Contains(complaint.String(), "out of memory"):
		return errTooLarge
	}
	return sentenceError(fmt.Sprintf("The analysis failed (%v). %.200s", err, first))
}

// A sentenceError is shown to the user as it is.
type sentenceError string

func (e sentenceError) Error() string { return string(e) }

var errTooLarge = errOverLimit(fmt.Sprintf("needs over %d GB of memory", maxMemory>>30))

func errOverLimit(how string) error {
	return sentenceError("That " + how + ", which is the explorer's limit. Ask for less, or use the croupier command.")
}

// A response passes on a worker's output as it comes.
type response struct {
	http.ResponseWriter
	download string
	begun    bool
}

func (r *response) Write(p []byte) (int, error) {
	if !r.begun {
		r.begun = true
		r.Header().Set("Content-Type", "application/x-ndjson")
		if r.download != "" {
			r.Header().Set("Content-Type", "application/octet-stream")
			r.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": r.download}))
		}
	}
	n, err := r.ResponseWriter.Write(p)
	return n, errors.Join(err, http.NewResponseController(r.ResponseWriter).Flush())
}
