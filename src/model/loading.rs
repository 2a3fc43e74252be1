//! Loads an ONNX model through tract's importer, and holds it to its contract.

use crate::error::Error;
use crate::messages::model;
use tract_onnx::pb::{ModelProto, tensor_proto::DataLocation};
use tract_onnx::prelude::*;

pub const VERSION_KEY: &str = "snap-solve.contract";

/// What a model must declare, take and give. models/README.md states each one for those who train.
pub struct Contract<'a> {
    /// The entry of the metadata that holds the `version`.
    pub key: &'a str,
    pub version: &'a str,
    /// The shape of each input, of float32.
    pub inputs: &'a [&'a [usize]],
    /// How many numbers each output has.
    pub outputs: &'a [usize],
}

pub fn load(onnx: &[u8], contract: &Contract) -> Result<Arc<TypedSimplePlan>, Error> {
    // Our own graphs are tidy already, and tract would take a third of the time to find that out.
    Ok(prepare(onnx, std::slice::from_ref(contract), |graph| graph.prop_consts())?.0)
}

/// The model, and the place of the contract that it declares among these versions.
pub fn load_under_any(onnx: &[u8], versions: &[Contract]) -> Result<(Arc<TypedSimplePlan>, usize), Error> {
    prepare(onnx, versions, |graph| graph.declutter())
}

fn prepare(
    mut onnx: &[u8],
    versions: &[Contract],
    tidy: fn(&mut TypedModel) -> TractResult<()>,
) -> Result<(Arc<TypedSimplePlan>, usize), Error> {
    // PyTorch's exporter writes shapes that tract cannot reconcile with a batch of one.
    let importer = tract_onnx::onnx().with_ignore_output_shapes(true).with_ignore_value_info(true);
    let file = importer.proto_model_for_read(&mut onnx).map_err(|_| Error::model(model::NOT_ONNX))?;
    check_one_file(&file)?;
    let declared = declared_version(&file, versions)?;
    let contract = &versions[declared];
    let mut graph = importer.model_for_proto_model(&file).map_err(unusable)?;
    if graph.inputs.len() != contract.inputs.len() || graph.outputs.len() != contract.outputs.len() {
        let (inputs, outputs) = (contract.inputs.len(), contract.outputs.len());
        return Err(Error::model(model::INPUTS_AND_OUTPUTS.with("inputs", inputs).with("outputs", outputs)));
    }
    let wrong_shape = |error: TractError| {
        let shape = format!("{:?}", contract.inputs[0]);
        Error::model(model::INPUT_SHAPE.with("shape", shape).because(error.root_cause().to_string()))
    };
    for (index, &shape) in contract.inputs.iter().enumerate() {
        graph.set_input_fact(index, f32::fact(shape).into()).map_err(wrong_shape)?;
    }
    let mut graph = graph.into_typed().map_err(wrong_shape)?;
    tidy(&mut graph).and_then(|()| graph.optimize()).map_err(wrong_shape)?;
    for (index, &wanted) in contract.outputs.iter().enumerate() {
        let found = graph.output_fact(index).map_err(unusable)?.shape.volume();
        if found != wanted.into() {
            return Err(Error::model(model::OUTPUT_COUNT.with("wanted", wanted).with("found", found.to_string())));
        }
    }
    Ok((graph.into_runnable().map_err(unusable)?, declared))
}

/// PyTorch's exporter puts the weights in a second file unless it is told otherwise.
fn check_one_file(file: &ModelProto) -> Result<(), Error> {
    let mut weights = file.graph.iter().flat_map(|graph| &graph.initializer);
    if weights.any(|tensor| tensor.data_location == Some(DataLocation::External as i32)) {
        return Err(Error::model(model::SEVERAL_FILES));
    }
    Ok(())
}

fn declared_version(file: &ModelProto, versions: &[Contract]) -> Result<usize, Error> {
    let key = versions[0].key;
    let entry = file.metadata_props.iter().find(|entry| entry.key == key);
    let declared = &entry.ok_or_else(|| Error::model(model::NO_CONTRACT.with("key", key)))?.value;
    versions.iter().position(|known| known.version == declared).ok_or_else(|| {
        let known = Vec::from_iter(versions.iter().map(|known| format!("{:?}", known.version))).join(", ");
        Error::model(model::OTHER_CONTRACT.with("found", format!("{declared:?}")).with("known", known))
    })
}

pub fn unusable(error: TractError) -> Error {
    Error::model(error.root_cause().to_string())
}

pub fn numbers(output: &Tensor) -> Result<Vec<f32>, Error> {
    Ok(output.to_plain_array_view::<f32>().map_err(unusable)?.iter().copied().collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    const CELLS: &[u8] = include_bytes!("../../models/cells.onnx");
    const RIGHT: Contract = Contract { key: VERSION_KEY, version: "2", inputs: &[&[1, 3, 40, 40]], outputs: &[81] };

    fn refusal(onnx: &[u8], contract: Contract) -> String {
        load(onnx, &contract).err().unwrap().to_string()
    }

    #[test]
    fn inputs_and_outputs_are_checked_when_a_model_loads() {
        assert!(load(CELLS, &RIGHT).is_ok());
        assert!(refusal(CELLS, Contract { inputs: &[&[1, 1, 40, 40]], ..RIGHT }).contains("[1, 1, 40, 40]"));
        assert!(refusal(CELLS, Contract { outputs: &[57], ..RIGHT }).contains("gives 81"));
        assert!(refusal(CELLS, Contract { outputs: &[81, 1], ..RIGHT }).contains("output"));
    }

    #[test]
    fn a_model_with_its_weights_elsewhere_is_told_to_be_one_file() {
        // Protocol buffers merge: this adds to the graph (field 7) a tensor (5) whose location (14) is external (1).
        let split = [CELLS, &[7 << 3 | 2, 4, 5 << 3 | 2, 2, 14 << 3, 1]].concat();
        assert!(refusal(&split, RIGHT).contains("must be one file"));
    }
}
