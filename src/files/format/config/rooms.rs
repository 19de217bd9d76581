//! JSON rooms that each have a flag for each of their four sides.
//!
//! Neighbours must agree on the side between them, and that shows how the rooms are laid out.
//! Whether a set flag is a wall or a passage is weighed.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::names::{self, is_one_of, plain, point_kind};
use super::node::{Kind, Member, Node};
use super::points::{self, StatedPoint, StatedPoints};
use crate::files::format::maze::mms::{self, Origin, Room};
use crate::files::format::weighing::evidence::dicts::{CLOSES_THE_BORDER, NAMED_SO};
use crate::files::format::weighing::{Candidate, weigh};
use crate::files::format::{Format, Loaded, ReadError, ReadOptions};
use crate::model::maze::Position;

/// The names of the sides, in the order of [`Room::walls`].
const SIDES: [&str; 4] = [
    "north top up n t u",
    "east right e r",
    "south bottom down s b d",
    "west left w l",
];
/// How far the room beyond each side lies.
const STEPS: [(i64, i64); 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];

const WALL_WORDS: [&str; 4] = ["wall", "border", "blocked", "closed"];
const PASSAGE_WORDS: [&str; 8] = [
    "open", "door", "passage", "exit", "path", "connect", "link", "can",
];

/// What a set flag means.
#[derive(Clone, Copy, PartialEq, Eq)]
enum FlagMeaning {
    Wall,
    Passage,
}

/// A room's four flags, and what their key says that they mean.
struct Sides {
    flags: [bool; 4],
    named: Option<FlagMeaning>,
}

/// A room as the file gives it.
struct StatedRoom<'n> {
    node: &'n Node<'n>,
    /// Its own coordinates, or else its place in the lists.
    at: Position,
    sides: Sides,
}

/// Whether a list, or a list of lists, begins with a room.
pub fn are_listed_in(items: &[Node]) -> bool {
    let first = match items.first().and_then(Node::as_list) {
        Some(row) => row.first(),
        None => items.first(),
    };
    first.and_then(sides_of).is_some()
}

fn meaning_in(key: &str) -> Option<FlagMeaning> {
    let key = plain(key);
    if PASSAGE_WORDS.iter().any(|word| key.contains(word)) {
        Some(FlagMeaning::Passage)
    } else if WALL_WORDS.iter().any(|word| key.contains(word)) {
        Some(FlagMeaning::Wall)
    } else {
        None
    }
}

/// The side that a name such as `N`, `top` or `hasWestWall` stands for.
fn side_named(name: &str) -> Option<usize> {
    let mut name = plain(name);
    for word in WALL_WORDS
        .iter()
        .chain(&PASSAGE_WORDS)
        .chain(&["has", "is", "go", "move"])
    {
        name = name.replace(word, "");
    }
    SIDES.iter().position(|names| is_one_of(&name, names))
}

fn flag(node: &Node) -> Option<bool> {
    match node.kind {
        Kind::Bool(is_set) => Some(is_set),
        Kind::Number("1") => Some(true),
        Kind::Number("0") => Some(false),
        _ => None,
    }
}

/// The flags of an object that has a key for each side.
fn keyed_sides(members: &[Member]) -> Option<Sides> {
    let mut flags = [None; 4];
    let mut named = None;
    for member in members {
        if let Some(is_set) = flag(&member.value)
            && let Some(side) = side_named(&member.key)
        {
            flags[side] = Some(is_set);
            named = named.or(meaning_in(&member.key));
        }
    }
    let [north, east, south, west] = flags;
    let flags = [north?, east?, south?, west?];
    Some(Sides { flags, named })
}

/// The flags in an object, in a list of four from the north clockwise, or in a list of the sides' names.
fn flags_in(node: &Node) -> Option<[bool; 4]> {
    if let Some(members) = node.as_object() {
        return Some(keyed_sides(members)?.flags);
    }
    let items = node.as_list()?;
    if let Some(flags) = items.iter().map(flag).collect::<Option<Vec<_>>>()
        && let Ok(flags) = flags.try_into()
    {
        return Some(flags);
    }
    let mut flags = [false; 4];
    for item in items {
        flags[side_named(item.span()?.text)?] = true;
    }
    Some(flags)
}

fn sides_of(room: &Node) -> Option<Sides> {
    let members = room.as_object()?;
    if let Some(sides) = keyed_sides(members) {
        return Some(sides);
    }
    members.iter().find_map(|member| {
        let named = meaning_in(&member.key);
        if named.is_none() && !is_one_of(&member.key, "sides directions") {
            return None;
        }
        let flags = flags_in(&member.value)?;
        Some(Sides { flags, named })
    })
}

