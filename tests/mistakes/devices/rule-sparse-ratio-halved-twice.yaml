name: X
vendor: Example
source: {title: A sheet}
peak:
  bf16:
    dense: 156 TFLOPS
    sparse: 624 TFLOPS
    sparsity: 2:4
#> data/devices/x.yaml:6: the sparse BF16 peak, 624 TFLOP/s, is 4× the dense one, 156 TFLOP/s
#>   With 2:4 sparsity it is 2×. Check that the two are not swapped, the same figure, or halved twice.
#>   The rule: A sparse peak is 1.2 to 4.5 times the dense one, or 1.8 to 2.2 times where the pattern is 2:4.
#>   If the figure is right, add `sparse-ratio: <the reason>` under `waive:`.
