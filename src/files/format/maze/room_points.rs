//! The start and the end of a maze of rooms that marks neither.

use super::draft::Draft;
use super::openings::border;
use crate::files::format::weighing::evidence::layout::{MICROMOUSE, TWO_GAPS};
use crate::files::format::weighing::{Candidate, Evidence, weigh};
use crate::files::format::{Format, ReadError, ReadOptions};
use crate::model::maze::{Grid, Point, PointKind, Position};

/// The sides, in rooms, of the mazes of micromouse contests.
const CONTEST_SIDES: [u32; 2] = [16, 32];

/// One custom for where a maze of rooms is entered and left.
#[derive(Clone)]
struct Custom {
    claim: &'static str,
    start: Position,
    ends: Vec<Position>,
    evidence: Option<Evidence>,
}

/// Gives a draft the points that it lacks, by the custom that its shape shows, or asks.
pub fn supply(draft: &mut Draft, options: &ReadOptions) -> Result<(), ReadError> {
    let lacks_start = draft.lacks(PointKind::Start, options);
    let lacks_end = draft.lacks(PointKind::End, options);
    if lacks_start && lacks_end {
        let custom = choose(customs(draft), options)?;
        draft.starts.push(Point::unlabelled(custom.start));
        draft
            .ends
            .extend(custom.ends.into_iter().map(Point::unlabelled));
        let claim = custom.claim;
        draft.remarks.push(format!(
            "with no marks, {claim}; --start and --end change that"
        ));
    } else if lacks_start && is_micromouse(draft) {
        draft
            .starts
            .push(Point::unlabelled(bottom_left(&draft.grid)));
        draft
            .remarks
            .push("with no mark for it, the start is the bottom left".to_owned());
    } else if lacks_end && is_micromouse(draft) {
        draft
            .ends
            .extend(middle(&draft.grid).into_iter().map(Point::unlabelled));
        draft
            .remarks
            .push("with no mark for it, the end is the middle".to_owned());
    }
    Ok(())
}

fn choose(customs: Vec<Custom>, options: &ReadOptions) -> Result<Custom, ReadError> {
    // On a screen the points can be moved, so the likeliest will do.
    if options.may_guess() {
        let likeliest = customs.iter().find(|custom| custom.evidence.is_some());
        if let Some(custom) = likeliest.or(customs.first()) {
            return Ok(custom.clone());
        }
    }
    let mut candidates = Vec::new();
    for custom in &customs {
        let mut candidate = Candidate::new(custom.claim, || Ok(custom.clone()))
            .with_evidence(custom.evidence)
            .with_flag("start", custom.start);
        for end in &custom.ends {
            candidate = candidate.with_flag("end", end);
        }
        candidates.push(candidate);
    }
    let decision = weigh(candidates, |a, b| a.start == b.start && a.ends == b.ends)?;
    Ok(decision.value)
}

fn customs(draft: &Draft) -> Vec<Custom> {
    let grid = &draft.grid;
    let mut customs = Vec::new();
    if let [first, second] = gaps(grid)[..]
        && draft.format != Format::Mms
    {
        let is_right_to_left = second.x == 0 && first.x == grid.width() - 1;
        let (start, end) = if is_right_to_left {
            (second, first)
        } else {
            (first, second)
        };
        customs.push(Custom {
            claim: "the way is between the two gaps in the border",
            start,
            ends: vec![end],
            evidence: Some(TWO_GAPS),
        });
    }
    customs.push(Custom {
        claim: "the way is from the top left to the bottom right",
        start: Position::new(1, 1),
        ends: vec![Position::new(grid.width() - 2, grid.height() - 2)],
        evidence: None,
    });
    customs.push(Custom {
        claim: "the way is from the bottom left to the middle",
        start: bottom_left(grid),
        ends: middle(grid),
        evidence: is_micromouse(draft).then_some(MICROMOUSE),
    });
    customs
}

fn gaps(grid: &Grid) -> Vec<Position> {
    border(grid).filter(|&at| grid.is_open(at)).collect()
}

fn bottom_left(grid: &Grid) -> Position {
    Position::new(1, grid.height() - 2)
}

/// The 1, 2 or 4 rooms in the middle.
fn middle(grid: &Grid) -> Vec<Position> {
    let rooms = |side: u32| (side / 2 - 1..=side / 2 + 1).filter(|cell| cell % 2 == 1);
    rooms(grid.height())
        .flat_map(|y| rooms(grid.width()).map(move |x| Position::new(x, y)))
        .collect()
}

fn is_micromouse(draft: &Draft) -> bool {
    if draft.format == Format::Mms {
        return true;
    }
    let grid = &draft.grid;
    let side = grid.width() / 2;
    if grid.width() != grid.height() || !CONTEST_SIDES.contains(&side) || !gaps(grid).is_empty() {
        return false;
    }
    let round_the_middle_post = [
        (side - 1, side),
        (side + 1, side),
        (side, side - 1),
        (side, side + 1),
    ];
    round_the_middle_post
        .into_iter()
        .all(|(x, y)| grid.is_open(Position::new(x, y)))
}
