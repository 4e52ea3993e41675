name: X
vendor: Example
source: {title: A sheet}
peak:
  bf16:
    dense: 1,979 TFLOPS
    sparse: 1,979 TFLOPS
#> data/devices/x.yaml:6: the sparse BF16 peak, 1,979 TFLOP/s, is 1× the dense one, 1,979 TFLOP/s
#>   With 2:4 sparsity it is 2×. Check that the two are not swapped, the same figure, or halved twice.
#>   The rule: A sparse peak is 1.2 to 4.5 times the dense one, or 1.8 to 2.2 times where the pattern is 2:4.
#>   If the figure is right, add `sparse-ratio: <the reason>` under `waive:`.
