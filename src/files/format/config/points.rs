//! The start and the end in other people's JSON, and which of a pair's two numbers is the column.

use super::names::{self, is_one_of, plain, point_kind};
use super::node::{Kind, Member, Node, items};
use crate::files::format::error::quoted;
use crate::files::format::weighing::evidence::dicts::POINT_DOES_NOT_FIT;
use crate::files::format::weighing::{Candidate, weigh};
use crate::files::format::{Loaded, Locator, ReadError, ReadOptions};
use crate::model::maze::{PointKind, Position};

pub const COLUMN: &str = "x col column c j";
pub const ROW: &str = "y row r i";

/// A point as a file gives it.
#[derive(Clone)]
pub enum StatedPoint {
    /// Its keys say which number is which.
    At(Position),
    /// Two numbers, in an order that the file does not give.
    Pair(u32, u32),
    /// The symbol that marks it.
    Mark(String),
}

/// The starts and the ends that a file gives, less the kinds that an option replaces.
pub struct StatedPoints(pub [Vec<StatedPoint>; 2]);

/// Whether some key names a point of this kind, or one of its coordinates.
pub fn has_key_for(kind: PointKind, members: &[Member]) -> bool {
    members
        .iter()
        .any(|member| names_a_point(kind, member) || is_coordinate_of(kind, &member.key, COLUMN))
}

/// Whether a member is a point of this kind, unlike `"source": "a book"`.
fn names_a_point(kind: PointKind, member: &Member) -> bool {
    let may_be_a_point = match &member.value.kind {
        Kind::Text(text) => {
            text.chars().count() == 1
                || text.starts_with(['(', '['])
                || pair(&member.value).is_some()
        }
        Kind::Null | Kind::Bool(_) => false,
        _ => true,
    };
    may_be_a_point && point_kind(&member.key) == Some(kind)
}

/// Whether `key` is a name such as `startX` or `goal_row`, which ends in one of `axes`.
fn is_coordinate_of(kind: PointKind, key: &str, axes: &str) -> bool {
    let key = plain(key);
    let mut stems = axes.split(' ').filter_map(|axis| key.strip_suffix(axis));
    stems.any(|stem| point_kind(stem) == Some(kind))
}

/// A member that holds a point under a name that says nothing of a start or an end.
pub fn stray_pair<'n, 'a>(members: &'n [Member<'a>]) -> Option<&'n Member<'a>> {
    members.iter().find(|member| {
        let is_size = plain(&member.key).contains("size")
            || is_one_of(&member.key, "shape dim dims dimension dimensions");
        let is_rows = items(&member.value)
            .iter()
            .all(|item| matches!(item.kind, Kind::Text(_)));
        !is_size && !is_rows && point_kind(&member.key).is_none() && pair(&member.value).is_some()
    })
}

/// Reads `[1, 2]`, `"1,2"`, `{x: 1, y: 2}`, `{row: 2, col: 1}` or `{position: [1, 2]}`.
pub fn pair(node: &Node) -> Option<StatedPoint> {
    if let Some(members) = node.as_object() {
        if let Some(inner) = names::value(members, "position pos location coordinates coords") {
            return pair(inner);
        }
        let x = names::value(members, COLUMN)?.as_u32()?;
        let y = names::value(members, ROW)?.as_u32()?;
        return Some(StatedPoint::At(Position::new(x, y)));
    }
    if let Some([first, second]) = node.as_list() {
        return Some(StatedPoint::Pair(first.as_u32()?, second.as_u32()?));
    }
    match node.span()?.text.parse() {
        Ok(Locator::At(at)) => Some(StatedPoint::Pair(at.x, at.y)),
        _ => None,
    }
}

/// The one point or the several in `node`.
fn points_in(node: &Node) -> Option<Vec<StatedPoint>> {
    if let Some(point) = pair(node) {
        return Some(vec![point]);
    }
    match node.span() {
        Some(_) if node.is_number() => None,
        Some(mark) => Some(vec![StatedPoint::Mark(mark.text.to_owned())]),
        None => node.as_list()?.iter().map(pair).collect(),
    }
}

