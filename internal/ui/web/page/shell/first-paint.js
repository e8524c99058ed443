// A classic script, so that a chosen theme is in place before anything is drawn.
try {
  document.documentElement.dataset.theme = localStorage.getItem("petak.theme") ?? "";
} catch {
  // Storage is refused, so the system's theme it is.
}
