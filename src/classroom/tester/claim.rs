//! What a program claims of one start, when its output is read by some convention.

use super::attempt::{Attempt, Section};
use super::convention::{
    AnswerForm, Convention, ItemKind, LengthField, ListStyle, Occurrence, Selector,
};
use super::drawing::Pen;
use crate::classroom::homework::{
    Figure, Marker, Piece, PrintedItem, PrintedValue, Strictness, Work, places,
};
use crate::files::document::Ask;
use crate::model::maze::{Path, Position};
use crate::search::{Place, Problem, Rules};

/// A number this large stands for infinity.
const MIN_SENTINEL: f64 = 99_999.0;

/// A program's answer for one start.
#[derive(Clone, Debug, PartialEq)]
pub enum Claim {
    /// The places of a path, which need not be walkable.
    Path(Vec<Place>),
    /// A path through cells with negative coordinates.
    PathOutside,
    Order(Vec<Place>),
    Length(Figure),
    NoWay,
    /// The answer is not where the convention expects it.
    Missing,
}

/// The marker that `check` would use, with ties left free.
pub fn marker(problem: &Problem, rules: Rules) -> Marker<'_> {
    Marker {
        problem,
        rules,
        strictness: Strictness::AnyTies,
        ask: Ask::default(),
        is_algorithm_named: false,
        plain_a_star: None,
    }
}

/// The cells that `moves` pass from a start, even outside the maze.
fn cells_along(moves: &Path, problem: &Problem, start: usize) -> Vec<Place> {
    let Some(mut at) = problem.start(start).place().as_cell() else {
        return Vec::new();
    };
    let mut cells = vec![at.into()];
    for direction in moves.moves() {
        let (dx, dy) = direction.delta();
        at = Position::new(at.x.wrapping_add_signed(dx), at.y.wrapping_add_signed(dy));
        cells.push(at.into());
    }
    cells
}

/// An attempt's output, seen through one convention.
#[derive(Clone, Copy)]
pub struct OutputView<'a> {
    pub attempt: &'a Attempt,
    pub convention: Convention,
}

