// A classic script, so that a chosen theme is in place before anything is drawn.
document.documentElement.dataset.theme = localStorage.getItem("petak.theme") ?? "";
