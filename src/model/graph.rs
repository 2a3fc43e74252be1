//! Hands an embedded ONNX model to tract, node by node.
//!
//! tract's own importer knows every operator and infers every shape. For our few, that would slow every cold
//! start and swell the web page's download. It still loads the user's models.

use std::collections::HashMap;
use tract_onnx::Onnx;
use tract_onnx::data_resolver::FopenDataResolver;
use tract_onnx::pb::{NodeProto, TensorProto};
use tract_onnx::prelude::*;
use tract_onnx::tract_core::ops::{array::Slice, cast::cast, cnn::PaddingSpec, math};
use tract_onnx::tract_hir::internal::{Expansion, TractErrorContext, wire_with_rank_broadcast};
use tract_onnx::tract_hir::ops::{activations::Clip, array, cnn::Conv, matmul::MatMulInference, nn};

pub fn plan(mut onnx: &[u8], shapes: &[&[usize]]) -> TractResult<Arc<TypedSimplePlan>> {
    let graph = Onnx::default().proto_model_for_read(&mut onnx)?.graph.context("it has no graph")?;
    let (mut model, mut wires) = (TypedModel::default(), HashMap::new());
    for (input, &shape) in graph.input.iter().zip(shapes) {
        wires.insert(&input.name, model.add_source(&input.name, f32::fact(shape))?);
    }
    for weights in &graph.initializer {
        wires.insert(&weights.name, constant(&mut model, &weights.name, weights)?);
    }
    for node in &graph.node {
        let inputs: Vec<OutletId> = node.input.iter().map(|name| wires[name]).collect();
        wires.insert(&node.output[0], wire(&mut model, node, &inputs)?[0]);
    }
    model.select_output_outlets(&graph.output.iter().map(|output| wires[&output.name]).collect::<Vec<_>>())?;
    // Decluttering first would take as long again, and gain nothing on these graphs.
    model.optimize()?;
    model.into_runnable()
}

fn constant(model: &mut TypedModel, name: &str, stored: &TensorProto) -> TractResult<OutletId> {
    model.add_const(name, tract_onnx::tensor::load_tensor(&FopenDataResolver, stored, None)?)
}

/// Only in the forms that the training code exports.
fn wire(model: &mut TypedModel, node: &NodeProto, inputs: &[OutletId]) -> TractResult<TVec<OutletId>> {
    // tract names the parts of a node after it, and the weights have such names already.
    let name = &format!("node {}", node.output[0]);
    let number = |input: usize| -> TractResult<i64> {
        model.outlet_fact(inputs[input])?.konst.as_ref().context("an axis or a bound varies")?.cast_to_scalar()
    };
    match node.op_type.as_str() {
        "Constant" => Ok(tvec![constant(model, name, node.get_attr("value")?)?]),
        "Cast" => model.wire_node(name, cast(f32::datum_type()), inputs),
        "Add" => wire_with_rank_broadcast(name, model, math::add(), inputs),
        "Sub" => wire_with_rank_broadcast(name, model, math::sub(), inputs),
        "Mul" => wire_with_rank_broadcast(name, model, math::mul(), inputs),
        "Reciprocal" => model.wire_node(name, math::recip(), inputs),
        "Relu" => Clip::new(Some(0.0), None).wire(name, model, inputs),
        "Softmax" => nn::Softmax::new(node.get_attr("axis")?).wire(name, model, inputs),
        "ReduceSum" => nn::Reduce::new(Some(vec![number(1)?]), true, nn::Reducer::Sum).wire(name, model, &inputs[..1]),
        "MatMul" => MatMulInference::default().wire(name, model, inputs),
        "Gemm" => {
            let product = MatMulInference::default().with_b_trans(true);
            let product = product.wire(&format!("{name}.product"), model, &inputs[..2])?[0];
            wire_with_rank_broadcast(name, model, math::add(), &[product, inputs[2]])
        }
        "Conv" => {
            let pads: TVec<usize> = node.get_attr_tvec("pads")?;
            let padding = PaddingSpec::Explicit(pads[..2].into(), pads[2..].into());
            Conv::default()
                .padding(padding)
                .strides(node.get_attr_tvec("strides")?)
                .bias_input(2)
                .wire(name, model, inputs)
        }
        "Slice" => {
            let slice = Slice::new(number(3)? as usize, number(1)?, number(2)?);
            model.wire_node(name, slice, &inputs[..1])
        }
        "Squeeze" => array::Squeeze::new(Some(vec![number(1)? as isize])).wire(name, model, &inputs[..1]),
        "Transpose" => array::PermuteAxes::new(Some(node.get_attr_tvec("perm")?)).wire(name, model, inputs),
        "Concat" => array::Concat::new(node.get_attr("axis")?).wire(name, model, inputs),
        "Flatten" => array::Flatten::new(1).wire(name, model, inputs),
        "Reshape" => array::Reshape::default().wire(name, model, inputs),
        other => Err(TractError::msg(format!("{other} is not an operator of the embedded models"))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::embedded::numbers;
    use pagegen::dice::Dice;

    #[test]
    fn each_model_gives_what_it_does_through_tracts_importer() {
        let models: [(&str, &[&[usize]]); 4] = [
            ("cells", &[&[1, 1, 40, 40]]),
            ("grid", &[&[16, 112], &[10, 16, 16]]),
            ("clues", &[&[1, 3, 129, 129]]),
            ("labels", &[&[1, 1, 32, 64]]),
        ];
        let mut dice = Dice::new(1);
        for (name, shapes) in models {
            let onnx = std::fs::read(format!("{}/models/{name}.onnx", env!("CARGO_MANIFEST_DIR"))).unwrap();
            let importer = tract_onnx::onnx().with_ignore_output_shapes(true).with_ignore_value_info(true);
            let (mut imported, mut inputs) = (importer.model_for_read(&mut &onnx[..]).unwrap(), tvec![]);
            for (index, &shape) in shapes.iter().enumerate() {
                imported.set_input_fact(index, f32::fact(shape).into()).unwrap();
                let values: Vec<f32> = (0..shape.iter().product()).map(|_| dice.range(0.0, 2.0).min(1.0)).collect();
                inputs.push(Tensor::from_shape(shape, &values).unwrap().into_tvalue());
            }
            let plans = [imported.into_optimized().unwrap().into_runnable().unwrap(), plan(&onnx, shapes).unwrap()];
            let [theirs, ours] = plans.map(|plan| {
                plan.run(inputs.clone()).unwrap().iter().flat_map(|output| numbers(output).unwrap()).collect::<Vec<_>>()
            });
            assert!(ours.len() == theirs.len() && ours.len() > 50, "{name}");
            assert!(ours.iter().zip(&theirs).all(|(a, b)| (a - b).abs() < 1e-3 * (1.0 + b.abs())), "{name}");
        }
    }
}
