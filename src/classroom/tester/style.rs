//! The ways in which a right program may put its answer, which its output does not state.

use super::output::Output;
use crate::classroom::homework::{Kind, Listed, Piece, Work};
use crate::model::maze::Position;
use crate::search::{
    Algorithm, Coordinates, Heuristic, Options, Problem, Repeats, Rules, SpaceKind, StopOn,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    /// What a lone list with no heading is.
    bare: Kind,
    /// Whether a cell's numbers are the other way round from the coordinates in force.
    is_swapped: bool,
    is_from_one: bool,
    /// Whether a path is listed from its end.
    is_backwards: bool,
    /// Whether a path, and an order, leave out the end.
    lacks_end: [bool; 2],
    /// Whether a number beside a path is its moves and not its cost.
    pub counts_moves: bool,
    /// Whether a number with no words, beside other work, counts something else, such as the places listed or taken.
    pub skips_number: bool,
    /// By which an order is marked.
    pub rules: Rules,
}

impl Style {
    /// Those that make a difference to answers like `output`, the plainest first. `chosen` is what the user asked of
    /// the search. A file that `names_axes` has settled which of x and y comes first.
    pub fn all(
        output: Option<&Output>,
        problem: &Problem,
        rules: Rules,
        chosen: Options,
        names_axes: bool,
    ) -> Vec<Self> {
        let pieces = output.map_or(&[][..], |output| &output.pieces);
        let has = |wanted: &[Option<Kind>]| {
            pieces
                .iter()
                .any(|piece| matches!(piece.work, Work::List(kind, _) if wanted.contains(&kind)))
        };
        let (has_paths, has_orders) = (
            has(&[None, Some(Kind::Path)]),
            has(&[None, Some(Kind::Order)]),
        );
        let has_cells = (has_paths || has_orders) && problem.maze().is_some();
        let has_cost = pieces
            .iter()
            .any(|piece| matches!(piece.work, Work::Cost(_)));
        let is_lone = has(&[None])
            && pieces
                .iter()
                .filter(|piece| !matches!(piece.work, Work::Cost(_)))
                .count()
                <= problem.start_count();
        let [may_be_path, may_be_order] = [has_paths, has_orders]
            .map(|has| move |style: &Self, kind| has && (!is_lone || style.bare == kind));
        let plain = Self {
            bare: Kind::Path,
            is_swapped: false,
            is_from_one: false,
            is_backwards: false,
            lacks_end: [false; 2],
            counts_moves: false,
            skips_number: false,
            rules,
        };
        let mut all = vec![plain];
        let mut vary = |change: &dyn Fn(Self) -> Option<Self>| {
            all.extend(all.clone().into_iter().filter_map(change))
        };
        vary(&|style| {
            is_lone.then_some(Self {
                bare: Kind::Order,
                ..style
            })
        });
        vary(&|style| {
            (has_cells && !names_axes).then_some(Self {
                is_swapped: true,
                ..style
            })
        });
        vary(&|style| {
            has_cost.then_some(Self {
                counts_moves: true,
                ..style
            })
        });
        vary(&|style| {
            may_be_path(&style, Kind::Path).then_some(Self {
                is_backwards: true,
                ..style
            })
        });
        vary(&|style| {
            may_be_path(&style, Kind::Path).then_some(Self {
                lacks_end: [true, false],
                ..style
            })
        });
        vary(&|style| {
            may_be_order(&style, Kind::Order).then_some(Self {
                lacks_end: [style.lacks_end[0], true],
                ..style
            })
        });
        vary(&|style| {
            (has_cells && !names_axes).then_some(Self {
                is_from_one: true,
                ..style
            })
        });
        let has_loose_number = output.is_some_and(|output| output.has_loose_number);
        vary(&|style| {
            (has_loose_number && !style.counts_moves).then_some(Self {
                skips_number: true,
                ..style
            })
        });
        let searches = searches(rules, chosen);
        let with = |&rules: &Rules| {
            all.iter()
                .filter(|style| may_be_order(style, Kind::Order))
                .map(move |&style| Self { rules, ..style })
        };
        all.iter()
            .copied()
            .chain(searches.iter().flat_map(with))
            .collect()
    }

