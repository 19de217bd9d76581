//! Wrapping a way into lines, with no run of moves and no node's name split between two.

use unicode_width::UnicodeWidthStr;

use crate::model::maze::{Direction, Path};
use crate::search::{ActionList, NamedPlace, Way};

/// The width of the ` → ` between two names.
const ARROW_COLUMNS: usize = 3;

/// One line of a wrapped way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WayLine<'a> {
    /// Runs of moves, each a count and a direction.
    Runs(&'a [(u32, Direction)]),
    /// Nodes with their names. Every line but the first begins with an arrow.
    Nodes {
        nodes: &'a [NamedPlace],
        is_first_line: bool,
    },
    /// The names of a puzzle's actions. Every line but the last ends with a comma.
    Actions {
        names: &'a [String],
        is_last_line: bool,
    },
}

/// `way` in lines of at most `columns`. A run or a name that is longer gets a line to itself.
pub fn way_lines(way: &Way, columns: usize) -> Box<dyn Iterator<Item = WayLine<'_>> + '_> {
    match way {
        Way::Moves(path) => Box::new(wrapped_runs(path, columns).map(WayLine::Runs)),
        Way::Places(nodes) => Box::new(wrapped_nodes(nodes, columns)),
        Way::Actions { actions, .. } => match actions {
            ActionList::Directions(path) => {
                Box::new(wrapped_runs(path, columns).map(WayLine::Runs))
            }
            ActionList::Names(names) => Box::new(wrapped_actions(names, columns)),
        },
    }
}

fn wrapped_actions(mut rest: &[String], columns: usize) -> impl Iterator<Item = WayLine<'_>> {
    std::iter::from_fn(move || {
        let names = take_line(&mut rest, columns, |name| name.width() + ", ".len())?;
        Some(WayLine::Actions {
            names,
            is_last_line: rest.is_empty(),
        })
    })
}

/// The runs of `path`, such as `12R`, in lines of at most `columns`.
pub fn wrapped_runs(path: &Path, columns: usize) -> impl Iterator<Item = &[(u32, Direction)]> {
    let mut rest = path.runs();
    std::iter::from_fn(move || {
        take_line(&mut rest, columns, |(count, direction)| {
            let digits = count.ilog10() as usize + 1;
            digits + direction.letters().len()
        })
    })
}

fn wrapped_nodes(mut rest: &[NamedPlace], columns: usize) -> impl Iterator<Item = WayLine<'_>> {
    (0..).map_while(move |line_number| {
        // Every name is counted with an arrow before it. The first line begins with no arrow, and
        // the others without the arrow's leading space.
        let is_first_line = line_number == 0;
        let unwritten = if is_first_line { ARROW_COLUMNS } else { 1 };
        let nodes = take_line(
            &mut rest,
            columns + unwritten,
            |NamedPlace { name, .. }| ARROW_COLUMNS + name.width(),
        )?;
        Some(WayLine::Nodes {
            nodes,
            is_first_line,
        })
    })
}

/// Takes as many items off the front of `rest` as fit in `columns`, and at least one.
fn take_line<'a, T>(
    rest: &mut &'a [T],
    columns: usize,
    width_of: impl Fn(&T) -> usize,
) -> Option<&'a [T]> {
    let mut used = 0;
    let mut count = 0;
    for item in *rest {
        used += width_of(item);
        if used > columns {
            break;
        }
        count += 1;
    }
    rest.split_off(..count.max(1))
}
