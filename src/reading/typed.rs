//! The verdict on a typed puzzle, whose givens are certain.

use super::corrections::resolve;
use super::{Cause, Verdict, layout};
use crate::error::Error;
use crate::options::{Options, Variant};
use crate::sudoku::solver::{Budget, solve};
use crate::sudoku::text::Typed;
use crate::sudoku::{Shape, box_shapes};

pub fn judge_typed(typed: &Typed, options: &Options) -> Result<Verdict, Error> {
    let symbols = typed.notation.symbols(typed.size);
    let fixed = resolve(&options.corrections, &symbols)?;
    let mut givens = typed.givens.clone();
    fixed.iter().for_each(|fix| givens.0[fix.cell] = fix.given);
    let known = layout::requested_box(options, typed.size).or(typed.box_shape);
    let shapes = box_shapes(typed.size).iter().filter(|&&shape| known.is_none_or(|known| known == shape));
    let budget = &mut Budget::standard(typed.size);
    let verdicts = shapes.map(|&box_shape| {
        let shape = Shape::boxed(box_shape, options.variant == Some(Variant::Diagonal));
        let outcome = solve(&shape, &givens, budget);
        Verdict::of(shape, symbols.clone(), givens.clone(), outcome)
    });
    let (mut verdict, is_disputed) = Verdict::among_shapes(verdicts.collect());
    // Typed forms mean wide boxes by convention, so the other shape earns a caveat and not a refusal.
    verdict.cause = is_disputed.then_some(Cause::UsualBoxes);
    fixed.iter().for_each(|fix| verdict.written.0[fix.cell] = fix.written.unwrap_or(0));
    Ok(verdict)
}
