name: X
vendor: Example
source: {title: A sheet}
bandwidth:
  value: 8 TB/s
  also: 64 TB/s
#> data/devices/x.yaml:6: 64 TB/s is too far from 8 TB/s to be another reading of it
#>   Check both units, and that both cover the same number of chips.
#>   The rule: A second reading is within a factor of 7 of the first.
#>   If the figure is right, add `second-reading: <the reason>` under `waive:`.