fn own_position(room: &Node) -> Option<Position> {
    match points::pair(room)? {
        StatedPoint::At(at) => Some(at),
        StatedPoint::Pair(x, y) => Some(Position::new(x, y)),
        StatedPoint::Mark(_) => None,
    }
}

/// The rooms in `list`. A flat one gives their places by their coordinates, or by the maze's `width`.
fn stated_rooms<'n>(list: &'n Node, width: Option<u32>) -> Result<Vec<StatedRoom<'n>>, ReadError> {
    let mut rooms = Vec::new();
    let mut add = |node: &'n Node, in_list: Option<Position>| {
        let fault = |cause| ReadError::at(node.at, cause);
        let sides = sides_of(node)
            .ok_or_else(|| fault("this room lacks a side; give it true or false for all four"))?;
        let at = own_position(node)
            .or(in_list)
            .ok_or_else(|| fault("nothing says where this room is; give each an x and a y"))?;
        rooms.push(StatedRoom { node, at, sides });
        Ok::<(), ReadError>(())
    };
    for (index, item) in (0..).zip(list.as_list().unwrap_or_default()) {
        if let Some(row) = item.as_list() {
            for (x, room) in (0..).zip(row) {
                add(room, Some(Position::new(x, index)))?;
            }
        } else {
            add(
                item,
                width.map(|width| Position::new(index % width, index / width)),
            )?;
        }
    }
    Ok(rooms)
}

/// How the file's coordinates lie on the page.
#[derive(Clone, Copy)]
struct Arrangement {
    /// The least and the greatest of the file's coordinates.
    first: Position,
    last: Position,
    /// Whether what seemed to be the column is the row.
    is_transposed: bool,
    is_y_up: bool,
}

impl Arrangement {
    /// Of the arrangements in which all neighbours agree, the one whose border has the fewest doors.
    fn find(rooms: &[StatedRoom]) -> Result<Self, ReadError> {
        let xs = || rooms.iter().map(|room| room.at.x);
        let ys = || rooms.iter().map(|room| room.at.y);
        let plainest = Self {
            first: Position::new(xs().min().unwrap_or(0), ys().min().unwrap_or(0)),
            last: Position::new(xs().max().unwrap_or(0), ys().max().unwrap_or(0)),
            is_transposed: false,
            is_y_up: false,
        };
        let mut agreeing = Vec::new();
        // The plainest comes last, as the last of equals is taken.
        for (is_transposed, is_y_up) in [(true, true), (false, true), (true, false), (false, false)]
        {
            let arrangement = Self {
                is_transposed,
                is_y_up,
                ..plainest
            };
            if arrangement.disagreement(rooms).is_none() {
                agreeing.push(arrangement);
            }
        }
        let best = agreeing
            .into_iter()
            .max_by_key(|other| Reverse(other.doors(rooms)));
        if let Some(best) = best.filter(|best| best.doors(rooms) <= plainest.doors(rooms)) {
            return Ok(best);
        }
        let at = plainest.disagreement(rooms).unwrap_or_default();
        Err(ReadError::at(
            at,
            "this room and its neighbour disagree about the side between them; mend that, or name the \
             sides north, east, south and west",
        ))
    }

    /// The column and the row of the room that the file has at `at`. One that is outside stays outside.
    fn place(self, at: Position) -> Position {
        let turned = |at: Position| {
            let x = at.x.wrapping_sub(self.first.x);
            let y = at.y.wrapping_sub(self.first.y);
            if self.is_transposed {
                Position::new(y, x)
            } else {
                Position::new(x, y)
            }
        };
        let mut place = turned(at);
        if self.is_y_up {
            place.y = turned(self.last).y.checked_sub(place.y).unwrap_or(place.y);
        }
        place
    }

    /// Each side of each room, with the flag that the room beyond has for it, if there is such a room.
    fn boundaries(self, rooms: &[StatedRoom]) -> Vec<Boundary> {
        let key = |room: &StatedRoom| {
            let at = self.place(room.at);
            (i64::from(at.x), i64::from(at.y))
        };
        let flags: HashMap<_, _> = rooms
            .iter()
            .map(|room| (key(room), room.sides.flags))
            .collect();
        let mut boundaries = Vec::new();
        for room in rooms {
            let (x, y) = key(room);
            for (side, (dx, dy)) in STEPS.into_iter().enumerate() {
                let opposite = (side + 2) % 4;
                boundaries.push(Boundary {
                    offset: room.node.at,
                    flag: room.sides.flags[side],
                    beyond: flags.get(&(x + dx, y + dy)).map(|flags| flags[opposite]),
                });
            }
        }
        boundaries
    }

