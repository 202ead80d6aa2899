"""The processor on which a target runs, and the switches by which its framework chooses among kernels."""

import os
import platform
from functools import cache
from pathlib import Path

from layerproof.results.records import Processor

# The extensions for which frameworks have kernels of their own, oldest first, as Linux names them on x86-64 and Arm.
_FEATURES = (
    *("avx", "avx2", "avx_vnni", "avx_ne_convert", "avx512f", "avx512_vnni", "avx512_bf16", "avx512_fp16"),
    *("amx_bf16", "amx_fp16", "asimd", "asimdhp", "sve", "sve2", "bf16", "sme"),
)
_VENDORS = {"GenuineIntel": "Intel", "AuthenticAMD": "AMD"}


@cache
def _this_machine() -> Processor:
    """Only Linux lists the features. Elsewhere, a system and architecture count as one kind."""
    try:
        first, *_ = Path("/proc/cpuinfo").read_text(encoding="utf-8").split("\n\n")
    except OSError:
        return Processor(architecture=platform.machine(), vendor=platform.system())
    fields = {key.strip(): value.strip() for key, _, value in (line.partition(":") for line in first.splitlines())}
    flags = (fields.get("flags") or fields.get("Features", "")).split()
    vendor = fields.get("vendor_id", "")
    features = tuple(name for name in _FEATURES if name in flags)
    return Processor(architecture=platform.machine(), vendor=_VENDORS.get(vendor, vendor), features=features)


def has_portable_kernels() -> bool:
    """The portable kernels are those for AVX2, and a framework that is held to them crashes without it."""
    return "avx2" in _this_machine().features


def processor_of(portable: dict[str, str], env: dict[str, str], asked_for_portable: bool) -> Processor:
    """Describe this machine as a worker sees it.

    `portable` holds the framework's switches with their portable values, and `env` what is set for its worker.
    """
    worker_env = {**os.environ, **env}
    switches = {name: worker_env[name] for name in sorted(portable) if name in worker_env}
    is_portable = asked_for_portable and switches == portable  # a target's own `env` can undo a switch
    return _this_machine().model_copy(update={"switches": switches, "portable": is_portable})
