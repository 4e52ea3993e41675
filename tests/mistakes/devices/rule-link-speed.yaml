name: X
vendor: Example
source: {title: A sheet}
bandwidth: 273 GB/s
link:
  value: 400 GB/s
  direction: one way
#> data/devices/x.yaml:6: a link of 400 GB/s would be faster than the memory, at 273 GB/s
#>   Networks are quoted in bits: Gb/s. If this is a whole system's figure, add `chips:` beside it.
#>   The rule: One way, the link is no faster than the memory.
#>   If the figure is right, add `link-speed: <the reason>` under `waive:`.
