//! Turns the role that the user gives a symbol into options for reading the file.

use crate::files::format::{Format, Locator, Meaning, ReadOptions, SymbolCost, SymbolUse};
use crate::model::maze::{FLOOR, PointKind, WALL};

/// A locator for each of the symbols that mark a point of this `kind`.
pub fn locators_of(symbols: &[SymbolUse], kind: PointKind) -> Vec<Locator> {
    symbols
        .iter()
        .filter(|symbol| symbol.meaning == Some(Meaning::Mark(kind)))
        .map(|symbol| Locator::Named(symbol.name.clone()))
        .collect()
}

/// Whether a command-line flag could give the symbol `name` this role.
pub fn can_give_role(name: &str, role: Meaning) -> bool {
    if name.contains(char::is_control) {
        return false;
    }
    match role {
        // Commas separate the symbols in `--walls`.
        Meaning::Cell(WALL) => !name.contains(','),
        Meaning::Cell(_) => true,
        // A name such as `3,4` would be taken for a position.
        Meaning::Mark(_) => matches!(name.parse(), Ok(Locator::Named(_))),
    }
}

/// Gives the symbol at `index` a role, and changes `options` to say so.
pub fn give_role(
    options: &mut ReadOptions,
    format: Format,
    symbols: &mut [SymbolUse],
    index: usize,
    role: Meaning,
) {
    let old_role = symbols[index].meaning.replace(role);
    let affects = |meaning| old_role == Some(meaning) || role == meaning;
    // In a matrix, the reader guesses which digits are walls and marks. The options fix those
    // guesses, because one change could otherwise upset them.
    let has_guessed_roles = format == Format::Matrix;

    if affects(Meaning::Cell(WALL)) || has_guessed_roles {
        options.walls = Some(walls_option(symbols));
        if options.format.is_none() && format == Format::ThinWalls {
            options.format = Some(format);
        }
    }
    for (kind, locators) in [
        (PointKind::Start, &mut options.starts),
        (PointKind::End, &mut options.ends),
    ] {
        if affects(Meaning::Mark(kind)) || (has_guessed_roles && locators.is_empty()) {
            *locators = locators_of(symbols, kind);
        }
    }

    let name = &symbols[index].name;
    options.costs.retain(|cost| cost.symbol != *name);
    match role {
        Meaning::Cell(FLOOR) if options.walls.is_some() && is_floor_unless_wall(name, format) => {}
        Meaning::Cell(cost @ FLOOR..) => options.costs.push(SymbolCost {
            symbol: name.clone(),
            cost,
        }),
        _ => {}
    }
}

/// The value of `--walls`. Commas are needed only if some symbol has more than one character.
fn walls_option(symbols: &[SymbolUse]) -> String {
    let walls: Vec<&str> = symbols
        .iter()
        .filter(|symbol| symbol.meaning == Some(Meaning::Cell(WALL)))
        .map(|symbol| symbol.name.as_str())
        .collect();
    let are_characters = symbols
        .iter()
        .all(|symbol| symbol.name.chars().count() == 1);
    walls.join(if are_characters { "" } else { "," })
}

/// Whether the reader takes a symbol for floor once `--walls` leaves the symbol out.
fn is_floor_unless_wall(name: &str, format: Format) -> bool {
    ["0", "1", "#", " "].contains(&name) || (name == "." && format != Format::Pacman)
}
