//! Cell crops to probabilities. The only place that names tract.

mod clues;
mod contract;
mod embedded;
mod graph;
pub mod grid;
mod label;

pub use clues::{CELL_PIXELS, CellClues, CellLink, ClueMap, EdgeClues, EdgeSign, LARGEST_CLUED_SIZE};
pub use contract::{CROP_SIDE, CROP_UNIT, Crop, Kinds, Prediction, symbol_index};
pub use embedded::CLUE_UNIT;
pub use grid::{Attribution, FEATURES, GridFeatures, LINKS, Roles};
pub use label::{LABEL_HEIGHT, LABEL_WIDTH, LabelTexts};

use crate::error::Error;
use crate::workers::Workers;
use tract_onnx::prelude::*;

const EMBEDDED: &[u8] = include_bytes!("../../models/cells.onnx");
const INPUT_SHAPE: [usize; 4] = [1, 1, CROP_SIDE, CROP_SIDE];

pub struct Classifier(Arc<TypedSimplePlan>);

fn unusable(error: TractError) -> Error {
    Error::Model(error.root_cause().to_string())
}

impl Classifier {
    /// The error is the cause alone, which can be kept and shared.
    pub fn embedded() -> Result<Self, String> {
        graph::plan(EMBEDDED, &[&INPUT_SHAPE]).map(Self).map_err(|error| format!("{error:#}"))
    }

    /// Loads an ONNX file and holds it to the contract.
    pub fn from_onnx(bytes: &[u8]) -> Result<Self, Error> {
        let checked = || {
            let classifier = Self::load(bytes)?;
            classifier.classify(&[&Crop(vec![0; CROP_SIDE * CROP_SIDE])], &Workers::default())?;
            Ok(classifier)
        };
        std::panic::catch_unwind(checked).unwrap_or_else(|_| Err(Error::Model("its graph is malformed".into())))
    }

    fn load(mut bytes: &[u8]) -> Result<Self, Error> {
        // PyTorch's exporter writes shapes that tract cannot reconcile with a batch of one.
        let onnx = tract_onnx::onnx().with_ignore_output_shapes(true).with_ignore_value_info(true);
        let file = onnx.proto_model_for_read(&mut bytes).map_err(|_| Error::Model("it is not an ONNX file".into()))?;
        let declared = file.metadata_props.iter().find(|entry| entry.key == contract::VERSION_KEY);
        contract::check_version(declared.map(|entry| entry.value.as_str()))?;
        let graph = onnx.model_for_proto_model(&file).map_err(unusable)?;
        if graph.inputs.len() != 1 || graph.outputs.len() != 1 {
            return Err(Error::Model("it must have one input and one output".into()));
        }
        // A loop over batches of one is faster in tract than one large batch.
        let plan = graph
            .with_input_fact(0, f32::fact(INPUT_SHAPE).into())
            .and_then(|graph| graph.into_optimized()?.into_runnable());
        plan.map(Self).map_err(|error| {
            Error::Model(format!("it does not take an input of shape {INPUT_SHAPE:?}: {}", error.root_cause()))
        })
    }

    pub fn classify(&self, crops: &[&Crop], workers: &Workers) -> Result<Vec<Prediction>, Error> {
        let predict = |state: &mut TractResult<TypedSimpleState>, index: usize| {
            let state = state.as_mut().map_err(|error| Error::Model(error.to_string()))?;
            let input = Tensor::from_shape(&INPUT_SHAPE, &crops[index].values()).map_err(unusable)?;
            let outputs = state.run(tvec![input.into()]).map_err(unusable)?;
            Prediction::from_logits(&embedded::numbers(&outputs[0])?)
        };
        workers.map(crops.len(), || self.0.spawn(), predict).into_iter().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_blank_crop_is_an_empty_cell() {
        let blank = Crop(vec![0; CROP_SIDE * CROP_SIDE]);
        assert!(Classifier::embedded().unwrap().classify(&[&blank], &Workers::default()).unwrap()[0].kinds.blank > 0.5);
    }

    #[test]
    fn a_model_of_another_contract_is_refused() {
        let mut bytes = EMBEDDED.to_vec();
        *bytes.last_mut().unwrap() = b'7';
        assert!(Classifier::from_onnx(&bytes).err().unwrap().to_string().contains("contract \"7\""));
    }
}
