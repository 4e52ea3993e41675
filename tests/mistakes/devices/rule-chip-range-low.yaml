name: X
vendor: Example
source: {title: A sheet}
peak:
  bf16:
    dense: 312 TFLOPS
memory: 80 GB
bandwidth: 2.039 GB/s
#> data/devices/x.yaml:8: bandwidth of 2.039 GB/s is implausibly low
#>   The least expected is 5 GB/s. Check the unit, and write thousands with a comma: 2,039.
#>   The rule: One chip has 5 GB/s to 25 TB/s of bandwidth and 1 MB to 1,100 GB of memory, and draws 0.1 W to 5 kW.
#>   If the figure is right, add `chip-range: <the reason>` under `waive:`.
