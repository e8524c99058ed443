// Package browsertest holds the tests that play in a real Chromium, against the
// real program. They are skipped where there is no Chromium, unless CI is set.
//
// With -site they all run against the static site instead; the tests named
// TestSite always do.
//
// To look at every screen, on a phone and a desktop, light and dark:
//
//	go test ./internal/ui/web/browsertest -shots "$PWD/dist/shots"
package browsertest
