# What a datasheet says, and what follows from that alone. Every scenario sees these names.

topics:
  The ridge: ridge
  Efficiency: peak_per_watt
  Reading a datasheet: dense_from_sparse

givens:
  # From a device
  peak: {unit: [GFLOP/s, TFLOP/s], about: The most arithmetic that one chip can do in a second in one number format.}
  bandwidth: {unit: [GB/s, TB/s], about: The most bytes that one chip can move to or from its memory in a second.}
  memory: {unit: GB, about: The capacity of one chip's memory.}
  power: {unit: W, about: The most power that the part is rated to draw.}
  domain: {label: scale-up domain, whole: true, about: How many chips share the fast link.}
  reported_memory: {unit: GB, about: The capacity that the driver reports.}
  link_total: {label: printed link bandwidth, unit: GB/s, about: "The link's bandwidth as printed, often both ways summed."}
  link_bandwidth: {unit: GB/s, least: 0.001 GB/s, about: The most bytes that one chip can send to the others in a second.}
  units: {whole: true, about: "How many SMs, compute units or cores one chip has."}
  clock: {label: rated clock, unit: MHz, about: The clock at which the datasheet's peaks hold.}
  boost: {label: boost margin, unit: "%", about: How far above its rated clock a chip may run when it has power and cooling to spare.}
  l2: {label: L2 cache, unit: MB, about: The capacity of the second-level cache.}
  l3: {label: L3 cache, unit: MB, about: The capacity of the third-level cache.}
  sram: {label: SRAM, unit: MB, about: The capacity of the on-chip memory that software manages.}

  # From a datasheet that does not print the dense figure for one chip
  sparse_peak: {unit: TFLOP/s, about: A peak that counts the multiplications by zero that 2:4 sparsity skips.}
  per_cycle: {label: work per cycle, unit: FLOP, about: The arithmetic that one unit does in one cycle of the clock.}
  system_peak: {unit: TFLOP/s, about: A peak printed for a whole system.}
  system_memory: {unit: GB, about: A capacity printed for a whole system.}
  system_bandwidth: {unit: GB/s, about: A bandwidth printed for a whole system.}
  system_power: {unit: W, about: A power printed for a whole system.}
  system_link_total: {label: system link bandwidth, unit: GB/s, about: A link bandwidth printed for a whole system.}
  system_chips: {label: chips, whole: true, about: How many chips that system has.}

formulas:
  ridge:
    label: ridge point
    is: peak / bandwidth
    unit: FLOP/byte
    places: 0
    digits: 2
    about: The intensity at which arithmetic and memory traffic take equally long. Also called the ops:byte ratio.
    example: {peak: 60 TFLOP/s, bandwidth: 300 GB/s, gives: 200 FLOP/byte}

  # Efficiency
  peak_per_watt:
    is: peak / power
    unit: TFLOP/s/W
    places: 2
    digits: 2
    about: The figure of merit for compute-bound work on a power budget.
    example: {peak: 600 TFLOP/s, power: 400 W, gives: 1.5 TFLOP/s/W}
  bandwidth_per_watt:
    is: bandwidth / power
    unit: GB/s/W
    places: 2
    digits: 2
    about: The figure of merit for memory-bound work on a power budget.
    example: {bandwidth: 2 TB/s, power: 400 W, gives: 5 GB/s/W}
  memory_per_peak:
    is: memory / peak
    unit: GB/TFLOPS
    places: 3
    digits: 1
    about: How much memory stands behind each unit of arithmetic.
    example: {memory: 80 GB, peak: 400 TFLOP/s, gives: 0.2 GB/TFLOPS}
  sweep_time:
    is: memory / bandwidth
    unit: [µs, ms, s]
    digits: 3
    about: The time to read all of a chip's memory once, which is one decode step of a model that fills it.
    example: {memory: 80 GB, bandwidth: 2 TB/s, gives: 40 ms}

  # Reading a datasheet
  dense_from_sparse:
    is: sparse_peak / 2
    unit: TFLOP/s
    about: With 2:4 sparsity half of the counted multiplications are skipped. Other patterns give other ratios.
    example: {sparse_peak: 242 TFLOP/s, gives: 121 TFLOP/s}
  peak_from_cycles:
    is: units * clock * per_cycle
    unit: TFLOP/s
    digits: 4
    about: A peak assumes that every unit does all that it can in every cycle.
    example: {units: 108, clock: "1,410 MHz", per_cycle: "2,048 FLOP", gives: 311.9 TFLOP/s}
  peak_per_chip:
    is: system_peak / system_chips
    unit: TFLOP/s
    about: One chip's share of a system's peak.
    example: {system_peak: 8 PFLOP/s, system_chips: 8, gives: 1000 TFLOP/s}
  memory_per_chip:
    is: system_memory / system_chips
    unit: GB
    about: One chip's share of a system's memory.
    example: {system_memory: 640 GB, system_chips: 8, gives: 80 GB}
  bandwidth_per_chip:
    is: system_bandwidth / system_chips
    unit: GB/s
    about: One chip's share of a system's bandwidth.
    example: {system_bandwidth: 24 TB/s, system_chips: 8, gives: 3 TB/s}
  power_per_chip:
    is: system_power / system_chips
    unit: W
    about: One chip's share of a system's power.
    example: {system_power: 10 kW, system_chips: 8, gives: 1250 W}
  link_total_per_chip:
    is: system_link_total / system_chips
    unit: GB/s
    about: One chip's share of a system's link bandwidth.
    example: {system_link_total: 7.2 TB/s, system_chips: 8, gives: 900 GB/s}
  link_one_way:
    is: link_total / 2
    unit: GB/s
    about: A datasheet that sums both directions prints twice what a chip can send.
    example: {link_total: 900 GB/s, gives: 450 GB/s}