impl<'a> OutputView<'a> {
    pub const fn problem(self) -> &'a Problem {
        &self.attempt.case.problem
    }

    pub fn section(self) -> Option<&'a Section> {
        self.attempt.sections.get(&self.convention.section)
    }

    /// Whether the output says that there is no way, by a denial or by saying nothing.
    pub fn denies(self) -> bool {
        match self.section() {
            Some(section) => section.printout.has_denial || section.is_blank,
            None => self
                .attempt
                .sections
                .values()
                .any(|section| section.printout.has_denial),
        }
    }

    /// What the output claims where the convention expects the answer. Of several drawings, each is a claim.
    pub fn claims(self, start: usize) -> Vec<Claim> {
        let claims = match self.convention.form {
            AnswerForm::Drawing(pen) => self.drawn_claims(pen),
            AnswerForm::EachStart(style) => {
                self.claim_among_starts(style, start).into_iter().collect()
            }
            AnswerForm::Length(field) => self
                .length(field, start)
                .map(length_claim)
                .into_iter()
                .collect(),
            AnswerForm::Path(selector, _)
            | AnswerForm::Moves(selector)
            | AnswerForm::Order(selector, _) => {
                let item = self
                    .section()
                    .and_then(|section| selector.find(&section.printout));
                item.map(|item| self.claim_of(item)).into_iter().collect()
            }
        };
        if !claims.is_empty() {
            claims
        } else if self.denies() {
            vec![Claim::NoWay]
        } else {
            vec![Claim::Missing]
        }
    }

    /// What may be the answer if that is not where it is expected, as when its wording depends on the problem.
    pub fn substitutes(self) -> Vec<Claim> {
        let (AnswerForm::Path(selector, _)
        | AnswerForm::Moves(selector)
        | AnswerForm::Order(selector, _)
        | AnswerForm::Length(LengthField { selector, .. })) = self.convention.form
        else {
            return Vec::new();
        };
        let Some(printout) = self.section().map(|section| &section.printout) else {
            return Vec::new();
        };
        if selector.find(printout).is_some() {
            return Vec::new();
        }
        let last_of_kind = printout
            .items
            .iter()
            .rfind(|item| ItemKind::of(item) == selector.kind);
        let mut claims: Vec<Claim> = last_of_kind
            .map(|item| self.claim_of(item))
            .into_iter()
            .collect();
        // A path of one move is an empty list if both its ends are left out.
        if let AnswerForm::Path(_, style) = self.convention.form
            && style.omits_start
            && style.omits_end
        {
            claims.push(Claim::Path(style.places(&[], self.problem(), 0)));
        }
        claims
    }

    fn claim_of(self, item: &PrintedItem) -> Claim {
        match (&item.value, self.convention.form) {
            (PrintedValue::Places(..), _) if item.has_negative_cell => Claim::PathOutside,
            (PrintedValue::Places(_, list), AnswerForm::Path(_, style)) => {
                Claim::Path(style.places(list, self.problem(), 0))
            }
            (PrintedValue::Places(_, list), AnswerForm::Order(_, style)) => {
                Claim::Order(style.places(list, self.problem(), 0))
            }
            (PrintedValue::Places(..), _) => Claim::Missing,
            (PrintedValue::Moves(_, moves), _) => {
                Claim::Path(cells_along(moves, self.problem(), 0))
            }
            (&PrintedValue::Number(_, number), _) => length_claim(number),
        }
    }

    /// The number that `field` selects. With several starts, each has the next number.
    pub fn length(self, field: LengthField, start: usize) -> Option<Figure> {
        let mut selector: Selector = field.selector;
        if self.problem().start_count() > 1 {
            selector.occurrence = Occurrence::FromFirst(start);
        }
        match selector.find(&self.section()?.printout)?.value {
            PrintedValue::Number(_, number) => Some(number),
            PrintedValue::Places(..) | PrintedValue::Moves(..) => None,
        }
    }

    fn drawn_claims(self, pen: Pen) -> Vec<Claim> {
        let (Some(maze), Some(section)) = (self.problem().maze(), self.section()) else {
            return Vec::new();
        };
        section
            .drawings
            .iter()
            .filter_map(|drawing| drawing.path(pen, maze, self.convention.rules))
            .map(|cells| Claim::Path(cells.into_iter().map(Place::from).collect()))
            .collect()
    }

    fn claim_among_starts(self, style: ListStyle, start: usize) -> Option<Claim> {
        let mut pieces: Vec<Piece> = self.attempt.pieces.clone();
        for piece in &mut pieces {
            if let Work::List(_, list) = &mut piece.work {
                for listed in list {
                    listed.place = style.meant(listed.place);
                }
            }
        }
        let mut given = marker(self.problem(), self.convention.rules)
            .sort(pieces)
            .ok()?;
        let given = given.get_mut(start)?;
        let Some(path) = given.path.take() else {
            let order = given.order.as_deref().map(places);
            return order.map(Claim::Order).or(given.cost.map(length_claim));
        };
        match path {
            Work::NoWayOut => Some(Claim::NoWay),
            Work::Moves(moves) => Some(Claim::Path(cells_along(&moves, self.problem(), start))),
            Work::List(_, list) => {
                let style = ListStyle {
                    omits_start: true,
                    ..ListStyle::default()
                };
                Some(Claim::Path(style.places(
                    &places(&list),
                    self.problem(),
                    start,
                )))
            }
            Work::Traced { way, .. } => Some(Claim::Path(way)),
            Work::Actions(_) | Work::Drawing(_) | Work::Cost(_) => None,
        }
    }
}

fn length_claim(number: Figure) -> Claim {
    if number.value < 0.0 || number.value >= MIN_SENTINEL {
        Claim::NoWay
    } else {
        Claim::Length(number)
    }
}
