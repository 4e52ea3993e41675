name: X
vendor: Example
source: {title: A sheet}
peak:
  bf16:
    dense: 165 TFLOPS
  fp16:
    dense: 330 TFLOPS
#> data/devices/x.yaml:8: the FP16 peak, 330 TFLOP/s, is 2× the BF16 peak, 165 TFLOP/s
#>   They are usually equal. The higher may be sparse, or with FP16 accumulate, which goes in `other_peaks:`.
#>   The rule: The dense BF16 and FP16 peaks are within a factor of 1.5.
#>   If the figure is right, add `sixteen-bit-pair: <the reason>` under `waive:`.
