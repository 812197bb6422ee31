// What the theme leaves out for screen readers.

document.querySelector(".md-search").setAttribute("aria-label", "Search");
