//! The search tree: each entry under its parent, with its numbers.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::present::scene::{Branch, Fortune, Tree};
use crate::screen::app::chrome;
use crate::screen::app::watch::{Watch, list_rows};
use crate::screen::ui::maze_view::glyph;
use crate::screen::ui::paint;
use crate::screen::ui::skin::Skin;
use crate::support::text::{clipped, dotted};

/// Marks what leads nowhere, where there is no room to say why.
const LOST: &str = "×";
/// The room for a word on what became of an entry.
const FORTUNE: usize = 12;

pub fn draw(buf: &mut Buffer, pane: Rect, watch: &Watch, skin: Skin) {
    paint::pane(buf, pane, "Search tree", skin.faint());
    let note = list(buf, pane, watch, watch.focus, skin);
    paint::footnote(buf, pane, &note, skin);
}

/// Fills a pane with a lane's tree, and gives a few words for its border.
pub fn list(buf: &mut Buffer, pane: Rect, watch: &Watch, lane: usize, skin: Skin) -> String {
    let (run, area) = (&watch.lanes[lane].run, chrome::inside(pane));
    let (tree, rows) = watch.listed_tree(lane, list_rows(pane));
    let (shown, measures) = (
        &tree.branches[rows.clone()],
        run.rules().method().measures(),
    );
    let number =
        |branch: &Branch, measure| branch.entry.value(measure).unwrap_or_default().fitted(6);
    let widths: Vec<usize> = measures
        .iter()
        .map(|&measure| {
            shown
                .iter()
                .map(|branch| number(branch, measure).len())
                .fold(2, usize::max)
                + 1
        })
        .collect();
    let names: Vec<String> = shown
        .iter()
        .map(|branch| run.space().name(branch.entry.place))
        .collect();
    let longest = names.iter().map(|name| name.width()).max().unwrap_or(0);
    let depths = || shown.iter().map(|branch| branch.depth);
    let (highest, deepest) = (depths().min().unwrap_or(0), depths().max().unwrap_or(0));

    let room = usize::from(area.width).saturating_sub(3 + widths.iter().sum::<usize>());
    let wanted = usize::from(watch.lanes[lane].tree_size.width)
        .saturating_sub(15 + widths.iter().sum::<usize>());
    let wanted = wanted.max(2 * (deepest - highest) + longest).max(4);
    let has_fortunes = room >= wanted + FORTUNE;
    let room = room.min(wanted);
    let indents = Indents::new(
        &tree,
        highest,
        deepest,
        room.saturating_sub(longest.min(room * 2 / 3)),
    );

    let numbers = |text: &dyn Fn(usize) -> String| -> String {
        widths
            .iter()
            .enumerate()
            .map(|(column, width)| format!("{:>width$}", text(column)))
            .collect()
    };
    let heading = format!(
        "  {:room$}{}",
        run.rules().noun(),
        numbers(&|column| measures[column].name().into())
    );
    let line = |(index, name): (usize, &String)| {
        let branch = &tree.branches[index];
        let loss = branch.fortune.loss();
        let plain = if loss.is_some() {
            skin.muted()
        } else {
            Style::new()
        };
        let sign = match (loss, branch.fortune) {
            (Some(_), fortune) if fortune != Fortune::CutOff => Span::styled(LOST, plain),
            _ => Span::styled(
                glyph(branch.look, skin).to_string(),
                skin.cell(branch.look, 0),
            ),
        };
        let lead = indents.of(&tree, index);
        let name = clipped(name, room.saturating_sub(lead.width()).max(1)).into_owned();
        let gap = " ".repeat(room.saturating_sub(lead.width() + name.width()));
        let fortune = match branch.fortune {
            _ if !has_fortunes => String::new(),
            Fortune::Taken { step } => {
                format!(" step {step}{}", if branch.is_folded { " …" } else { "" })
            }
            _ => format!(" {}", loss.unwrap_or_default()),
        };
        let named = match () {
            () if watch.cursor() == Some(branch.entry.place) => skin.selected(),
            () if loss.is_none() => plain.bold(),
            () => plain,
        };
        Line::from(vec![
            sign,
            Span::styled(format!(" {lead}"), skin.faint()),
            Span::styled(name, named),
            Span::styled(
                gap + &numbers(&|column| number(branch, measures[column])),
                plain,
            ),
            Span::styled(fortune, skin.muted()),
        ])
    };
    let lines = rows.clone().zip(&names).map(line);
    paint::lines(
        buf,
        area,
        std::iter::once(Line::styled(heading, skin.muted())).chain(lines),
    );
    let has_losses = !has_fortunes && shown.iter().any(|branch| branch.fortune.loss().is_some());
    let is_partial = rows.len() < tree.branches.len() || !tree.is_whole();
    dotted([
        if has_losses { "× dropped" } else { "" },
        if is_partial { "J K scroll" } else { "" },
    ])
}

/// How the levels of the rows in view share the columns before the names.
struct Indents {
    /// The depth that stands at the left, and how many levels below it have room.
    first: usize,
    levels: usize,
    is_wide: bool,
}

impl Indents {
    /// If not all the levels fit, those round the current entry do.
    fn new(tree: &Tree, highest: usize, deepest: usize, columns: usize) -> Self {
        let is_wide = 2 * (deepest - highest) <= columns;
        let levels = if is_wide { columns / 2 } else { columns }.max(1);
        let current = tree
            .current
            .map_or(highest, |index| tree.branches[index].depth + 1)
            .clamp(highest, deepest);
        let first = if deepest <= levels {
            0
        } else {
            highest.max(current.saturating_sub(levels))
        };
        Self {
            first,
            levels,
            is_wide,
        }
    }

    /// The lines that lead to a branch. An arrow says that it lies further out or in than there is room to show.
    fn of(&self, tree: &Tree, index: usize) -> String {
        let branch = &tree.branches[index];
        if branch.depth < self.first {
            return "‹".into();
        }
        let upwards =
            std::iter::successors(Some(branch), |branch| Some(&tree.branches[branch.parent?]));
        let piece = |above: &Branch| match (above.depth == branch.depth, above.is_last) {
            (false, _) if above.depth == self.first + self.levels => "› ",
            (true, true) => "╰─",
            (true, false) => "├─",
            (false, true) => "  ",
            (false, false) => "│ ",
        };
        let levels = upwards
            .take(branch.depth - self.first)
            .filter(|above| above.depth <= self.first + self.levels);
        let pieces: Vec<&str> = levels.map(piece).collect();
        pieces
            .iter()
            .rev()
            .flat_map(|piece| piece.chars().take(if self.is_wide { 2 } else { 1 }))
            .collect()
    }
}
