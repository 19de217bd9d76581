//! Refusing a symbol that has no role, with the option that would give it one.

use super::census::{Census, MAX_NAMED};
use super::legend::Legend;
use super::roles::{AS_WALL, Roles};
use crate::files::format::error::quoted;
use crate::files::format::reading::not_a_cost;
use crate::files::format::table::sheet::{BLANK, Symbol};
use crate::files::format::weighing::evidence::layout::UNEXPLAINED;
use crate::files::format::weighing::{Candidate, weigh};
use crate::files::format::{Format, ReadError, ReadOptions};
use crate::model::maze::PointKind;

/// The error that points at the first cell with `symbol`, to which `roles` give no role.
pub fn refusal(census: &Census, legend: &Legend, roles: &Roles, symbol: Symbol) -> ReadError {
    let message = advice(census, legend, roles, symbol);
    ReadError::at(census.sheet.offset(symbol), message)
}

/// The question that offers the unknown symbols in the rooms of a thin-wall drawing as floor, and
/// each lone one as a point that was not given. There is none if flags could not name them all.
pub fn question_on_rooms(
    census: &Census,
    roles: &Roles,
    options: &ReadOptions,
) -> Option<ReadError> {
    let unknown = roles.missing(census);
    let is_unprintable = |&symbol: &Symbol| census.name(symbol).contains(char::is_control);
    if unknown.len() > MAX_NAMED || unknown.iter().any(is_unprintable) {
        return None;
    }
    let reading = |claim: String| Candidate::new(claim, || Ok(())).with_evidence([UNEXPLAINED]);
    let mut floor = reading(format!("a room with {} is floor", census.listed(&unknown)));
    for &symbol in &unknown {
        floor = floor.with_flag("cost", format!("{}=1", census.name(symbol)));
    }
    let mut candidates = vec![floor];
    for &symbol in unknown.iter().filter(|&&symbol| census.count(symbol) == 1) {
        let name = census.name(symbol);
        for (kind, flag) in [(PointKind::Start, "start"), (PointKind::End, "end")] {
            if options.locators(kind).is_empty() {
                let claim = format!("{} is the {flag}", quoted(&name));
                candidates.push(reading(claim).with_flag(flag, &name));
            }
        }
    }
    weigh(candidates, PartialEq::eq).err()
}

fn advice(census: &Census, legend: &Legend, roles: &Roles, symbol: Symbol) -> String {
    let name = census.name(symbol);
    let shown = quoted(&name);
    let format = legend.format;
    if symbol == BLANK {
        return "this cell is empty; fill it in, or give --cost ' =1' if empty cells are floor"
            .to_owned();
    } else if name == "\t" {
        return "a tab has no set width, so its cells cannot be counted; use spaces".to_owned();
    } else if name.contains(char::is_control) {
        return format!("{shown} has no meaning in a {format}; remove it");
    }

    let mut walls = roles.having(census, AS_WALL);
    walls.push(symbol);
    let walls = quoted(&census.walls_value(&walls));
    let is_lone = census.count(symbol) == 1;
    let number = name.parse::<f64>().ok();
    if let Some(number) = number
        && legend.has_terrain()
    {
        if name.len() > 1 && name.starts_with('0') && !name.contains('.') {
            return format!("{shown} is not one cell; if each digit is, add --separator none");
        } else if number > 0.0 && number.is_finite() {
            let other = if is_lone {
                "a mark, give it to --start or --end".to_owned()
            } else {
                format!("a wall, add --walls {walls}")
            };
            return format!("{}; or if it is {other}", not_a_cost(&name));
        }
    }

    let others = roles.missing(census).len().saturating_sub(1);
    if format == Format::Config {
        format!(
            "{shown} is not a cell; use 0 for a wall, 1 for floor and a larger number for terrain"
        )
    } else if others >= MAX_NAMED {
        format!(
            "{shown} and {others} other symbols have no meaning in a {format}; if the rows are \
             elsewhere, give --lines, or else name the walls with --walls and the floor with --cost"
        )
    } else if is_lone && name.chars().count() == 1 || format == Format::ThinWalls {
        format!(
            "{shown} has no meaning in a {format}; if it is a mark, add --start {shown} or --end {shown}"
        )
    } else {
        let floor = quoted(&format!("{name}=1"));
        format!(
            "{shown} has no meaning in a {format}; add --walls {walls} if it is a wall, or --cost {floor} if it is floor"
        )
    }
}
