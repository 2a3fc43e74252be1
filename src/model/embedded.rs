//! A clue model in the binary, which is loaded when it is first needed: most pages never need it.

use super::unusable;
use crate::error::Error;
use std::sync::OnceLock;
use tract_onnx::prelude::*;

/// The stored level of a clue model's input that stands for 1.
pub const CLUE_UNIT: f32 = 64.0;

const VERSION_KEY: &str = "snap-solve.clue-contract";
const VERSION: &str = "1";

pub struct Embedded {
    onnx: &'static [u8],
    plan: OnceLock<Result<Arc<TypedSimplePlan>, String>>,
}

impl Embedded {
    pub const fn new(onnx: &'static [u8]) -> Self {
        Self { onnx, plan: OnceLock::new() }
    }

    fn load(&self, shape: [usize; 4]) -> TractResult<Arc<TypedSimplePlan>> {
        let onnx = tract_onnx::onnx().with_ignore_output_shapes(true);
        let file = onnx.proto_model_for_read(&mut { self.onnx })?;
        if !file.metadata_props.iter().any(|entry| entry.key == VERSION_KEY && entry.value == VERSION) {
            return Err(TractError::msg(format!("it does not follow clue contract {VERSION}")));
        }
        onnx.model_for_proto_model(&file)?
            .with_input_fact(0, f32::fact(shape).into())?
            .into_optimized()?
            .into_runnable()
    }

    /// The `count` logits for an input, whose shape must be the same on every call.
    pub fn run(&self, shape: [usize; 4], levels: &[i8], count: usize) -> Result<Vec<f32>, Error> {
        let plan = self.plan.get_or_init(|| self.load(shape).map_err(|error| error.root_cause().to_string()));
        let plan = plan.as_ref().map_err(|cause| Error::Model(cause.clone()))?;
        let values: Vec<f32> = levels.iter().map(|&level| f32::from(level) / CLUE_UNIT).collect();
        let outputs =
            plan.run(tvec![Tensor::from_shape(&shape, &values).map_err(unusable)?.into()]).map_err(unusable)?;
        let logits: Vec<f32> = outputs[0].to_plain_array_view::<f32>().map_err(unusable)?.iter().copied().collect();
        if logits.len() == count { Ok(logits) } else { Err(Error::Model(format!("it must give {count} numbers"))) }
    }
}
