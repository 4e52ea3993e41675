name: X
vendor: Example
source: {title: A sheet}
peak:
  bf16:
    dense: 2,250 TFLOPS
power: 1.000 W
#> data/devices/x.yaml:7: the BF16 peak, 2,250 TFLOP/s, on 1.000 W gives an implausible 2,250 TFLOP/s per watt
#>   Real 16-bit figures are near 1. Check both units, and that both cover the same number of chips.
#>   The rule: Scaled to 16 bits, every peak is between 0.005 and 15 TFLOP/s per watt.
#>   If the figure is right, add `peak-per-watt: <the reason>` under `waive:`.
