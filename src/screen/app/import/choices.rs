//! The roles of symbols as options, and options as flags.

use crate::files::format::{Format, Locator, Meaning, ReadOptions, SymbolCost, SymbolUse};
use crate::model::maze::{FLOOR, PointKind, WALL};

pub const IS_WALL: Option<Meaning> = Some(Meaning::Cell(WALL));

pub fn marks(symbols: &[SymbolUse], kind: PointKind) -> Vec<Locator> {
    let marks = symbols
        .iter()
        .filter(|symbol| symbol.meaning == Some(Meaning::Mark(kind)));
    marks
        .map(|symbol| Locator::Named(symbol.name.clone()))
        .collect()
}

/// Whether a flag can give a symbol this role.
pub fn can_state(name: &str, role: Meaning) -> bool {
    let fits = match role {
        Meaning::Cell(WALL) => !name.contains(','),
        Meaning::Cell(_) => true,
        Meaning::Mark(_) => matches!(name.parse(), Ok(Locator::Named(_))),
    };
    fits && !name.contains(char::is_control)
}

/// Gives one of the `symbols` a role, and makes the `options` say so.
pub fn give_role(
    options: &mut ReadOptions,
    format: Format,
    symbols: &mut [SymbolUse],
    index: usize,
    role: Meaning,
) {
    let (old, name) = (
        symbols[index].meaning.replace(role),
        symbols[index].name.clone(),
    );
    let changes = |meaning| old == Some(meaning) || role == meaning;
    // Which digit is the wall, and which are marks, are guesses that one change could otherwise upset.
    let is_guessed = format == Format::Matrix;
    if changes(Meaning::Cell(WALL)) || is_guessed {
        let walls: Vec<&str> = symbols
            .iter()
            .filter(|used| used.meaning == IS_WALL)
            .map(|used| &*used.name)
            .collect();
        let are_characters = symbols.iter().all(|used| used.name.chars().count() == 1);
        options.walls = Some(walls.join(if are_characters { "" } else { "," }));
        options.format = options
            .format
            .or(Some(format).filter(|&format| format == Format::ThinWalls));
    }
    for (kind, locators) in [
        (PointKind::Start, &mut options.starts),
        (PointKind::End, &mut options.ends),
    ] {
        if changes(Meaning::Mark(kind)) || is_guessed && locators.is_empty() {
            *locators = marks(symbols, kind);
        }
    }
    options.costs.retain(|cost| cost.symbol != name);
    let is_plain =
        ["0", "1", "#", " "].contains(&&*name) || name == "." && format != Format::Pacman;
    match role {
        Meaning::Cell(FLOOR) if is_plain && options.walls.is_some() => {}
        Meaning::Cell(cost @ FLOOR..) => options.costs.push(SymbolCost { symbol: name, cost }),
        _ => {}
    }
}
