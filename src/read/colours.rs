//! Where givens and answers plainly differ in colour, a mark between the two belongs with those of its own colour.

use crate::measure::Evidence;
use crate::model::Roles;

struct Kinship {
    /// A mark with this probability of a role stands for it...
    sure: f32,
    /// ...and each role needs this many such marks.
    least_marks: usize,
    /// Ink and paper that differ by no more than this in any channel are the same, as they are on a screen.
    same: f32,
    /// Inks that differ by this much in some channel cannot be one in another light.
    apart: f32,
}

const KINSHIP: Kinship = Kinship { sure: 0.9, least_marks: 5, same: 14.0, apart: 70.0 };

/// The grid model's roles, with each mark that wavers settled if its colour leaves no doubt.
pub fn settled_by_colour(evidence: &Evidence) -> Vec<Roles> {
    let (roles, look) = (&evidence.attribution.cells, |cell: usize| &evidence.cells[cell].appearance);
    let gap = |a: [f32; 3], b: [f32; 3]| (0..3).map(|channel| (a[channel] - b[channel]).abs()).fold(0.0, f32::max);
    let settle = |(cell, own): (usize, &Roles)| {
        let sure = |role: fn(&Roles) -> f32| {
            (0..roles.len()).filter(move |&other| other != cell && role(&roles[other]) > KINSHIP.sure).map(look)
        };
        let belongs = |kin: fn(&Roles) -> f32, strangers: fn(&Roles) -> f32| {
            let (ink, paper) = (look(cell).ink, look(cell).paper);
            let alike = sure(kin).filter(|other| gap(other.ink, ink).max(gap(other.paper, paper)) <= KINSHIP.same);
            sure(strangers).all(|other| gap(other.ink, ink) >= KINSHIP.apart)
                && alike.count().min(sure(strangers).count()) >= KINSHIP.least_marks
        };
        let glyph = own.given + own.answer;
        if glyph > KINSHIP.sure && belongs(|roles| roles.answer, |roles| roles.given) {
            Roles { given: 0.0, answer: glyph, ..*own }
        } else if glyph > KINSHIP.sure && belongs(|roles| roles.given, |roles| roles.answer) {
            Roles { given: glyph, answer: 0.0, ..*own }
        } else {
            *own
        }
    };
    roles.iter().enumerate().map(settle).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::measure::CellEvidence;

    /// The probability of a given for a wavering mark of this ink, beside eight black givens and seven answers.
    fn given(ink: [f32; 3], answers: [f32; 3]) -> f32 {
        let mut evidence = Evidence::of_cells(4, vec![CellEvidence::glyph(1.0); 16]);
        for cell in 0..16 {
            let (given, ink) = [(1.0, [0.0; 3]), (0.0, answers), (0.6, ink)][cell / 8 + cell / 15];
            evidence.cells[cell].appearance.ink = ink;
            evidence.attribution.cells[cell] = Roles { given, answer: 1.0 - given, ..Roles::default() };
        }
        settled_by_colour(&evidence)[15].given
    }

    #[test]
    fn a_wavering_mark_joins_its_colour_only_where_the_two_differ() {
        let (black, blue, red) = ([0.0; 3], [20.0, 100.0, 220.0], [220.0, 40.0, 40.0]);
        assert_eq!(
            [given(blue, blue), given(black, blue), given(red, blue), given(black, black)],
            [0.0, 1.0, 0.6, 0.6]
        );
    }
}
