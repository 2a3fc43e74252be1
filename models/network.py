"""The classifier, and its export under the contract that README.md states."""

from pathlib import Path

import onnx
import torch
from onnx import TensorProto, helper, numpy_helper
from torch import Tensor, nn
from torch.nn.utils.fusion import fuse_conv_bn_eval

from cells import SIDE

CONTRACT = "1"
KINDS, SYMBOLS, UPRIGHT, CAGED, OUTPUTS = slice(0, 5), slice(5, 54), 54, 55, 56

# Channels, kernel, stride and padding. Strides keep a cell near five million multiplications.
LAYERS = [(16, 5, 2, 2), (48, 3, 2, 1), (48, 3, 1, 1), (96, 3, 2, 1), (96, 3, 1, 0), (160, 3, 1, 0)]


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        widths = [1] + [layer[0] for layer in LAYERS]
        self.convs = [nn.Conv2d(width, *layer, bias=False) for width, layer in zip(widths, LAYERS)]
        self.norms = [nn.BatchNorm2d(width) for width in widths[1:]]
        stages = [part for pair in zip(self.convs, self.norms) for part in (*pair, nn.ReLU(inplace=True))]
        self.body = nn.Sequential(*stages, nn.Flatten())
        self.head = nn.Linear(widths[-1], OUTPUTS)

    def forward(self, crops: Tensor) -> Tensor:
        logits: Tensor = self.head(self.body(crops.contiguous(memory_format=torch.channels_last)))
        return logits


@torch.no_grad()
def restore(network: Network, path: Path, crops: Tensor) -> None:
    """Takes over an exported model. Its batch norms were folded away, so they are set anew from `crops`."""
    stored = {part.name: torch.tensor(numpy_helper.to_array(part)) for part in onnx.load(path).graph.initializer}
    for index, (conv, norm) in enumerate(zip(network.convs, network.norms)):
        weight = stored[f"conv{index}.levels"] * stored[f"conv{index}.steps"]
        lengths = weight.flatten(1).norm(dim=1).clamp(min=1e-9) / 1.5
        conv.weight.copy_(weight / lengths[:, None, None, None])
        sums = conv(crops)
        variance, mean = torch.var_mean(sums, (0, 2, 3))
        norm.weight.copy_((variance + norm.eps).sqrt() * lengths)
        norm.bias.copy_(mean * lengths + stored[f"conv{index}.bias"])
        crops = norm(sums).relu()
    network.head.weight.copy_(stored["head.levels"] * stored["head.steps"])
    network.head.bias.copy_(stored["head.bias"])


def in_bytes(weight: Tensor) -> tuple[Tensor, Tensor]:
    """Signed bytes, and their step for each output. They read as well, and halve the web page's download."""
    steps = weight.detach().abs().amax(list(range(1, weight.dim())), keepdim=True).clamp(min=1e-12) / 127
    return (weight.detach() / steps).round().to(torch.int8), steps


def round_weights(network: Network) -> None:
    """Rounds as the export does, so that what is measured is what ships."""
    for weight in [conv.weight for conv in network.convs] + [network.head.weight]:
        levels, steps = in_bytes(weight)
        weight.data = levels * steps


def export(network: Network, sharpness: Tensor, path: Path) -> None:
    """Folds the batch norms and the calibration (a factor for each output) into the weights."""
    nodes: list[onnx.NodeProto] = []
    weights: list[TensorProto] = []

    def constants(name: str, weight: Tensor, bias: Tensor | None) -> list[str]:
        assert bias is not None
        levels, steps = in_bytes(weight)
        for part, values in [("levels", levels), ("steps", steps), ("bias", bias.detach())]:
            weights.append(numpy_helper.from_array(values.numpy(), f"{name}.{part}"))
        nodes.append(helper.make_node("Cast", [f"{name}.levels"], [f"{name}.floats"], to=TensorProto.FLOAT))
        nodes.append(helper.make_node("Mul", [f"{name}.floats", f"{name}.steps"], [f"{name}.weight"]))
        return [f"{name}.weight", f"{name}.bias"]

    flow = "crop"
    for index, (conv, norm, (_, kernel, stride, padding)) in enumerate(zip(network.convs, network.norms, LAYERS)):
        fused, name = fuse_conv_bn_eval(conv, norm), f"conv{index}"
        inputs = [flow, *constants(name, fused.weight, fused.bias)]
        nodes.append(
            helper.make_node(
                "Conv", inputs, [name], kernel_shape=[kernel] * 2, strides=[stride] * 2, pads=[padding] * 4
            )
        )
        flow = f"relu{index}"
        nodes.append(helper.make_node("Relu", [name], [flow]))
    head = constants("head", network.head.weight * sharpness[:, None], network.head.bias * sharpness)
    nodes.append(helper.make_node("Flatten", [flow], ["features"]))
    nodes.append(helper.make_node("Gemm", ["features", *head], ["logits"], transB=1))

    crop = helper.make_tensor_value_info("crop", TensorProto.FLOAT, [1, 1, SIDE, SIDE])
    logits = helper.make_tensor_value_info("logits", TensorProto.FLOAT, [1, OUTPUTS])
    graph = helper.make_graph(nodes, "cells", [crop], [logits], weights)
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 13)], ir_version=8)
    helper.set_model_props(model, {"snap-solve.contract": CONTRACT})
    onnx.checker.check_model(model)
    onnx.save(model, path)
