//! How one publisher or app draws clues. Lengths are shares of a cell's side.

use crate::canvas::{Colour, mix};
use crate::dice::Dice;
use crate::style::Style;
use crate::typeface::Typeface;
use crate::writer::Kit;

#[derive(Clone, Copy)]
pub struct Stroke {
    pub width: f32,
    /// The length of a dash and its gap, and the share of that which is inked.
    pub dashes: Option<(f32, f32)>,
    pub colour: Colour,
}

/// What a label is set on.
#[derive(Clone, Copy)]
pub struct Tag {
    pub fill: Colour,
    pub rim: Option<Colour>,
    /// The room beside the text, as a share of its height.
    pub padding: f32,
    /// 1 for a pill.
    pub roundness: f32,
}

#[derive(Clone)]
pub struct HouseStyle<'a> {
    /// `None` where colour alone parts the cages.
    pub outline: Option<Stroke>,
    pub inset: f32,
    /// The radius of an outline's corners.
    pub rounding: f32,
    /// No line runs between two cages, whose outlines set them apart.
    pub cages_apart: bool,
    /// How strongly cages are filled with colour.
    pub pastel: f32,
    pub label_face: &'a Typeface,
    pub label_colour: Colour,
    pub label_height: f32,
    pub label_stretch: f32,
    /// Where a label's top left corner lies.
    pub label_corner: (f32, f32),
    /// The room that an outline leaves around a label. `None` where it runs on through it.
    pub label_room: Option<f32>,
    /// Labels stand in the middle of their cell's top.
    pub label_centred: bool,
    pub label_tag: Option<Tag>,
    /// The room before an operator, as a share of the label's height.
    pub operator_gap: f32,
    /// How `+ - * /` are printed.
    pub operators: [&'static str; 4],
    pub sign: Stroke,
    pub sign_size: f32,
    /// How deep a chevron is, for its width.
    pub sign_depth: f32,
    /// Signs are set in type, not drawn.
    pub typeset: bool,
    /// The line stops short of a sign.
    pub sign_gap: bool,
    pub hollow_bars: bool,
    /// The colour of shaded cells, grey figures and thermometers.
    pub tint: Colour,
    pub figure: Stroke,
    pub figure_size: f32,
    pub hollow_figures: bool,
    pub tube_width: f32,
    /// The gap between separate squares.
    pub gutter: f32,
    /// How far lines stray, where they imitate a sketch.
    pub wobble: f32,
}

impl<'a> HouseStyle<'a> {
    /// What a careful workbook might print.
    pub fn workbook(style: &Style<'a>, dice: &mut Dice) -> Self {
        let inset = dice.range(0.08, 0.12);
        let dashes = dice.chance(0.85).then(|| (dice.range(0.08, 0.17), dice.range(0.45, 0.7)));
        let corner = inset + if dice.chance(0.5) { dice.range(0.025, 0.06) } else { dice.range(-0.02, 0.01) };
        let grey = mix(style.paper, style.ink, dice.range(0.45, 0.9));
        let hue = if dice.chance(0.5) { [120.0; 3] } else { dice.colour(110.0, 160.0, 70.0) };
        Self {
            outline: Some(Stroke { width: dice.range(0.015, 0.028), dashes, colour: style.ink }),
            inset,
            rounding: 0.0,
            cages_apart: false,
            pastel: 0.0,
            label_face: style.face,
            label_colour: style.ink,
            label_height: dice.range(0.16, 0.21),
            label_stretch: 1.0,
            label_corner: (corner, corner + dice.spread(0.01)),
            label_room: Some(0.02),
            label_centred: false,
            label_tag: None,
            operator_gap: 0.0,
            operators: ["+", "−", "×", "÷"],
            sign: Stroke { width: dice.range(0.018, 0.035), dashes: None, colour: style.heavy_colour },
            sign_size: dice.range(0.2, 0.3),
            sign_depth: dice.range(0.45, 0.8),
            typeset: false,
            sign_gap: true,
            hollow_bars: dice.chance(0.4),
            tint: mix(style.paper, hue, dice.range(0.35, 0.6)),
            figure: Stroke { width: dice.range(0.018, 0.035), dashes: None, colour: grey },
            figure_size: dice.range(0.7, 0.84),
            hollow_figures: dice.chance(0.35),
            tube_width: dice.range(0.2, 0.32),
            gutter: dice.range(0.26, 0.36),
            wobble: 0.0,
        }
    }

