package web

import (
	"crypto/subtle"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
)

// pagePolicy lets the page load its own files, and nothing else.
const pagePolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

// guard keeps other sites, and off loopback other people, away from the games.
type guard struct {
	name  string // the host in the server's URL
	port  string
	token string // empty on loopback
}

func (g guard) url() string {
	address := "http://" + net.JoinHostPort(g.name, g.port) + "/"
	if g.token != "" {
		address += "?token=" + g.token
	}
	return address
}

func (g guard) protect(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", pagePolicy)
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "same-origin")
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("Cache-Control", "no-cache")
		switch {
		case !g.ownHost(r.Host):
			http.Error(w, "Petak answers only to its own address.", http.StatusMisdirectedRequest)
		case !ownOrigin(r):
			http.Error(w, "Petak answers only to its own page.", http.StatusForbidden)
		case g.token == "":
			next.ServeHTTP(w, r)
		default:
			g.checkToken(w, r, next)
		}
	})
}

// ownHost refuses a name that someone else's DNS may have pointed here. An IP
// address cannot be rebound. Any port will do, so that a tunnel works.
func (g guard) ownHost(hostPort string) bool {
	host := strings.ToLower((&url.URL{Host: hostPort}).Hostname())
	if ip, err := netip.ParseAddr(host); err == nil {
		return ip.IsLoopback() || g.token != ""
	}
	name := strings.ToLower(g.name)
	return host == "localhost" || host == name || g.token != "" && host == name+".local"
}

// ownOrigin refuses whatever another site's page asks for, except a link to ours.
func ownOrigin(r *http.Request) bool {
	if origin := r.Header.Get("Origin"); origin != "" {
		return strings.EqualFold(origin, "http://"+r.Host)
	}
	site := r.Header.Get("Sec-Fetch-Site")
	return site != "cross-site" && site != "same-site" || r.Method == http.MethodGet && r.URL.Path == "/"
}

// checkToken moves the token from the first URL into a cookie, and so out of
// the address bar.
func (g guard) checkToken(w http.ResponseWriter, r *http.Request, next http.Handler) {
	name := "petak-" + g.port
	if g.isToken(r.URL.Query().Get("token")) {
		http.SetCookie(w, &http.Cookie{Name: name, Value: g.token, Path: "/", HttpOnly: true, SameSite: http.SameSiteLaxMode})
		http.Redirect(w, r, "/", http.StatusSeeOther)
		return
	}
	if cookie, err := r.Cookie(name); err != nil || !g.isToken(cookie.Value) {
		http.Error(w, "Open the address that Petak printed when it started: it holds the token.", http.StatusUnauthorized)
		return
	}
	next.ServeHTTP(w, r)
}

func (g guard) isToken(text string) bool {
	return subtle.ConstantTimeCompare([]byte(text), []byte(g.token)) == 1
}
