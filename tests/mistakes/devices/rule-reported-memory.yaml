name: X
vendor: Example
source: {title: A sheet}
memory: 80 GB
reported_memory: 40,960 MiB
#> data/devices/x.yaml:5: the driver's 40,960 MiB is far from the printed 80 GB
#>   Check both units, and that both are for the same version of the device.
#>   The rule: The driver's capacity is within a factor of 1.5 of the printed one.
#>   If the figure is right, add `reported-memory: <the reason>` under `waive:`.