    /// Anything that paper or a screen might show, for training.
    pub fn wild(kit: &'a Kit, style: &Style<'a>, dice: &mut Dice) -> Self {
        let mut house = Self::workbook(style, dice);
        if dice.chance(0.15) {
            return house;
        }
        let ink = |faintest: f32, dice: &mut Dice| match dice.below(10) {
            0 | 1 => mix(style.ink, dice.colour(90.0, 150.0, 120.0), 0.85),
            2..5 => mix(style.paper, style.ink, dice.range(faintest, 1.0)),
            _ => style.ink,
        };
        house.inset = dice.range(0.04, 0.17);
        house.rounding = if dice.chance(0.25) { dice.range(0.04, 0.22) } else { 0.0 };
        let dashes = dice.chance(0.78).then(|| (dice.scale(0.055, 0.22), dice.range(0.25, 0.75)));
        let dashes = if dice.chance(0.06) { Some((dice.range(0.25, 0.45), 0.78)) } else { dashes };
        let mut outline = Stroke { width: dice.scale(0.012, 0.052), dashes, colour: ink(0.4, dice) };
        if dice.chance(0.08) {
            // A coloured band that hugs the lines.
            outline = Stroke { width: dice.range(0.04, 0.08), dashes: None, colour: dice.colour(120.0, 170.0, 130.0) };
            house.inset = outline.width * dice.range(0.5, 1.1);
        }
        if dice.chance(0.14) {
            (house.cages_apart, house.inset, house.rounding) = (true, dice.range(0.025, 0.08), dice.range(0.03, 0.25));
            outline = Stroke { width: dice.scale(0.01, 0.045), dashes: None, colour: ink(0.25, dice) };
        }
        house.pastel = if dice.chance(0.27) { dice.range(0.2, 0.85) } else { 0.0 };
        house.outline = (house.pastel == 0.0 || house.cages_apart || dice.chance(0.4)).then_some(outline);
        house.label_face = if dice.chance(0.07) && !kit.hand.is_empty() { dice.pick(&kit.hand) } else { style.face };
        house.label_colour = ink(0.45, dice);
        house.label_height = dice.scale(0.095, 0.29);
        house.label_stretch = dice.scale(0.8, 1.25);
        let corner = if dice.chance(0.4) { house.inset + dice.range(0.015, 0.06) } else { dice.range(0.04, 0.13) };
        let corner = if dice.chance(0.1) { dice.range(0.16, 0.27) } else { corner };
        house.label_corner = (corner + dice.spread(0.012), corner + dice.spread(0.015));
        house.label_centred = dice.chance(0.1);
        if dice.chance(if house.label_centred { 0.6 } else { 0.08 }) {
            let (padding, roundness) =
                (dice.range(0.2, if house.label_centred { 1.5 } else { 0.4 }), dice.range(0.2, 1.0));
            let fill = mix(style.paper, [if style.paper[1] > 128.0 { 255.0 } else { 0.0 }; 3], dice.range(0.0, 1.0));
            let mut tag = Tag { fill, rim: Some(ink(0.3, dice)), padding, roundness };
            if dice.chance(0.35) {
                (tag.fill, tag.rim, house.label_colour) = (house.label_colour, None, style.paper);
            }
            house.label_height = house.label_height.min(0.2);
            house.label_corner.1 = house.label_corner.1.max(0.3 * house.label_height + 0.04);
            house.label_tag = Some(tag);
        }
        house.operator_gap = if dice.chance(0.3) { dice.range(0.0, 0.3) } else { 0.0 };
        house.label_room = dice.chance(0.9).then(|| dice.range(0.0, 0.05));
        house.operators = [
            "+",
            *dice.pick(&["−", "−", "-", "-", "–", "—"]),
            *dice.pick(&["×", "×", "×", "×", "x", "x", "X", "*"]),
            *dice.pick(&["÷", "÷", "÷", "÷", "/", "/", ":"]),
        ];
        house.sign = Stroke { width: dice.scale(0.012, 0.055), dashes: None, colour: ink(0.55, dice) };
        house.sign_size = dice.range(0.16, 0.4);
        house.sign_depth = dice.range(0.35, 1.0);
        (house.typeset, house.sign_gap) = (dice.chance(0.35), dice.chance(0.7));
        let hue = if dice.chance(0.4) { [120.0; 3] } else { dice.colour(110.0, 170.0, 90.0) };
        house.tint = mix(style.paper, hue, dice.range(0.2, 0.75));
        house.figure = Stroke { width: dice.scale(0.01, 0.06), dashes: None, colour: ink(0.1, dice) };
        house.figure_size = dice.range(0.48, 0.9);
        house.tube_width = dice.range(0.1, 0.62);
        house.gutter = dice.range(0.18, 0.42);
        house.wobble = if dice.chance(0.08) { dice.range(0.01, 0.035) } else { 0.0 };
        house
    }
}
