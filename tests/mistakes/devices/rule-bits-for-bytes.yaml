name: X
vendor: Example
source: {title: A sheet}
peak:
  bf16:
    dense: 989 TFLOPS
bandwidth: 3.35 Tb/s
#> data/devices/x.yaml:7: bandwidth is given in bits, and 3.35 Tb/s is very little for this peak
#>   Memory is quoted in bytes, with a capital B. A small b means bits, which are 8 times smaller.
#>   The rule: No capacity is in bits, and no bandwidth in bits gives a 16-bit ridge above 1,000 FLOP/byte.
#>   If the figure is right, add `bits-for-bytes: <the reason>` under `waive:`.
