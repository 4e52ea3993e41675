name: X
vendor: Example
source: {title: A sheet}
memory: 80 MB
bandwidth: 2 TB/s
#> data/devices/x.yaml:4: reading all 80 MB at 2 TB/s would take an implausible 0.04 ms
#>   It usually takes tens or hundreds of milliseconds. Check both units.
#>   The rule: Reading the whole memory once takes between 1 ms and 60 s.
#>   If the figure is right, add `memory-sweep: <the reason>` under `waive:`.
