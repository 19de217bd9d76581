//! The groups of fields that both JSON formats of trace flatten into their objects.

use serde::Serialize;

use crate::present::export::json::{CellJson, CostJson, stored_name};
use crate::search::{Place, Run};

/// The fields that identify a place: `x` and `y`, or `node`.
#[derive(Serialize)]
#[serde(untagged)]
pub enum PlaceJson<'a> {
    Cell(CellJson),
    Named { node: &'a str },
}

impl<'a> PlaceJson<'a> {
    pub fn of(run: &'a Run, place: Place) -> Self {
        match place.as_cell() {
            Some(cell) => Self::Cell(cell.into()),
            None => Self::Named {
                node: stored_name(run.problem(), place).unwrap_or_default(),
            },
        }
    }
}

/// The fields that say which round of an iterative search a step is in.
#[derive(Serialize)]
pub struct RoundJson {
    round: u32,
    limit: CostJson,
}

impl RoundJson {
    /// `None` if the search has no rounds.
    pub fn of(run: &Run, step: u32) -> Option<Self> {
        let round = run.round(step)?;
        Some(Self {
            round: round.number,
            limit: CostJson(round.limit),
        })
    }
}
