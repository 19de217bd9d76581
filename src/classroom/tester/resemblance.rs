//! Whether a program printed what an imitation of some bug would print.

use std::collections::HashSet;

use super::attempt::Attempt;
use super::claim::{Claim, OutputView};
use super::convention::{AnswerForm, Convention, LengthField};
use super::drawing::{Pen, is_point};
use super::imitation::{Forecast, place_of, size_in_spots};
use super::path_size::PathSize;
use crate::classroom::bot::Ending;
use crate::classroom::homework::Figure;
use crate::model::maze::Position;
use crate::search::Place;

impl Attempt {
    /// Whether the program did as `forecasts` say, which has one forecast for each start.
    pub fn is_as_forecast(&self, convention: Convention, forecasts: &[Forecast]) -> bool {
        if !matches!(self.ran.ending, Ending::Exited(_)) {
            return false;
        }
        if self.has_crashed() && !convention.always_crashes {
            return forecasts
                .iter()
                .any(|forecast| forecast.path.is_empty() || forecast.may_crash);
        }
        let view = OutputView {
            attempt: self,
            convention,
        };
        forecasts
            .iter()
            .enumerate()
            .all(|(start, forecast)| resembles(view, start, forecast))
    }
}

fn resembles(view: OutputView, start: usize, forecast: &Forecast) -> bool {
    if let AnswerForm::Drawing(pen) = view.convention.form
        && !forecast.path.is_empty()
    {
        return is_drawn(view, pen, forecast);
    }
    let mut claims = view.claims(start).into_iter().chain(view.substitutes());
    claims.any(|claim| is_same_claim(view, start, &claim, forecast))
}

fn is_same_claim(view: OutputView, start: usize, claim: &Claim, forecast: &Forecast) -> bool {
    let problem = view.problem();
    let finds_none = forecast.path.is_empty();
    match claim {
        Claim::NoWay | Claim::Missing => finds_none,
        Claim::PathOutside => forecast
            .path
            .iter()
            .chain(&forecast.order)
            .any(|&(x, y)| x < 0 || y < 0),
        Claim::Order(order) => forecast
            .order
            .iter()
            .map(|&spot| place_of(problem, spot))
            .eq(order.iter().copied()),
        Claim::Path(path) if finds_none => path.len() <= 2 || view.denies(),
        Claim::Path(path) => {
            let has_same_length = view.convention.length.is_none_or(|field| {
                view.length(field, start)
                    .is_none_or(|number| is_same_length(view, field, number, forecast))
            });
            has_same_length && is_same_path(view, path, forecast)
        }
        Claim::Length(number) if finds_none => number.value == 0.0 || view.denies(),
        &Claim::Length(number) => match view.convention.form {
            AnswerForm::Length(field) => is_same_length(view, field, number, forecast),
            _ => number.is_near(forecast.cost),
        },
    }
}

fn is_same_path(view: OutputView, path: &[Place], forecast: &Forecast) -> bool {
    let places = forecast
        .path
        .iter()
        .map(|&spot| place_of(view.problem(), spot));
    if places.eq(path.iter().copied()) {
        return true;
    }
    // Moves say nothing of where they begin, or of wrapping round.
    let deltas = path.windows(2).filter_map(|pair| {
        let from = pair[0].as_cell()?;
        let to = pair[1].as_cell()?;
        Some((
            to.x.wrapping_sub(from.x) as i32,
            to.y.wrapping_sub(from.y) as i32,
        ))
    });
    matches!(view.convention.form, AnswerForm::Moves(_))
        && deltas.eq(forecast.moves.iter().map(|direction| direction.delta()))
}

fn is_same_length(
    view: OutputView,
    field: LengthField,
    number: Figure,
    forecast: &Forecast,
) -> bool {
    let start_cost = PathSize::of(
        &[view.problem().start(0).place()],
        view.problem(),
        view.convention.rules,
    );
    let size = PathSize {
        cost: forecast.cost,
        moves: forecast.path.len() - 1,
        start_cost: start_cost.map_or(0.0, |size| size.start_cost),
    };
    size.is(number, field.unit, view.convention.rules)
}

fn is_drawn(view: OutputView, pen: Pen, forecast: &Forecast) -> bool {
    let (Some(maze), Some(section)) = (view.problem().maze(), view.section()) else {
        return false;
    };
    let (width, height) = size_in_spots(view.problem());
    let cells: HashSet<Position> = forecast
        .path
        .iter()
        .map(|&(x, y)| Position::new(x.rem_euclid(width) as u32, y.rem_euclid(height) as u32))
        .filter(|&at| !is_point(maze, at))
        .collect();
    section
        .drawings
        .iter()
        .any(|drawing| drawing.marked(pen, maze) == cells)
}
