//! Which symbols mark the start and the end.

use super::census::Census;
use super::legend::{DRAWING, is_plain_floor, is_plain_wall};
use super::roles::{AS_FLOOR, KINDS, Roles};
use crate::files::format::reading::Meaning;
use crate::files::format::table::sheet::Symbol;
use crate::files::format::weighing::evidence::symbols::GUESSED_POINTS;
use crate::files::format::weighing::{Candidate, weigh};
use crate::files::format::{Locator, ReadError, ReadOptions};
use crate::model::maze::{PointKind, Position};

/// A file with more symbols that occur once than this is not using them as marks.
const MAX_LONE_SYMBOLS: usize = 4;

/// The cells at which the options put points of this kind.
pub fn given_cells(options: &ReadOptions, kind: PointKind) -> Vec<Position> {
    let cell = |locator: &Locator| match locator {
        Locator::At(at) => Some(*at),
        Locator::Named(_) => None,
    };
    options.locators(kind).iter().filter_map(cell).collect()
}

/// Makes marks of the customary letters, except where they look like a kind of cell: `B` for many
/// blocks, or `F` for several fires in a maze whose end is given.
pub fn assign_letters(census: &Census, roles: &mut Roles, options: &ReadOptions) {
    for symbol in roles.missing(census) {
        let name = census.name(symbol);
        let Some(Meaning::Mark(kind)) = DRAWING.meaning(&name) else {
            continue;
        };
        let is_spare = !options.locators(kind).is_empty()
            && census.count(symbol) > 1
            && !matches!(name.as_str(), "S" | "E" | "G");
        if !is_spare && !census.is_widespread(symbol) {
            roles.set(symbol, Meaning::Mark(kind));
        }
    }
}

/// The symbols with no role that stand nowhere but on the points given as `X,Y`.
pub fn under_given_points(census: &Census, roles: &Roles, options: &ReadOptions) -> Vec<Symbol> {
    let mut cells = KINDS.map(|kind| given_cells(options, kind)).concat();
    cells.sort_by_key(|at| (at.y, at.x));
    cells.dedup();
    let mut symbols = roles.missing(census);
    symbols.retain(|&symbol| {
        let given = cells.iter().filter(|&&at| census.at(at) == Some(symbol));
        could_be_mark(census, symbol) && given.count() == census.count(symbol) as usize
    });
    symbols
}

fn could_be_mark(census: &Census, symbol: Symbol) -> bool {
    let name = census.name(symbol);
    let is_word = name.chars().count() > 1 && census.cost(symbol).is_none();
    !is_word
        && !is_plain_wall(&name)
        && !is_plain_floor(&name)
        && !matches!(name.as_str(), "0" | "1")
        && !name.contains(char::is_control)
}

/// The kinds of point that neither a mark nor an option gives.
pub fn lacking_kinds(census: &Census, roles: &Roles, options: &ReadOptions) -> Vec<PointKind> {
    let mut kinds = KINDS.to_vec();
    kinds.retain(|&kind| {
        options.locators(kind).is_empty() && roles.having(census, Meaning::Mark(kind)).is_empty()
    });
    kinds
}

/// The symbols that occur once and may be marks, in the order of their characters.
fn lone_symbols(census: &Census, roles: &Roles) -> Vec<Symbol> {
    let unassigned = roles.missing(census);
    let is_cost = |symbol: Symbol| census.cost(symbol).is_some();
    let common_costs = unassigned
        .iter()
        .filter(|&&symbol| is_cost(symbol) && census.count(symbol) > 1)
        .count();
    // Among many different costs, some are bound to occur once.
    let has_terrain = common_costs > 1;
    let is_only_one_of_its_kind = |symbol: Symbol| {
        let meaning = DRAWING.meaning(&census.name(symbol));
        let is_alike =
            |other: Symbol| other != symbol && DRAWING.meaning(&census.name(other)) == meaning;
        meaning.is_some()
            && !is_cost(symbol)
            && unassigned.len() <= 2
            && census.select(is_alike).is_empty()
    };
    let mut lone = unassigned.clone();
    lone.retain(|&symbol| {
        census.count(symbol) == 1
            && could_be_mark(census, symbol)
            && !(has_terrain && is_cost(symbol))
            && !is_only_one_of_its_kind(symbol)
    });
    if lone.len() > MAX_LONE_SYMBOLS {
        lone.clear();
    }
    lone.sort_unstable();
    lone
}

