"""Which device of the catalogue a machine is. One chip's times must never be filed under another's name."""

from msgspec import Struct

from roofbook.catalog.catalogue import Catalogue, bundled_course
from roofbook.catalog.device_names import id_named
from roofbook.catalog.devices import Device
from roofbook.errors import Mistake

GPUS = ("datacenter GPU", "workstation GPU", "consumer GPU", "SoC")
# A driver reports a little less than the printed capacity, or more where the vendor's GB means GiB.
CAPACITY = (0.87, 1.15)


class Machine(Struct, frozen=True):
    """A chip as its driver or a profiler describes it. What is not known is nought or empty."""

    backend: str  # cuda, mps or cpu
    name: str
    memory: int = 0  # of a GPU that has its own
    cores: int = 0  # NVIDIA's SMs, or Apple's GPU cores
    formats: tuple[str, ...] = ()  # those that it multiplies in hardware, with the default first
    caches: dict[str, int] = {}  # bytes, by level. On a CPU, those that one core sees.

    def __str__(self) -> str:
        if self.backend == "mps" and self.cores:
            return f"{self.name} ({self.cores}-core GPU)"
        return self.name or "unnamed"

    @property
    def names(self) -> list[str]:
        """The most specific first, since a bare name may be shared by several variants."""
        sized = [f"{self.name} {round(self.memory / 2**30)}GB"] if self.memory else []
        return list(dict.fromkeys([*sized, str(self), self.name]))


def identify(catalogue: Catalogue, machine: Machine) -> Device | None:
    found = filter(None, map(catalogue.devices.named, machine.names))
    return next((device for device in found if not difference(device, machine)), None)


def difference(device: Device, machine: Machine) -> str:
    """Why the machine is not this device, if it is not."""
    if device.spec.kind and device.kind not in (("CPU",) if machine.backend == "cpu" else GPUS):
        return f"the {device}'s kind is {device.kind}"
    memory, cores = device.figures["memory"], device.figures["units"]
    own_memory = machine.memory and memory.value and device.kind != "SoC"
    if own_memory and not CAPACITY[0] <= machine.memory / float(memory) <= CAPACITY[1]:
        return f"it has {machine.memory / 2**30:.0f} GiB of memory, and the {device} has {memory}"
    if machine.cores and cores.value and machine.cores != cores.value:
        units = "GPU cores" if machine.backend == "mps" else "SMs"
        return f"it has {machine.cores} {units}, and the {device} has {cores}"
    # A reader's own file may call their machine anything.
    shipped = (bundled_course() / "data/devices" / f"{device.id}.yaml").exists()
    if shipped and machine.name and not any(id_named(name, {device.id: device.spec}) for name in machine.names):
        return f"the {device} has no such name"
    return ""


def device_for(catalogue: Catalogue, machine: Machine, claimed: Device | None) -> Device | None:
    """The device that the user says it is, if it can be, and otherwise whichever the catalogue finds."""
    if claimed and (reason := difference(claimed, machine)):
        if found := identify(catalogue, machine):
            fix = f"Leave out --as. It is {found.id} in the catalogue."
        else:
            fix = f'Leave out --as. If they are one part, add "{machine}" to its `aliases`.'
        raise Mistake(f"the {machine.backend} device is {machine}, not {claimed.id}: {reason}", fix)
    return claimed or identify(catalogue, machine)


def check_format(format: str, machine: Machine, device: Device | None) -> None:
    """PyTorch would quietly multiply in another format, and the record would name the wrong one."""
    unsupported = device and device.dense[format].reason == "unsupported"
    if unsupported or (format == "tf32" and format not in machine.formats):
        raise Mistake(f"the {device or machine} has no {format.upper()}", f"Use --format {machine.formats[0]}.")
