//! Which panels the screen must show and which it may, and the room that they need together.

use ratatui::layout::Size;

use super::panel::Panel;
use crate::screen::app::watch::panels::frontier;
use crate::screen::app::watch::parts::space_view::SpaceView;
use crate::screen::app::watch::state::{PanelMode, Watch};

/// Below the lanes, fewer rows than this would show next to nothing.
const MIN_ROWS_BELOW: u16 = 7;
/// The frontier takes no more columns than this from the lanes in order to show whole states.
const MAX_WIDTH_FOR_STATES: u16 = 24;
/// The panels that a single search has by default.
const LISTS: [Panel; 2] = [Panel::Frontier, Panel::Paths];

/// Where the strip of panels lies in relation to the lanes. The strip's *thickness* is its width
/// when it is beside them, and its height when it is below.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PanelPlacement {
    Beside,
    Below,
}

impl PanelPlacement {
    /// The columns and the rows that a strip of this thickness takes from the lanes.
    pub const fn strip(self, thickness: u16) -> Size {
        match self {
            Self::Beside => Size::new(thickness, 0),
            Self::Below => Size::new(0, thickness),
        }
    }
}

/// The panels for one frame.
pub struct PanelSet<'a> {
    pub watch: &'a Watch,
    /// The panels that show even if the lanes must shrink for them.
    pub necessary: Vec<Panel>,
    /// The panels that show if there is room to spare, the most wanted first.
    pub optional: Vec<Panel>,
}

impl<'a> PanelSet<'a> {
    /// Decides which panels show. Once any panel has been asked for, the lists become optional.
    pub fn of(watch: &'a Watch) -> Self {
        let mut necessary = requested_panels(watch);
        let mut optional = Vec::new();
        if watch.activity.is_quiz() {
            // Any other panel could give the answer away.
            necessary = vec![Panel::Frontier];
        } else if watch.is_maze_alone() {
            // Only what was asked for shows.
        } else if watch.is_comparing() {
            if !necessary.is_empty() {
                optional.push(Panel::Frontier);
            }
        } else {
            if necessary.is_empty() {
                necessary.extend(LISTS);
            } else {
                optional.extend(LISTS);
            }
            if watch.shows_tree.is_none() && has_tree_by_default(watch) {
                optional.push(Panel::Tree);
            }
            if watch.panel_mode == PanelMode::Default && !necessary.contains(&Panel::Code) {
                optional.push(Panel::Code);
            }
        }
        Self {
            watch,
            necessary,
            optional,
        }
    }

    /// Lets the list of paths go if it would keep the frontier from moving below a puzzle's cards,
    /// which need all of a narrow screen's `width`.
    pub fn make_way_for_cards(&mut self, width: u16) {
        if matches!(self.watch.space_view, SpaceView::Cards(_))
            && self.necessary == LISTS
            && !self.fit_below(width)
        {
            self.necessary = vec![Panel::Frontier];
        }
    }

    /// The least width of `panel`. States are longer than the names of cells and most nodes.
    fn min_width(&self, panel: Panel) -> u16 {
        let problem = self.watch.problem();
        let own = panel.min_size().width;
        if panel == Panel::Frontier && problem.puzzle().is_some() {
            return own.max(MAX_WIDTH_FOR_STATES.min(frontier::narrow_width(problem) as u16));
        }
        own
    }

    /// The thinnest strip that holds the necessary panels.
    pub fn min_thickness(&self, placement: PanelPlacement) -> u16 {
        let thicknesses = self.necessary.iter().map(|panel| match placement {
            PanelPlacement::Beside => self.min_width(*panel),
            PanelPlacement::Below => MIN_ROWS_BELOW,
        });
        thicknesses.max().unwrap_or(0)
    }

    /// Whether the necessary panels fit side by side under lanes of this width.
    pub fn fit_below(&self, width: u16) -> bool {
        let min_widths = self.necessary.iter().map(|panel| panel.min_size().width);
        min_widths.sum::<u16>() <= width
    }

    /// The rows that show the necessary panels whole, side by side in a strip of this width.
    pub fn rows_below(&self, width: u16) -> u16 {
        let panel_width = width / self.necessary.len().max(1) as u16;
        self.necessary
            .iter()
            .map(|panel| panel.preferred_height(self.watch, panel_width))
            .max()
            .unwrap_or(0)
    }

    /// The preferred width of the pseudocode or the tree, if either is necessary.
    pub fn unwrapped_width(&self) -> u16 {
        self.widest(&self.necessary, &[Panel::Code, Panel::Tree])
    }

    /// The least width at which the panels read well beside a puzzle's cards, in a body this wide.
    pub fn readable_width(&self, body_width: u16) -> u16 {
        let for_names = frontier::narrow_width(self.watch.problem()) as u16;
        let for_lists = for_names.clamp(body_width / 5, body_width * 3 / 10);
        let for_inspector = self.widest(&self.necessary, &[Panel::Inspector]);
        for_lists.max(for_inspector.min(body_width * 2 / 5))
    }

    /// Two widths that show the panels well beside a graph: first with the lists and the tree side
    /// by side, and then with all of them in one column.
    pub fn comfortable_widths(&self) -> [u16; 2] {
        let all = [&self.necessary[..], &self.optional].concat();
        let lists = self.widest(&all, &LISTS);
        let tree = self.widest(&all, &[Panel::Tree]);
        let min = self
            .min_thickness(PanelPlacement::Beside)
            .max(self.unwrapped_width());
        [(lists + tree).max(min), lists.max(tree).max(min)]
    }

    /// The largest preferred width among the `panels` that are of one of these `kinds`.
    fn widest(&self, panels: &[Panel], kinds: &[Panel]) -> u16 {
        panels
            .iter()
            .filter(|panel| kinds.contains(panel))
            .map(|panel| panel.preferred_width(self.watch))
            .max()
            .unwrap_or(0)
    }
}

/// The panels that the user or a note has asked for, in the order in which they stand.
fn requested_panels(watch: &Watch) -> Vec<Panel> {
    let mut panels = Vec::new();
    if watch.shows_tree == Some(true) && !watch.has_tree_in_lanes() {
        panels.push(Panel::Tree);
    }
    let wants_code = match watch.panel_mode {
        PanelMode::WithCode => true,
        PanelMode::Default => watch.playback.is_mid_step(),
        PanelMode::WithoutCode | PanelMode::MazeAlone => false,
    };
    if wants_code {
        panels.push(Panel::Code);
    }
    if watch.activity.inspector().is_some() {
        panels.push(Panel::Inspector);
    }
    panels
}

fn has_tree_by_default(watch: &Watch) -> bool {
    match watch.space_view {
        SpaceView::Cells(_) => watch.focused_lane().rules().space_kind.has_states(),
        SpaceView::Nodes(_) | SpaceView::Cards(_) => !watch.has_tree_in_lanes(),
    }
}
