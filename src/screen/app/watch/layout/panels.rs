//! What each panel needs, and packing them into columns beside or below the mazes.

use ratatui::layout::{Rect, Size};
use unicode_width::UnicodeWidthStr;

use super::cut_right;
use crate::model::maze::Position;
use crate::present::explain::pseudocode;
use crate::screen::app::chrome::{cut_bottom, cut_left, cut_top, text_area};
use crate::screen::app::watch::{Activity, View, Watch};
use crate::search::{Problem, Sides};

/// Below the mazes, fewer rows than this would show next to nothing.
const LEAST_ROWS_BELOW: u16 = 7;
const BORDER: u16 = 2;
/// How many names are measured for the width of the frontier, and the most columns that one counts for.
const MOST_MEASURED: usize = 200;
const LONGEST_NAME: usize = 14;

/// In the order in which they stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Panel {
    Frontier,
    Paths,
    Tree,
    Code,
    Inspector,
}

impl Panel {
    /// With its border.
    const fn least(self) -> Size {
        match self {
            Self::Frontier => Size::new(20, 4),
            Self::Paths => Size::new(20, 3),
            Self::Tree => Size::new(26, 5),
            Self::Code => Size::new(28, 4),
            Self::Inspector => Size::new(20, 5),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Placement {
    Beside,
    Below,
}

pub struct Panels<'w> {
    watch: &'w Watch,
    necessary: Vec<Panel>,
    /// The most wanted first.
    optional: Vec<Panel>,
}

/// Columns or rows.
#[derive(Clone, Copy)]
struct Need {
    least: u16,
    wanted: u16,
}

struct Column {
    width: u16,
    slots: Vec<Slot>,
}

struct Slot {
    panel: Panel,
    rows: u16,
    /// How many rows and columns more it would use.
    lacks: Size,
}

impl<'w> Panels<'w> {
    /// The tree, the pseudocode and the inspector, when asked for, make the lists optional.
    pub fn of(watch: &'w Watch) -> Self {
        let may_have_tree = watch.undrawable().is_none();
        let mut asked = Vec::from_iter(
            (may_have_tree && watch.shows_tree == Some(true)).then_some(Panel::Tree),
        );
        let unasked_tree =
            may_have_tree && watch.shows_tree.is_none() && watch.problem().graph().is_some();
        asked.extend(
            (watch.view == View::Code || watch.beat.is_some() && watch.view == View::Usual)
                .then_some(Panel::Code),
        );
        asked.extend(matches!(watch.activity, Activity::Inspect(_)).then_some(Panel::Inspector));
        let unasked_code =
            (watch.view == View::Usual && !asked.contains(&Panel::Code)).then_some(Panel::Code);
        let unasked = unasked_tree
            .then_some(Panel::Tree)
            .into_iter()
            .chain(unasked_code);
        let (necessary, optional) = match watch.activity {
            Activity::Quiz(_) => (vec![Panel::Frontier], Vec::new()),
            _ if watch.view == View::MazeAlone => (asked, Vec::new()),
            _ if watch.is_comparing() && asked.is_empty() => (asked, Vec::new()),
            _ if watch.is_comparing() => (asked, vec![Panel::Frontier]),
            _ if asked.is_empty() => (vec![Panel::Frontier, Panel::Paths], unasked.collect()),
            _ => (
                asked,
                [Panel::Frontier, Panel::Paths]
                    .into_iter()
                    .chain(unasked)
                    .collect(),
            ),
        };
        Self {
            watch,
            necessary,
            optional,
        }
    }

    /// The columns that they must have beside the mazes, or the rows below.
    pub fn least(&self, placement: Placement) -> u16 {
        let each = self.necessary.iter().map(|panel| match placement {
            Placement::Beside => panel.least().width,
            Placement::Below => LEAST_ROWS_BELOW,
        });
        each.max().unwrap_or(0)
    }

    /// The columns that would show them well beside a graph: side by side, and in one stack.
    pub fn comfortable(&self) -> [u16; 2] {
        let all = || self.necessary.iter().chain(&self.optional);
        let widest = |is_meant: fn(Panel) -> bool| {
            all()
                .filter(|&&panel| is_meant(panel))
                .map(|&panel| self.width(panel))
                .max()
                .unwrap_or(0)
        };
        let (lists, tree) = (
            widest(|panel| panel < Panel::Tree),
            widest(|panel| panel == Panel::Tree),
        );
        [lists + tree, lists.max(tree)].map(|columns| {
            columns
                .max(self.least(Placement::Beside))
                .max(self.asked_width())
        })
    }

    /// The columns that the pseudocode or the tree wants, if it was asked for.
    pub fn asked_width(&self) -> u16 {
        let unwrapped = self
            .necessary
            .iter()
            .filter(|panel| matches!(panel, Panel::Code | Panel::Tree));
        unwrapped.map(|&panel| self.width(panel)).max().unwrap_or(0)
    }

    /// Whether they can lie there on a screen of this width.
    pub fn fit(&self, placement: Placement, columns: u16) -> bool {
        placement == Placement::Beside
            || self
                .necessary
                .iter()
                .map(|panel| panel.least().width)
                .sum::<u16>()
                <= columns
    }

    /// The rows that would show them whole, in a row of this width.
    pub fn rows_below(&self, columns: u16) -> u16 {
        let width = columns / self.necessary.len().max(1) as u16;
        self.necessary
            .iter()
            .map(|&panel| self.rows(panel, width))
            .max()
            .unwrap_or(0)
    }

    /// Takes their room off `body`: at most `side` columns, or just that many rows.
    pub fn place(&self, body: &mut Rect, placement: Placement, side: u16) -> Vec<(Panel, Rect)> {
        let room = match placement {
            Placement::Beside => Size::new(side.min(body.width), body.height),
            Placement::Below => Size::new(body.width, side.min(body.height)),
        };
        let columns = self.packed(room);
        let used: u16 = columns.iter().map(|column| column.width).sum();
        let mut area = match placement {
            Placement::Beside => cut_right(body, used),
            Placement::Below => cut_bottom(body, room.height),
        };
        let mut panes = Vec::new();
        let (slack, count) = (area.width.saturating_sub(used), columns.len() as u16);
        for (index, column) in (0..).zip(&columns) {
            let mut strip = cut_left(&mut area, column.width + (slack + index) / count);
            for slot in &column.slots {
                let rows = match (placement, slot.panel) {
                    (Placement::Below, _) if column.slots.len() == 1 => strip.height,
                    // With nothing to push aside, it can grow as the paths are found.
                    (Placement::Beside, Panel::Paths) if column.slots.len() == 1 => {
                        self.watch
                            .path_rows_so_far(text_area(strip).width.into(), strip.height.into())
                            as u16
                            + BORDER
                    }
                    _ => slot.rows,
                };
                panes.push((slot.panel, cut_top(&mut strip, rows)));
            }
        }
        panes
    }

    /// The necessary panels, and the optional ones for as long as they take nothing from those before them.
    fn packed(&self, room: Size) -> Vec<Column> {
        let mut chosen = self.necessary.clone();
        let mut best = self.columns(&chosen, room).unwrap_or_default();
        for &panel in &self.optional {
            let mut more = [&chosen[..], &[panel]].concat();
            more.sort_unstable();
            let is_gain = |columns: &Vec<Column>| {
                let is_of_use = |slot: &Slot| match slot.panel {
                    _ if slot.panel != panel => true,
                    Panel::Code => slot.lacks == Size::ZERO,
                    _ => slot.lacks.height == 0 || slot.rows >= panel.least().height + BORDER,
                };
                loss(columns, &chosen) <= loss(&best, &chosen) && slots(columns).all(is_of_use)
            };
            let Some(columns) = self.columns(&more, room).filter(is_gain) else {
                break;
            };
            (chosen, best) = (more, columns);
        }
        best
    }

    /// Of the ways to cut `panels` into columns, the one that loses least, and then that with the fewest.
    fn columns(&self, panels: &[Panel], room: Size) -> Option<Vec<Column>> {
        // Each bit of `cuts` says whether a panel after the first begins a new column.
        let groups = |cuts: u32| {
            let mut groups = vec![vec![panels[0]]];
            for (index, &panel) in panels[1..].iter().enumerate() {
                match groups.last_mut().filter(|_| cuts >> index & 1 == 0) {
                    Some(group) => group.push(panel),
                    None => groups.push(vec![panel]),
                }
            }
            groups
        };
        let ways = (0..1 << panels.len().checked_sub(1)?)
            .filter_map(|cuts| self.side_by_side(&groups(cuts), room));
        ways.min_by_key(|columns| {
            (
                loss(columns, &self.necessary),
                loss(columns, panels),
                columns.len(),
            )
        })
    }

    fn side_by_side(&self, groups: &[Vec<Panel>], room: Size) -> Option<Vec<Column>> {
        let need = |group: &Vec<Panel>| Need {
            least: group
                .iter()
                .map(|panel| panel.least().width)
                .max()
                .unwrap_or(0),
            wanted: group
                .iter()
                .map(|&panel| self.width(panel))
                .max()
                .unwrap_or(0),
        };
        let needs: Vec<Need> = groups.iter().map(need).collect();
        let fits = needs.iter().map(|need| need.least).sum::<u16>() <= room.width;
        let column =
            |(group, width): (&Vec<Panel>, u16)| self.stacked(group, Size::new(width, room.height));
        fits.then(|| {
            groups
                .iter()
                .zip(shared(&needs, room.width))
                .map(column)
                .collect()
        })
    }

    fn stacked(&self, panels: &[Panel], room: Size) -> Column {
        let need = |&panel: &Panel| Need {
            least: panel.least().height,
            wanted: self.rows(panel, room.width),
        };
        let needs: Vec<Need> = panels.iter().map(need).collect();
        // The necessary ones are served first, and the others have what they leave.
        let first_round = |(panel, &need): (&Panel, &Need)| match self.necessary.contains(panel) {
            true => need,
            false => Need {
                wanted: need.least,
                ..need
            },
        };
        let served = shared(
            &panels
                .iter()
                .zip(&needs)
                .map(first_round)
                .collect::<Vec<_>>(),
            room.height,
        );
        let rest: Vec<Need> = served
            .into_iter()
            .zip(&needs)
            .map(|(least, &need)| Need { least, ..need })
            .collect();
        let slot = |((&panel, need), rows): ((&Panel, Need), u16)| {
            // A list just leaves out a column or wraps its runs.
            let is_text = matches!(panel, Panel::Code | Panel::Inspector);
            let columns = if is_text {
                self.width(panel).saturating_sub(room.width)
            } else {
                0
            };
            Slot {
                panel,
                rows,
                lacks: Size::new(columns, need.wanted.min(room.height).saturating_sub(rows)),
            }
        };
        Column {
            width: room.width,
            slots: panels
                .iter()
                .zip(needs)
                .zip(shared(&rest, room.height))
                .map(slot)
                .collect(),
        }
    }

    /// The width at which nothing in it is left out or wrapped.
    fn width(&self, panel: Panel) -> u16 {
        let rules = self.watch.lane().rules();
        let width = match panel {
            Panel::Frontier => {
                let (name, number) = match self.watch.problem() {
                    Problem::Maze(maze) => {
                        let corner = Position::new(maze.grid().width(), maze.grid().height());
                        (
                            corner.to_string().len(),
                            maze.grid().open_count().to_string().len(),
                        )
                    }
                    Problem::Graph(graph) => {
                        let names = graph
                            .nodes()
                            .take(MOST_MEASURED)
                            .map(|node| graph.name(node).width());
                        (names.max().unwrap_or(0).min(LONGEST_NAME), 2)
                    }
                };
                let (name, number) = (
                    name.max(5),
                    number + if rules.has_fractions() { 3 } else { 0 },
                );
                let side = if rules.method().sides == Sides::Both {
                    7
                } else {
                    0
                };
                (2 * name + rules.method().measures().len() * (number + 2) + side + 16).max(29)
            }
            Panel::Paths => 26,
            Panel::Tree => (self.watch.lane().tree_size.width + BORDER).into(),
            Panel::Code => {
                pseudocode(rules)
                    .iter()
                    .map(|(_, line)| line.chars().count())
                    .max()
                    .unwrap_or(0)
                    + 4
            }
            Panel::Inspector => 36,
        };
        (width as u16).max(panel.least().width)
    }

    /// The rows that hold all that it will show of this start's search.
    fn rows(&self, panel: Panel, width: u16) -> u16 {
        const PLENTY: usize = 200;
        let rows = match panel {
            Panel::Frontier => self.watch.lane().peak_frontier.unwrap_or(PLENTY).max(2) + 1,
            Panel::Paths => self.watch.path_rows(width.saturating_sub(4).into(), PLENTY),
            Panel::Tree => self.watch.lane().tree_size.height.into(),
            Panel::Code => self.watch.code_lines(width.saturating_sub(BORDER)).len(),
            Panel::Inspector => 7 + usize::from(self.width(panel).saturating_sub(width)) / 3,
        };
        rows.min(PLENTY) as u16 + BORDER
    }
}

fn slots(columns: &[Column]) -> impl Iterator<Item = &Slot> {
    columns.iter().flat_map(|column| &column.slots)
}

/// The rows that these panels lack, and then the columns.
fn loss(columns: &[Column], of: &[Panel]) -> (u16, u16) {
    let lacks = || {
        slots(columns)
            .filter(|slot| of.contains(&slot.panel))
            .map(|slot| slot.lacks)
    };
    (
        lacks().map(|lacks| lacks.height).sum(),
        lacks().map(|lacks| lacks.width).sum(),
    )
}

/// Shares out `room`: first to each its least, and then one more in turn to those that want it.
fn shared(needs: &[Need], mut room: u16) -> Vec<u16> {
    let mut shares = Vec::new();
    for need in needs {
        shares.push(need.least.min(room));
        room = room.saturating_sub(need.least);
    }
    while room > 0
        && shares
            .iter()
            .zip(needs)
            .any(|(&share, need)| share < need.wanted)
    {
        for (share, need) in shares.iter_mut().zip(needs) {
            if room > 0 && *share < need.wanted {
                (*share, room) = (*share + 1, room - 1);
            }
        }
    }
    shares
}