fn of_kind(kind: PointKind, members: &[Member]) -> Result<Vec<StatedPoint>, ReadError> {
    let coordinate = |axes| {
        let member = members
            .iter()
            .find(|member| is_coordinate_of(kind, &member.key, axes))?;
        member.value.as_u32()
    };
    if let (Some(x), Some(y)) = (coordinate(COLUMN), coordinate(ROW)) {
        return Ok(vec![StatedPoint::At(Position::new(x, y))]);
    }
    let mut named = members.iter().filter(|member| names_a_point(kind, member));
    if let Some(points) = named.clone().find_map(|member| points_in(&member.value)) {
        return Ok(points);
    }
    match named.next() {
        Some(member) => Err(ReadError::at(
            member.value.at,
            format!("this is not a point; write it as {{x: 0, y: 0}}, or give --{kind} X,Y"),
        )),
        None => Ok(Vec::new()),
    }
}

impl StatedPoints {
    /// The points in the nearest of the `objects` round a maze that has any.
    pub fn find(objects: &[&[Member]], options: &ReadOptions) -> Result<Self, ReadError> {
        let mut points = [Vec::new(), Vec::new()];
        for kind in [PointKind::Start, PointKind::End] {
            let found = &mut points[kind as usize];
            for members in objects {
                if found.is_empty() && options.locators(kind).is_empty() {
                    *found = of_kind(kind, members)?;
                }
            }
        }
        Ok(Self(points))
    }

    /// Reads a maze with these points as its options. `cell_of` turns the file's coordinates into ours.
    pub fn settle(
        &self,
        cell_of: impl Fn(Position) -> Position,
        read: impl Fn(&ReadOptions) -> Result<Loaded, ReadError>,
        options: &ReadOptions,
    ) -> Result<Loaded, ReadError> {
        let row_first = self.added_to(options, |row, column| Position::new(column, row), &cell_of);
        let x_first = self.added_to(options, Position::new, &cell_of);
        if row_first == x_first {
            return read(&row_first);
        }
        let as_row_first = read(&row_first);
        let as_x_first = read(&x_first);
        if !may_be_right(&as_row_first) && !may_be_right(&as_x_first) {
            return as_row_first;
        }
        let candidates = vec![
            candidate("its points are [row, column]", &row_first, as_row_first),
            candidate("its points are [x, y]", &x_first, as_x_first),
        ];
        let decision = weigh(candidates, |a, b| a.document == b.document)?;
        let mut loaded = decision.value;
        loaded.remarks.push(decision.description);
        Ok(loaded)
    }

    fn added_to(
        &self,
        options: &ReadOptions,
        position_of: fn(u32, u32) -> Position,
        cell_of: &impl Fn(Position) -> Position,
    ) -> ReadOptions {
        let locator = |point: &StatedPoint| match point {
            StatedPoint::At(at) => Locator::At(cell_of(*at)),
            StatedPoint::Pair(first, second) => Locator::At(cell_of(position_of(*first, *second))),
            StatedPoint::Mark(mark) => Locator::Named(mark.clone()),
        };
        let [starts, ends] = &self.0;
        let mut options = options.clone();
        options.starts.extend(starts.iter().map(locator));
        options.ends.extend(ends.iter().map(locator));
        options
    }
}

/// Whether a reading gave a maze, or only another question.
fn may_be_right(result: &Result<Loaded, ReadError>) -> bool {
    match result {
        Ok(_) => true,
        Err(error) => !error.choices().is_empty(),
    }
}

/// The reading with the points of `options`, which gave `result`.
fn candidate(
    claim: &str,
    options: &ReadOptions,
    result: Result<Loaded, ReadError>,
) -> Candidate<'static, Loaded> {
    let against = (!may_be_right(&result)).then_some(POINT_DOES_NOT_FIT);
    let mut candidate = Candidate::new(claim, || result).with_evidence(against);
    for (flag, locators) in [("start", &options.starts), ("end", &options.ends)] {
        for locator in locators {
            candidate = match locator {
                Locator::At(at) => candidate.with_flag(flag, format!("{},{}", at.x, at.y)),
                Locator::Named(name) => candidate.with_flag(flag, name),
            };
        }
    }
    candidate
}

/// Refuses a maze whose points were only implied, although one of the `objects` may hold them.
pub fn check_none_is_missed(
    loaded: &Loaded,
    objects: &[&[Member]],
    options: &ReadOptions,
) -> Result<(), ReadError> {
    if loaded.implied.is_empty() || options.may_guess() {
        return Ok(());
    }
    match objects.iter().find_map(|members| stray_pair(members)) {
        Some(member) => Err(ReadError::at(
            member.at,
            format!(
                "{} may be a start or an end; give --start X,Y and --end X,Y",
                quoted(&member.key)
            ),
        )),
        None => Ok(()),
    }
}