/// Where a point is lacking, asks whether a symbol that occurs once marks it. The screen can move
/// its points, so there the symbols are taken in order, and the result is a remark that says so.
pub fn settle_lone_symbols(
    census: &Census,
    roles: &mut Roles,
    options: &ReadOptions,
) -> Result<Option<String>, ReadError> {
    let kinds = lacking_kinds(census, roles, options);
    let lone = lone_symbols(census, roles);
    if kinds.is_empty() || lone.is_empty() {
        return Ok(None);
    }
    let are_costs = lone.iter().all(|&symbol| census.cost(symbol).is_some());
    if options.may_guess() {
        if lone.len() != kinds.len() {
            return Ok(None);
        }

        let mut clauses = Vec::new();
        for (symbol, kind) in lone.into_iter().zip(kinds) {
            roles.set(symbol, Meaning::Mark(kind));
            clauses.push(format!("{} as the {kind}", census.shown(symbol)));
        }
        return Ok(Some(format!("read {}", clauses.join(" and "))));
    }

    let mut candidates = mark_candidates(census, &lone, &kinds);
    if are_costs && kinds.len() == KINDS.len() {
        let verb = if lone.len() == 1 {
            "is a cost"
        } else {
            "are costs"
        };
        let mut as_costs = guess(format!("{} {verb}", census.listed(&lone)));
        for &symbol in &lone {
            as_costs = as_costs.with_flag("cost", format!("{0}={0}", census.name(symbol)));
        }
        candidates.insert(candidates.len().min(2), as_costs);
    }
    weigh(candidates, |(), ()| false)?;
    Ok(None)
}

/// Every way to take the `lone` symbols for the `kinds` of point that are lacking.
fn mark_candidates(
    census: &Census,
    lone: &[Symbol],
    kinds: &[PointKind],
) -> Vec<Candidate<'static, ()>> {
    let mut candidates = Vec::new();
    if kinds.len() == 1 || lone.len() == 1 {
        for &kind in kinds {
            candidates.extend(lone.iter().map(|&mark| marking(census, &[mark], kind)));
        }
        return candidates;
    }
    for &start in lone {
        for &end in lone.iter().filter(|&&end| end != start) {
            let claim = format!(
                "{} is the start and {} the end",
                census.shown(start),
                census.shown(end)
            );
            let candidate = guess(claim).with_flag("start", census.name(start));
            candidates.push(candidate.with_flag("end", census.name(end)));
        }
    }
    candidates
}

/// Asks which letters are meant, if several different ones mark the same kind of point.
pub fn check_one_letter_each(
    census: &Census,
    roles: &Roles,
    options: &ReadOptions,
) -> Result<(), ReadError> {
    for kind in KINDS {
        let mut marks = roles.having(census, Meaning::Mark(kind));
        if marks.len() < 2 || !options.locators(kind).is_empty() || options.may_guess() {
            continue;
        }
        marks.sort_by_key(|&mark| {
            (
                census.count(mark),
                !matches!(&*census.name(mark), "S" | "E"),
            )
        });
        let mut candidates: Vec<_> = marks
            .iter()
            .map(|&mark| marking(census, &[mark], kind))
            .collect();
        candidates.push(marking(census, &marks, kind));
        weigh(candidates, |(), ()| false)?;
    }
    Ok(())
}

/// Makes floor of the symbols under the given points. A lone number there may be a real cost, so it
/// is floor only beside another mark.
pub fn assign_given_points(census: &Census, roles: &mut Roles, options: &ReadOptions) {
    let mut symbols = under_given_points(census, roles, options);
    let marks = symbols.len() + census.select(|symbol| roles.is_mark(symbol)).len();
    let mut others = roles.missing(census);
    others.retain(|other| !symbols.contains(other));
    if marks < KINDS.len() || others.iter().any(|&other| census.cost(other).is_some()) {
        symbols.retain(|&symbol| census.cost(symbol).is_none());
    }
    roles.set_all(&symbols, AS_FLOOR);
}

fn marking(census: &Census, marks: &[Symbol], kind: PointKind) -> Candidate<'static, ()> {
    let claim = match marks {
        [mark] => format!("{} is the {kind}", census.shown(*mark)),
        _ => format!("{} are {kind}s", census.listed(marks)),
    };
    let flag = match kind {
        PointKind::Start => "start",
        PointKind::End => "end",
    };
    marks.iter().fold(guess(claim), |candidate, &mark| {
        candidate.with_flag(flag, census.name(mark))
    })
}

/// A reading of the points that is never used without asking.
fn guess(claim: String) -> Candidate<'static, ()> {
    Candidate::new(claim, || Ok(())).with_evidence([GUESSED_POINTS])
}
