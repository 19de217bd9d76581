//! The groups of fields that both JSON formats of trace flatten into their objects.

use std::borrow::Cow;

use serde::Serialize;

use crate::present::export::json::{CellJson, CostJson, cell_of, stored_name};
use crate::search::{Entry, Place, Run};

/// The fields that identify a place: `x` and `y`, `node`, or `state`. A tour's state has its cell too.
#[derive(Serialize)]
#[serde(untagged)]
pub enum PlaceJson<'a> {
    Cell(CellJson),
    Named {
        node: Cow<'a, str>,
    },
    State {
        state: String,
        #[serde(flatten)]
        cell: Option<CellJson>,
    },
}

impl<'a> PlaceJson<'a> {
    pub fn of(run: &'a Run, place: Place) -> Self {
        match place.as_cell() {
            Some(cell) => Self::Cell(cell.into()),
            None if run.rules().space_kind.has_states() => Self::State {
                state: run.space().name(place),
                cell: cell_of(run.problem(), place).map(CellJson::from),
            },
            None => Self::Named {
                node: stored_name(run.problem(), place).unwrap_or_default(),
            },
        }
    }
}

/// The field that says which action of a puzzle led to an entry. For a root it is null.
#[derive(Serialize)]
pub struct ActionJson<'a> {
    action: Option<&'a str>,
}

impl<'a> ActionJson<'a> {
    /// `None` if the space has no actions.
    pub fn of(run: &'a Run, entry: &Entry<Place>) -> Option<Self> {
        run.rules().space_kind.has_states().then(|| Self {
            action: run.action_to(entry),
        })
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
