//! The kinds of side panel, and the sizes of each. `watch::panels` says how to add one.

use ratatui::layout::Size;

use crate::screen::app::watch::panels::{code, frontier, inspector, paths};
use crate::screen::app::watch::state::Watch;

/// The columns or the rows that a pane's border takes, on both sides together.
pub const BORDER: u16 = 2;
/// The border and a blank column inside it, on both sides together.
const BORDER_AND_MARGIN: u16 = 4;
/// No panel asks for more rows than this.
const MAX_PREFERRED_ROWS: usize = 200;

/// A pane beside or below the lanes. Panels stand on the screen in the order of these variants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Panel {
    Frontier,
    Paths,
    Tree,
    Code,
    Inspector,
}

impl Panel {
    /// The smallest size at which the panel is of use, with its border.
    pub(super) const fn min_size(self) -> Size {
        match self {
            Self::Frontier => Size::new(20, 4),
            Self::Paths => Size::new(20, 3),
            Self::Tree => Size::new(26, 5),
            Self::Code => Size::new(28, 4),
            Self::Inspector => Size::new(20, 5),
        }
    }

    /// The width, with the border, at which nothing in the panel is left out or wrapped.
    pub(super) fn preferred_width(self, watch: &Watch) -> u16 {
        let lane = watch.focused_lane();
        let width = match self {
            Self::Frontier => frontier::preferred_width(watch.problem(), lane.rules()),
            Self::Paths => paths::PREFERRED_WIDTH,
            Self::Tree => usize::from(lane.tree_size.width + BORDER),
            Self::Code => code::preferred_width(lane.rules()),
            Self::Inspector => inspector::PREFERRED_WIDTH,
        };
        (width as u16).max(self.min_size().width)
    }

    /// The height, with the border, that holds all that the panel will show of this start's search.
    pub(super) fn preferred_height(self, watch: &Watch, width: u16) -> u16 {
        let lane = watch.focused_lane();
        let rows = match self {
            Self::Frontier => frontier::preferred_rows(lane).unwrap_or(MAX_PREFERRED_ROWS),
            Self::Paths => {
                let columns = width.saturating_sub(BORDER_AND_MARGIN);
                watch
                    .path_list()
                    .preferred_rows(columns.into(), MAX_PREFERRED_ROWS)
            }
            Self::Tree => lane.tree_size.height.into(),
            Self::Code => code::preferred_rows(lane.rules(), width.saturating_sub(BORDER)),
            Self::Inspector => inspector::preferred_rows(watch.problem(), width),
        };
        rows.min(MAX_PREFERRED_ROWS) as u16 + BORDER
    }

    /// Whether the panel is harder to read below its preferred width. Text is, while a list only
    /// leaves out a column or wraps between its items.
    pub(super) const fn suffers_when_narrow(self) -> bool {
        match self {
            Self::Code | Self::Inspector => true,
            Self::Frontier | Self::Paths | Self::Tree => false,
        }
    }
}
