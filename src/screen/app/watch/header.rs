//! Whether the rules in force fit in the header, and the lines that spell them out if they do not.

use unicode_width::UnicodeWidthStr;

use super::state::Watch;
use crate::support::text::wrap;

/// The document's title may take half of the header, and this many columns on any screen.
const MIN_TITLE_COLUMNS: usize = 30;
/// The header's margins, and the gaps on both sides of the rules.
const SPACING_COLUMNS: usize = 7;
/// The word "unsaved" and its gap.
const UNSAVED_COLUMNS: usize = 10;
/// The room kept for the word "playing", which is longer than "paused" and "done".
const PLAY_STATE_COLUMNS: usize = 7;
/// The room kept for the quiz's score, which stands in place of the play state.
const QUIZ_STATE_COLUMNS: usize = 22;
/// A lane's corners and number, and the spaces round its title.
const LANE_BORDER_COLUMNS: usize = 6;

/// The columns that the header of a screen this wide has for the rules, beside a state such as
/// "paused" that is `state_columns` wide.
pub fn columns_for_rules(watch: &Watch, screen_width: u16, state_columns: usize) -> usize {
    let screen_width = usize::from(screen_width);
    let max_title_columns = (screen_width / 2).max(MIN_TITLE_COLUMNS);
    let title_columns = watch.snapshot.title.width().min(max_title_columns);

    let mut used = title_columns + state_columns + SPACING_COLUMNS;
    if watch.snapshot.is_unsaved {
        used += UNSAVED_COLUMNS;
    }
    screen_width.saturating_sub(used)
}

/// The focused lane's rules, wrapped into lines for the rows under the header. There are no lines
/// if the rules fit where they belong: in the header, or in each compared lane's border.
pub fn overflowing_rules(watch: &Watch, screen_width: u16) -> Vec<String> {
    if !are_rules_cut_short(watch, screen_width) {
        return Vec::new();
    }
    let mut text = watch.focused_lane().rules().title();
    if watch.is_comparing() {
        text = format!("{} {text}", watch.lanes.focus() + 1);
    }
    let lines = wrap(&text, screen_width.saturating_sub(2));
    lines.into_iter().map(String::from).collect()
}

fn are_rules_cut_short(watch: &Watch, screen_width: u16) -> bool {
    if watch.is_comparing() {
        let lane_width = usize::from(screen_width) / 2;
        let mut searches = watch.lanes.searches();
        return searches.any(|lane| lane.title().width() + LANE_BORDER_COLUMNS > lane_width);
    }
    let rules = watch.focused_lane().rules();
    let title = rules.title();
    let state_columns = if watch.activity.is_quiz() {
        QUIZ_STATE_COLUMNS
    } else {
        PLAY_STATE_COLUMNS
    };
    // The header never cuts into the name of the algorithm.
    title != rules.algorithm_title()
        && title.width() > columns_for_rules(watch, screen_width, state_columns)
}
