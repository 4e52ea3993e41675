"""Chart specs in, SVG text out. `charts` holds the specs and `figure_cache` draws them."""
