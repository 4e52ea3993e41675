name: X
vendor: Example
source: {title: A sheet}
peak:
  bf16:
    dense: 1,979 TFLOPS
  fp8:
    dense: 989 TFLOPS
#> data/devices/x.yaml:8: the FP8 peak, 989 TFLOP/s, is only 0.500× the BF16 peak, 1,979 TFLOP/s
#>   A narrower format is seldom slower. Check both rows and their units.
#>   The rule: A dense peak is at least two thirds of that of the next wider format.
#>   If the figure is right, add `format-slowdown: <the reason>` under `waive:`.
