//! Draws a what-if: the question and its keypad under the lanes, and the marks on a lane's graph.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::present::scene::Role;
use crate::screen::app::keys::Action;
use crate::screen::app::watch::{GraphNumber, Passage, Tone, Watch, WhatIfPrompt, keypad};
use crate::screen::ui::graph_view::GraphView;
use crate::screen::ui::skin::Skin;
use crate::screen::ui::{paint, prose};
use crate::search::Rules;

/// The columns of the question apart from its names, with a typical number typed.
const QUESTION_COLUMNS: usize = 36;
const MIN_NAME_COLUMNS: usize = 3;
/// The field is this wide before anything has been typed.
const MIN_FIELD_COLUMNS: usize = 4;
const ADVICE: &str = "Type a number, or pick another node or edge.";
const SHORT_ADVICE: &str = "Type a number, or pick another.";

/// Fills the `band` under the lanes with the question and the keypad.
pub fn draw_prompt(buf: &mut Buffer, band: Rect, watch: &Watch, prompt: &WhatIfPrompt, skin: Skin) {
    let keys = keypad(band);
    let keypad_top = keys.first().map_or(band.bottom(), |key| key.area.y);
    let above = Rect {
        height: keypad_top.saturating_sub(band.y),
        ..band
    };
    let columns = paint::padded(band).width;
    let mut lines = Vec::from_iter(question(watch, prompt, columns, skin));
    if let Some(error) = &prompt.error {
        let passage = Passage::new(Tone::Warning, error.as_str());
        lines.extend(prose::lines_of(&passage, columns, skin));
    } else if above.height > 1 {
        let is_wide = usize::from(columns) >= "▌ ".len() + ADVICE.len();
        let advice = if is_wide { ADVICE } else { SHORT_ADVICE };
        lines.push(Line::from(vec![
            Span::styled("▌ ", skin.accent()),
            Span::styled(advice, skin.muted()),
        ]));
    }
    prose::draw_growing_upwards(buf, above, lines);

    for key in keys {
        let label = match key.action {
            Action::Type(character) => character,
            _ => '←',
        };
        let width = usize::from(key.area.width.saturating_sub(1));
        let face = Span::styled(format!("{label:^width$}"), skin.selected());
        paint::line(buf, key.area, face);
    }
}

/// For example "What if h(C) = 12? It is 3.", with the 12 in a field.
fn question(
    watch: &Watch,
    prompt: &WhatIfPrompt,
    columns: u16,
    skin: Skin,
) -> Option<Line<'static>> {
    let graph = watch.graph_as_searched()?;
    let name_columns = usize::from(columns).saturating_sub(QUESTION_COLUMNS) / 2;
    let name = prompt
        .number
        .name_in(&graph, name_columns.max(MIN_NAME_COLUMNS));
    let field = format!("{:MIN_FIELD_COLUMNS$}", format!("{}_", prompt.typed));
    Some(Line::from(vec![
        Span::styled("▌ ", skin.accent()),
        Span::raw(format!("What if {name} = ")),
        Span::styled(field, skin.cursor()),
        Span::raw(format!("? It is {}.", prompt.number.value_in(&graph))),
    ]))
}

/// Marks the numbers that a what-if has changed, and the one that is picked, on the graph of a
/// search by `rules`.
pub fn mark_numbers(buf: &mut Buffer, view: GraphView<'_>, watch: &Watch, rules: Rules) {
    let skin = view.skin;
    if let Some(what_if) = &watch.what_if
        && let Some(changed) = watch.problem().graph()
    {
        let before = rules.with_chosen_h(&what_if.original);
        let after = rules.with_chosen_h(changed);
        for (number, _) in view.drawing.numbers() {
            let is_shown = rules.reads_h() || !matches!(number, GraphNumber::H(_));
            if is_shown && number.value_in(&before) != number.value_in(&after) {
                view.restyle_number(buf, number, skin.cursor().underlined());
            }
        }
    }
    // A picked node has the cursor on its border.
    if let Some(prompt) = watch.activity.what_if_prompt()
        && prompt.node().is_none()
    {
        view.restyle_line(buf, prompt.number, skin.outline(Role::Cursor));
        view.restyle_number(buf, prompt.number, skin.cursor());
    }
}
