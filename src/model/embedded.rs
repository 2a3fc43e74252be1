//! The models in the binary, each prepared when it is first needed: most pages never need them all.

use super::{graph, unusable};
use crate::error::Error;
use std::sync::OnceLock;
use tract_onnx::prelude::*;

/// The stored level of a clue model's input that stands for 1.
pub const CLUE_UNIT: f32 = 64.0;

pub struct Embedded {
    onnx: &'static [u8],
    plan: OnceLock<Result<Arc<TypedSimplePlan>, String>>,
}

impl Embedded {
    pub const fn new(onnx: &'static [u8]) -> Self {
        Self { onnx, plan: OnceLock::new() }
    }

    /// For inputs of these shapes, which must be the same on every call.
    pub fn plan(&self, shapes: &[&[usize]]) -> Result<&Arc<TypedSimplePlan>, Error> {
        let plan = self.plan.get_or_init(|| graph::plan(self.onnx, shapes).map_err(|error| format!("{error:#}")));
        plan.as_ref().map_err(|cause| Error::Model(cause.clone()))
    }

    /// The `count` logits of a clue model.
    pub fn run(&self, shape: [usize; 4], levels: &[i8], count: usize) -> Result<Vec<f32>, Error> {
        let values: Vec<f32> = levels.iter().map(|&level| f32::from(level) / CLUE_UNIT).collect();
        let input = Tensor::from_shape(&shape, &values).map_err(unusable)?;
        let logits = numbers(&self.plan(&[&shape])?.run(tvec![input.into()]).map_err(unusable)?[0])?;
        if logits.len() == count { Ok(logits) } else { Err(Error::Model(format!("it must give {count} numbers"))) }
    }
}

pub fn numbers(output: &Tensor) -> Result<Vec<f32>, Error> {
    Ok(output.to_plain_array_view::<f32>().map_err(unusable)?.iter().copied().collect())
}
