"""Where training runs: one processor or GPU, or several processes under `accelerate launch` or `torchrun`."""

import torch
from accelerate import Accelerator, DistributedDataParallelKwargs


def open_devices() -> Accelerator:
    """Every process holds the whole network, and learns from its share of each batch. The first one writes."""
    parallel = DistributedDataParallelKwargs(find_unused_parameters=True)
    return Accelerator(cpu=not torch.cuda.is_available(), mixed_precision="no", kwargs_handlers=[parallel])


def total(devices: Accelerator, value: float) -> float:
    """The sum over the processes, so that all of them take the same decision."""
    return float(devices.reduce(torch.tensor(value, dtype=torch.float64, device=devices.device), "sum"))


def has_fast_bf16(device: torch.device) -> bool:
    """Whether the hardware computes in bfloat16. There it is twice as fast as fp32, and elsewhere far slower."""
    if device.type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return torch.cpu._is_avx512_bf16_supported()
