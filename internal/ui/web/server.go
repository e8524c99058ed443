// Package web serves the page on which the games are played.
//
// The page, in the folder of that name, is plain ES modules that know no rules.
// This package carries what it asks, which package protocol defines, over HTTP
// and a WebSocket. docs/web.md describes what the server refuses.
package web

import (
	"context"
	"crypto/rand"
	"errors"
	"net"
	"net/http"
	"os"
	"strconv"
	"time"

	"golang.org/x/net/netutil"
	"golang.org/x/sync/semaphore"

	"github.com/petak/petak/internal/app/play"
	"github.com/petak/petak/internal/app/protocol"
	"github.com/petak/petak/internal/app/words"
)

// DefaultAddress is fixed so that an open page finds a restarted server.
const DefaultAddress = "127.0.0.1:7382"

// The bounds on what browsers may ask of the server at once.
const (
	maxConnections = 128
	maxLiveGames   = 32
	maxHeaderBytes = 64 << 10 // cookies of other programs on localhost arrive too
	maxUploads     = 2        // request bodies held in memory
	maxReaders     = 4        // saved games held in memory, for an export or a picture
)

// Server serves one library on one address.
type Server struct {
	// Language is the page's unless its user has chosen one. With "" the browser decides.
	Language words.Language

	library  *play.Library
	listener net.Listener
	guard    guard
	live     chan struct{} // a value for each open game
	uploads  *semaphore.Weighted
	readers  *semaphore.Weighted
}

// Listen opens an address. With "" that is [DefaultAddress], or a free port on
// loopback when another program has that one.
func Listen(library *play.Library, address string) (*Server, error) {
	var listener net.Listener
	var err error
	if address != "" {
		listener, err = net.Listen("tcp", address)
	} else if listener, err = net.Listen("tcp", DefaultAddress); err != nil {
		listener, err = net.Listen("tcp", "127.0.0.1:0")
	}
	if err != nil {
		return nil, err
	}
	name, _, _ := net.SplitHostPort(address)
	return &Server{
		library:  library,
		listener: netutil.LimitListener(listener, maxConnections),
		guard:    newGuard(name, listener.Addr().(*net.TCPAddr)),
		live:     make(chan struct{}, maxLiveGames),
		uploads:  semaphore.NewWeighted(maxUploads),
		readers:  semaphore.NewWeighted(maxReaders),
	}, nil
}

func newGuard(name string, bound *net.TCPAddr) guard {
	g := guard{name: name, port: strconv.Itoa(bound.Port)}
	if !bound.IP.IsLoopback() {
		g.token = rand.Text()
	}
	if bound.IP.IsUnspecified() {
		g.name, _ = os.Hostname()
	}
	if g.name == "" {
		g.name = "127.0.0.1"
	}
	return g
}

// URL is where a browser finds the page. It holds the token, if one is needed.
func (s *Server) URL() string { return s.guard.url() }

// Serve answers until ctx ends, then closes the open games.
func (s *Server) Serve(ctx context.Context) error {
	server := &http.Server{
		Handler:           s.guard.protect(s.routes()),
		BaseContext:       func(net.Listener) context.Context { return ctx },
		MaxHeaderBytes:    maxHeaderBytes,
		ReadHeaderTimeout: 10 * time.Second,
		IdleTimeout:       time.Minute,
	}
	defer context.AfterFunc(ctx, func() { server.Close() })()
	if err := server.Serve(s.listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	// An open game holds its place until its clock is saved.
	for range maxLiveGames {
		s.live <- struct{}{}
	}
	return nil
}

func (s *Server) routes() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /", pageFiles())
	mux.HandleFunc("GET /words.json", s.serveWords)
	mux.HandleFunc(protocol.LivePattern, s.play)
	for _, route := range protocol.Routes {
		mux.Handle(route.Pattern, s.serveRoute(route))
	}
	return mux
}