    /// The pieces as `check` would have them.
    pub fn reread(self, output: &Output, problem: &Problem) -> Vec<Piece> {
        let (pieces, skips_number) = (&output.pieces, self.skips_number && output.has_loose_number);
        let is_lone = pieces
            .iter()
            .filter(|piece| !matches!(piece.work, Work::Cost(_)))
            .count()
            <= problem.start_count();
        let cell = |listed: &Listed| {
            let Some(at) = listed.place.as_cell() else {
                return Listed {
                    added: None,
                    frontier: None,
                    place: listed.place,
                    figures: Vec::new(),
                };
            };
            let [x, y] = [at.x, at.y].map(|number| number.wrapping_sub(self.is_from_one.into()));
            Listed {
                added: None,
                frontier: None,
                place: if self.is_swapped {
                    Position::new(y, x)
                } else {
                    Position::new(x, y)
                }
                .into(),
                figures: Vec::new(),
            }
        };
        let reread = |piece: &Piece| {
            let Work::List(kind, list) = &piece.work else {
                return piece.clone();
            };
            let (kind, mut list) = (
                kind.or(is_lone.then_some(self.bare)),
                list.iter().map(cell).collect::<Vec<_>>(),
            );
            let is_path = kind != Some(Kind::Order);
            if kind == Some(Kind::Path) && self.is_backwards {
                list.reverse();
            }
            let lacks_end = self.lacks_end[usize::from(!is_path)]
                && list
                    .last()
                    .is_some_and(|last| problem.end_at(last.place).is_none());
            list.extend(
                problem
                    .ends()
                    .first()
                    .filter(|_| lacks_end)
                    .map(|end| Listed {
                        added: None,
                        frontier: None,
                        place: end.place(),
                        figures: Vec::new(),
                    }),
            );
            Piece {
                work: Work::List(kind, list),
                ..piece.clone()
            }
        };
        pieces
            .iter()
            .filter(|piece| !(skips_number && matches!(piece.work, Work::Cost(_))))
            .map(reread)
            .collect()
    }

    /// The same, with a number on its own taken as the cost, or as the moves.
    pub fn marking_number(self) -> [Self; 2] {
        [false, true].map(|counts_moves| Self {
            counts_moves,
            skips_number: false,
            ..self
        })
    }

    /// Says so if cells were not read as mazescope writes them, or a number was passed over.
    pub fn remarks(self) -> impl Iterator<Item = String> {
        let (usual, first) = (self.rules.coordinates.pattern(), u8::from(self.is_from_one));
        let own = if self.rules.coordinates == Coordinates::RowCol {
            "x,y"
        } else {
            "row,col"
        };
        let axes = if self.is_swapped { own } else { &usual };
        let cells = format!(
            "Its cells were read as {axes}, counted from {first}. mazescope writes {usual}, from 0."
        );
        let number = "The number on its own is not the cost, and was not marked. If it should be, print Cost: before it.";
        [
            (self.is_swapped || self.is_from_one).then_some(cells),
            self.skips_number.then(|| number.to_owned()),
        ]
        .into_iter()
        .flatten()
    }
}

/// The other searches whose order is right, as far as the user has left that open.
fn searches(rules: Rules, chosen: Options) -> Vec<Rules> {
    let others = [Algorithm::AStar, Algorithm::Dijkstra]
        .into_iter()
        .filter(|_| chosen.algorithm.is_none());
    let mut all: Vec<Rules> = [rules]
        .into_iter()
        .chain(others.map(|algorithm| Rules { algorithm, ..rules }))
        .collect();
    let has_free_h = chosen.heuristic.is_none()
        && chosen.course.is_none()
        && rules.space_kind == SpaceKind::Maze;
    let guided = all
        .iter()
        .filter(|rules| has_free_h && rules.algorithm.method().uses_h());
    let with_h = |&rules: &Rules| {
        Heuristic::FOR_MAZES
            .iter()
            .map(move |&heuristic| Rules { heuristic, ..rules })
    };
    let is_other = |other: &Rules| !all.contains(other) && other.heuristic != Heuristic::Zero;
    let others: Vec<_> = guided.flat_map(with_h).filter(is_other).collect();
    all.extend(
        others
            .into_iter()
            .filter(|other| other.overestimate_warning().is_none()),
    );
    let is_open = chosen.course.is_none() && rules.method().bound.is_none();
    match rules.algorithm {
        Algorithm::Bfs if is_open && chosen.stop_on.is_none() => all.push(Rules {
            stop_on: StopOn::Added,
            ..rules
        }),
        Algorithm::Dfs if is_open && chosen.repeats.is_none() => {
            all.extend([Repeats::First, Repeats::Copies].map(|repeats| Rules { repeats, ..rules }));
        }
        _ => {}
    }
    all.retain(|other| *other != rules);
    all
}