    /// How many of the outer sides differ from most of them.
    fn doors(self, rooms: &[StatedRoom]) -> usize {
        let mut border = self.boundaries(rooms);
        border.retain(|side| side.beyond.is_none());
        let set = border.iter().filter(|side| side.flag).count();
        set.min(border.len() - set)
    }

    /// The offset of a room that disagrees with a neighbour.
    fn disagreement(self, rooms: &[StatedRoom]) -> Option<usize> {
        let boundaries = self.boundaries(rooms);
        let disputed = boundaries
            .iter()
            .find(|side| side.beyond == Some(!side.flag))?;
        Some(disputed.offset)
    }
}

/// One side of the room at `offset`.
struct Boundary {
    offset: usize,
    flag: bool,
    /// The neighbour's flag for the same side. The border has none.
    beyond: Option<bool>,
}

/// The value of a flag that is a wall.
fn wall_flag(
    rooms: &[StatedRoom],
    arrangement: Arrangement,
    options: &ReadOptions,
) -> Result<bool, ReadError> {
    match options.walls.as_deref().map(str::to_lowercase).as_deref() {
        Some("true" | "1") => return Ok(true),
        Some("false" | "0") => return Ok(false),
        Some(_) => {
            return Err(ReadError::new(
                "these rooms have flags; give --walls true or --walls false",
            ));
        }
        None => {}
    }
    let mut border = arrangement.boundaries(rooms);
    border.retain(|side| side.beyond.is_none());
    let named = rooms.first().and_then(|room| room.sides.named);
    let candidate = |wall: bool, meaning: FlagMeaning, claim: &str| {
        let closed = border.iter().filter(|side| side.flag == wall).count();
        Candidate::new(claim, move || Ok(wall))
            .with_flag("walls", wall)
            .with_evidence((3 * closed > 2 * border.len()).then_some(CLOSES_THE_BORDER))
            .with_evidence((named == Some(meaning)).then_some(NAMED_SO))
    };
    let candidates = vec![
        candidate(true, FlagMeaning::Wall, "a side that is true is a wall"),
        candidate(
            false,
            FlagMeaning::Passage,
            "a side that is false is a wall",
        ),
    ];
    Ok(weigh(candidates, bool::eq)?.value)
}

/// Adds the rooms that call themselves a start or an end, where nothing else gives those.
fn add_marked_rooms(points: &mut StatedPoints, rooms: &[StatedRoom], options: &ReadOptions) {
    let is_given = points.0.clone().map(|points| !points.is_empty());
    for room in rooms {
        for member in room.node.as_object().unwrap_or_default() {
            let name = match &member.value.kind {
                Kind::Bool(true) | Kind::Number("1") => &member.key,
                Kind::Text(kind) => kind,
                _ => continue,
            };
            if let Some(kind) = point_kind(name)
                && !is_given[kind as usize]
                && options.locators(kind).is_empty()
            {
                points.0[kind as usize].push(StatedPoint::At(room.at));
            }
        }
    }
}

/// Reads the rooms in `list`, which lies in `objects`. The `points` are rooms too.
pub fn read(
    list: &Node,
    mut points: StatedPoints,
    objects: &[&[Member]],
    options: &ReadOptions,
) -> Result<Loaded, ReadError> {
    let width = objects
        .iter()
        .find_map(|members| names::value(members, "width cols columns")?.as_u32());
    let rooms = stated_rooms(list, width.filter(|&width| width > 0))?;
    let arrangement = Arrangement::find(&rooms)?;
    let wall = wall_flag(&rooms, arrangement, options)?;
    if arrangement.is_transposed {
        // The names of a point's numbers may then follow the lists or the page.
        for point in points.0.iter_mut().flatten() {
            if let StatedPoint::At(at) = *point {
                *point = StatedPoint::Pair(at.x, at.y);
            }
        }
    }
    add_marked_rooms(&mut points, &rooms, options);
    let placed = || {
        rooms.iter().map(|room| {
            let Position { x, y } = arrangement.place(room.at);
            let walls = room.sides.flags.map(|flag| flag == wall);
            Ok((room.node.at, Room { x, y, walls }))
        })
    };
    let cell_of = |at| {
        let room = arrangement.place(at);
        let cell = |index: u32| index.saturating_mul(2).saturating_add(1);
        Position::new(cell(room.x), cell(room.y))
    };
    let read = |options: &ReadOptions| {
        mms::build_or_ask(placed, Origin::TopRowFirst, Format::ThinWalls, options)?.finish(options)
    };
    points.settle(cell_of, read, options)
}
