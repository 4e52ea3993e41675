name: X
vendor: Example
source: {title: A sheet}
memory: 1,440 GB
bandwidth: 64 TB/s
#> data/devices/x.yaml:4: memory of 1,440 GB is implausibly high for one chip
#>   The most expected is 1,100 GB. Check the unit. If this is a whole system's figure, add `chips:`.
#>   The rule: One chip has 5 GB/s to 25 TB/s of bandwidth and 1 MB to 1,100 GB of memory, and draws 0.1 W to 5 kW.
#>   If the figure is right, add `chip-range: <the reason>` under `waive:`.
#> data/devices/x.yaml:5: bandwidth of 64 TB/s is implausibly high for one chip
#>   The most expected is 25 TB/s. Check the unit. If this is a whole system's figure, add `chips:`.
#>   The rule: One chip has 5 GB/s to 25 TB/s of bandwidth and 1 MB to 1,100 GB of memory, and draws 0.1 W to 5 kW.
#>   If the figure is right, add `chip-range: <the reason>` under `waive:`.
#> 2 problems.
