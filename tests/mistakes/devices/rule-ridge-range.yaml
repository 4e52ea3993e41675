name: X
vendor: Example
source: {title: A sheet}
peak:
  bf16:
    dense: 989 PFLOPS
bandwidth: 3.35 TB/s
#> data/devices/x.yaml:7: the BF16 peak, 989 PFLOP/s, over 3.35 TB/s gives an implausible ridge of 295,224 FLOP/byte
#>   Real 16-bit ridges are in the tens or hundreds. Check both units, and write thousands with a comma.
#>   The rule: Scaled to 16 bits, every ridge is between 4 and 10,000 FLOP/byte.
#>   If the figure is right, add `ridge-range: <the reason>` under `waive:`.
