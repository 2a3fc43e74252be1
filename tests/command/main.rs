//! Tests of the real binary. They share one test program, since each would link all of tract again.

mod bad_input;
mod batch;
mod causes;
mod formats;
mod keeping;
mod labelled;
mod marking;
mod odd_grids;
mod pdf;
mod pictures;
mod properties;
mod samurai;
mod scores;
mod styles;
mod support;
mod symbols;
mod trust;
mod tutor;
mod typed;
mod typed_rules;
mod usage;
mod variants;
mod whose;
mod worksheet;
