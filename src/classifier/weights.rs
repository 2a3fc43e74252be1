//! Expands weights that are stored as bytes. tract would do the same, but doubles its loading time for it.

use tract_onnx::pb::tensor_proto::DataType;
use tract_onnx::pb::{GraphProto, NodeProto, TensorProto};

/// Replaces each product of cast bytes and a step for each output by its value.
pub fn expand(graph: &mut GraphProto) {
    let mut index = 0;
    while let Some([cast, product]) = graph.node.get(index..index + 2) {
        let Some(weights) = expanded(graph, cast, product) else {
            index += 1;
            continue;
        };
        graph.initializer.push(weights);
        graph.node.drain(index..index + 2);
    }
}

fn expanded(graph: &GraphProto, cast: &NodeProto, product: &NodeProto) -> Option<TensorProto> {
    let ([levels], [floats], [factor, steps], [name]) =
        (&cast.input[..], &cast.output[..], &product.input[..], &product.output[..])
    else {
        return None;
    };
    let uses = graph.node.iter().flat_map(|node| &node.input).filter(|input| *input == floats).count();
    if cast.op_type != "Cast" || product.op_type != "Mul" || floats != factor || uses != 1 {
        return None;
    }
    let constant = |name: &String, kind: DataType| {
        graph
            .initializer
            .iter()
            .find(|tensor| tensor.name == *name && tensor.data_type == kind as i32 && !tensor.raw_data.is_empty())
    };
    let (levels, steps) = (constant(levels, DataType::Int8)?, constant(steps, DataType::Float)?);
    let outputs = steps.raw_data.len() / 4;
    if steps.dims.len() != levels.dims.len()
        || [&steps.dims, &levels.dims].iter().any(|dims| dims.first() != Some(&(outputs as i64)))
    {
        return None;
    }
    let mut values = vec![[0; 4]; levels.raw_data.len()];
    let row = values.len().checked_div(outputs).filter(|&row| row > 0)?;
    for ((values, levels), &step) in
        values.chunks_mut(row).zip(levels.raw_data.chunks(row)).zip(steps.raw_data.as_chunks().0)
    {
        let weight = |level: u8| (f32::from(level.cast_signed()) * f32::from_le_bytes(step)).to_le_bytes();
        values.iter_mut().zip(levels).for_each(|(value, &level)| *value = weight(level));
    }
    let (name, dims, raw_data) = (name.clone(), levels.dims.clone(), values.into_flattened());
    Some(TensorProto { name, dims, raw_data, data_type: DataType::Float as i32, ..TensorProto::default() })
}

#[cfg(test)]
mod tests {
    use crate::classifier::{EMBEDDED, INPUT_SHAPE};
    use tract_onnx::prelude::*;

    #[test]
    fn the_model_gives_what_it_gives_unexpanded() {
        let onnx = tract_onnx::onnx();
        let plain = onnx.proto_model_for_read(&mut &*EMBEDDED).unwrap();
        let mut expanded = plain.clone();
        super::expand(expanded.graph.as_mut().unwrap());
        assert!(expanded.graph.as_ref().unwrap().node.iter().all(|node| node.op_type != "Cast"));
        let input =
            Tensor::from_shape(&INPUT_SHAPE, &(0..1600).map(|k| (k % 7) as f32 / 7.0).collect::<Vec<_>>()).unwrap();
        let [plain, expanded] = [plain, expanded].map(|file| {
            let plan = onnx.model_for_proto_model(&file).unwrap().into_optimized().unwrap().into_runnable().unwrap();
            plan.run(tvec![input.clone().into()]).unwrap().remove(0).into_tensor()
        });
        assert_eq!(plain, expanded);
    }
}
