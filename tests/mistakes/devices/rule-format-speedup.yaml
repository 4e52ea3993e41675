name: X
vendor: Example
source: {title: A sheet}
peak:
  bf16:
    dense: 362 TFLOPS
  fp8:
    dense: 1,466 TFLOPS
#> data/devices/x.yaml:8: the FP8 peak, 1,466 TFLOP/s, is 4.05× the BF16 peak, 362 TFLOP/s
#>   About 2× is usual, so this may be the sparse figure. With 2:4 sparsity, dense would be 733 TFLOP/s.
#>   The rule: A dense peak is at most 3 times that of the next wider format.
#>   If the figure is right, add `format-speedup: <the reason>` under `waive:`.
