//! Draws what lies over a screen: the help, messages, menus, prompts and the progress bar.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::paint;
use super::skin::Skin;
use crate::files::format::ReadError;
use crate::screen::app::keys::{HelpLine, HelpPage};
use crate::screen::app::popup::PopupView;
use crate::screen::app::popup_layout::{FRAME_COLUMNS, FRAME_ROWS, MenuLayout, progress_area};
use crate::screen::app::widgets::{MenuRow, MenuView, PromptView};
use crate::screen::app::{App, Loading, Wording, chrome};
use crate::support::text::{clipped, clipped_start, wrap};

// The widths of popups with their borders, where the screen has the room.
const PROMPT_WIDTH: u16 = 60;
const MESSAGE_WIDTH: u16 = 76;

/// Draws the app's progress bar and its popup, if it has either.
pub fn draw(buf: &mut Buffer, app: &App, skin: Skin) {
    let body = chrome::body(app.cx.screen);
    if let Some(loading) = &app.loading
        && app.shows_progress()
    {
        draw_progress(buf, progress_area(app.cx.screen), loading, skin);
    }
    let Some(popup) = &app.popup else {
        return;
    };
    dim_text(buf);
    match popup.view() {
        PopupView::Help { scroll } => draw_help(buf, &app.help_page(), scroll, skin),
        PopupView::Message { title, text } => draw_message(buf, body, title, text, skin),
        PopupView::ReadError(error) => draw_read_error(buf, body, error, skin),
        PopupView::Menu(menu) => draw_menu(buf, app.cx.screen, &menu, skin),
        PopupView::Prompt(prompt) => draw_prompt(buf, body, &prompt, skin),
    }
}

/// Dims the text that has been drawn so far, so that a popup stands out from it.
fn dim_text(buf: &mut Buffer) {
    for cell in &mut buf.content {
        // A half block is a cell of a maze in the foreground colour, and keeps its brightness.
        let is_text = cell.bg == Color::Reset && cell.symbol() != "▀";
        if is_text {
            cell.modifier = Modifier::DIM;
        }
    }
}

/// Draws a box in the middle of `body`, just tall enough for `lines`.
fn draw_box(
    buf: &mut Buffer,
    body: Rect,
    title: &str,
    width: u16,
    lines: Vec<Line<'_>>,
    border: Style,
) {
    let height = u16::try_from(lines.len() + usize::from(FRAME_ROWS)).unwrap_or(u16::MAX);
    let area = paint::centred(body, width, height);
    paint::pane(buf, area, title, border);
    paint::lines(buf, chrome::text_area(area), lines);
}

fn draw_message(buf: &mut Buffer, body: Rect, title: &str, text: &str, skin: Skin) {
    let width = MESSAGE_WIDTH.min(body.width);
    let text = skin.wording.apply(text);
    let lines = wrap(&text, width - FRAME_COLUMNS);
    let lines = lines.into_iter().map(Line::raw).collect();
    draw_box(buf, body, title, width, lines, skin.warning());
}

fn draw_read_error(buf: &mut Buffer, body: Rect, error: &ReadError, skin: Skin) {
    let title = "That would not open";
    let width = MESSAGE_WIDTH.min(body.width);
    let lines = error_lines(error, width - FRAME_COLUMNS, skin.wording);
    draw_box(buf, body, title, width, lines, skin.warning());
}

/// The lines that show a parse error. The quoted line of the file is not wrapped: it is scrolled
/// left until the caret under it is in view.
pub fn error_lines(error: &ReadError, columns: u16, wording: Wording) -> Vec<Line<'static>> {
    /// Room for the indent, the caret and a little of the text after the caret.
    const COLUMNS_AROUND_CARET: usize = 11;

    let mut lines: Vec<Line<'_>> = wrap(&wording.apply(&error.headline()), columns)
        .into_iter()
        .map(|line| line.to_owned().into())
        .collect();
    if let Some((excerpt, caret)) = error.excerpt() {
        let overflow = (caret + COLUMNS_AROUND_CARET).saturating_sub(columns.into());
        let visible = clipped_start(excerpt, excerpt.width().saturating_sub(overflow));
        let scrolled = excerpt.width() - visible.width();
        let padding = " ".repeat(caret.saturating_sub(scrolled));
        lines.push(format!("  {visible}").into());
        lines.push(format!("  {padding}^").into());
    }
    lines
}

/// The text under a menu or a prompt, padded to `min_rows` so that the box keeps its size as the
/// text changes. An `Err` is drawn as a warning.
fn explanation_lines(
    explanation: &Result<String, String>,
    columns: u16,
    min_rows: usize,
    skin: Skin,
) -> Vec<Line<'_>> {
    let (text, style) = match explanation {
        Ok(text) => (text, skin.muted()),
        Err(warning) => (warning, skin.warning()),
    };
    let mut lines: Vec<Line<'_>> = wrap(&skin.wording.apply(text), columns)
        .into_iter()
        .map(|line| Line::styled(line.to_owned(), style))
        .collect();
    lines.resize(lines.len().max(min_rows), Line::default());
    lines
}

/// Draws a bar of moving stripes, as how long a reading will take is not known.
fn draw_progress(buf: &mut Buffer, area: Rect, loading: &Loading, skin: Skin) {
    const STRIPE_PERIOD: usize = 24;
    const STRIPE_WIDTH: usize = 8;
    const COLUMNS_PER_FRAME: usize = 2;

    let frame = (loading.waited.as_millis() / Loading::FRAME_INTERVAL.as_millis()) as usize;
    let shift = frame * COLUMNS_PER_FRAME % STRIPE_PERIOD;
    let bar = (0..usize::from(area.width - FRAME_COLUMNS)).map(|column| {
        let phase = (column + STRIPE_PERIOD - shift) % STRIPE_PERIOD;
        if phase < STRIPE_WIDTH {
            Span::styled("━", skin.accent())
        } else {
            Span::styled("─", skin.faint())
        }
    });
    let title = format!("Opening {}", loading.name);
    let lines = vec![bar.collect(), Line::styled("Esc cancels", skin.muted())];
    paint::pane(buf, area, &title, skin.accent());
    paint::lines(buf, chrome::text_area(area), lines);
}

fn draw_help(buf: &mut Buffer, page: &HelpPage, scroll: u16, skin: Skin) {
    let scroll = scroll.min(page.max_scroll());
    let has_more = scroll < page.max_scroll();
    paint::pane(buf, page.area, "Keys", skin.accent());
    paint::footnote(buf, page.area, if has_more { "↓ more" } else { "" }, skin);

    let mut remaining = chrome::inside(page.area);
    let _margin = chrome::cut_left(&mut remaining, 1);
    for column in &page.columns {
        let area = chrome::cut_left(&mut remaining, HelpPage::COLUMN_WIDTH);
        let visible = column.iter().skip(scroll.into());
        let lines = visible.map(|&line| help_line(line, page, skin));
        paint::lines(buf, area, lines);
    }
}

fn help_line(line: HelpLine, page: &HelpPage, skin: Skin) -> Line<'static> {
    match line {
        HelpLine::Heading(title) => Span::styled(title, Style::new().bold().underlined()).into(),
        HelpLine::Keys(binding) => {
            let key_width = page.key_width(binding);
            let keys = Span::styled(format!("{:key_width$}", binding.label()), skin.key());
            Line::from(vec![keys, binding.help(&page.modes).into()])
        }
    }
}

fn draw_menu(buf: &mut Buffer, screen: Rect, menu: &MenuView, skin: Skin) {
    let layout = MenuLayout::new(menu, screen, skin.wording);
    paint::pane(buf, layout.area, &menu.title, skin.accent());
    if layout.has_rows_below {
        paint::footnote(buf, layout.area, "↓ more", skin);
    }
    for placed in &layout.rows {
        let row = &menu.rows[placed.index];
        let widths = RowWidths {
            name: layout.name_width.into(),
            detail: placed.area.width.saturating_sub(layout.name_width).into(),
        };
        let line = if placed.index == menu.selected {
            selected_row_line(row, widths, skin)
        } else {
            row_line(row, widths, skin)
        };
        paint::line(buf, placed.area, line);
    }
    let explanation = explanation_lines(&menu.explanation, layout.explanation.width, 0, skin);
    paint::lines(buf, layout.explanation, explanation);
}

/// The widths of a menu's two columns.
#[derive(Clone, Copy)]
struct RowWidths {
    name: usize,
    detail: usize,
}

/// A row of a menu that is not selected.
fn row_line(row: &MenuRow, widths: RowWidths, skin: Skin) -> Line<'static> {
    let detail_style = match row {
        MenuRow::Choice { .. } | MenuRow::Link { .. } => skin.muted(),
        MenuRow::Setting { .. } => Style::new(),
    };
    two_column_line(&row_name(row), &row_detail(row), detail_style, widths)
}

/// The selected row of a menu. A setting has arrows around its value.
fn selected_row_line(row: &MenuRow, widths: RowWidths, skin: Skin) -> Line<'static> {
    let detail = match row {
        MenuRow::Setting { value, .. } => {
            let room = widths.detail.saturating_sub("‹  ›".width());
            format!("‹ {} ›", clipped(value, room))
        }
        MenuRow::Choice { .. } | MenuRow::Link { .. } => row_detail(row),
    };
    two_column_line(&row_name(row), &detail, Style::new(), widths).style(skin.selected())
}

/// The left column of a row.
fn row_name(row: &MenuRow) -> String {
    match row {
        MenuRow::Choice { name, chosen, .. } if *chosen => format!("● {name}"),
        MenuRow::Choice { name, .. } => format!("○ {name}"),
        MenuRow::Link { name, .. } => format!("  {name} ›"),
        MenuRow::Setting { name, .. } => format!("  {name}"),
    }
}

/// The right column of a row.
fn row_detail(row: &MenuRow) -> String {
    match row {
        MenuRow::Choice { summary: text, .. } => (*text).to_owned(),
        MenuRow::Link { summary: text, .. } => format!("  {text}"),
        MenuRow::Setting { value, .. } => format!("  {value}"),
    }
}

/// A line that is padded to its full width, so that a highlight spans the whole menu.
fn two_column_line(
    name: &str,
    detail: &str,
    detail_style: Style,
    widths: RowWidths,
) -> Line<'static> {
    let detail = clipped(detail, widths.detail);
    Line::from(vec![
        Span::raw(format!("{name:0$}", widths.name)),
        Span::styled(format!("{detail:0$}", widths.detail), detail_style),
    ])
}

/// Draws a prompt. Of text that is too long, the end stays in view.
fn draw_prompt(buf: &mut Buffer, body: Rect, prompt: &PromptView<'_>, skin: Skin) {
    const EXPLANATION_ROWS: usize = 2;
    /// The `› ` before the text and the cursor after it.
    const MARKER_COLUMNS: u16 = 3;

    let width = PROMPT_WIDTH.min(body.width);
    let columns = width - FRAME_COLUMNS;
    let typed = clipped_start(prompt.text, usize::from(columns - MARKER_COLUMNS));
    let input = Line::from(vec![
        Span::styled("› ", skin.key()),
        Span::styled(typed, Style::new().bold()),
        Span::styled(" ", Style::new().reversed()),
    ]);
    let mut lines = vec![input, Line::default()];
    lines.extend(explanation_lines(
        &prompt.explanation,
        columns,
        EXPLANATION_ROWS,
        skin,
    ));
    draw_box(buf, body, prompt.title, width, lines, skin.accent());
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_caret_stays_under_its_place_at_any_width() {
        let text = "迷路迷路迷路 a long line with a fault at the ? and more after it";
        let error = ReadError::at(text.find('?').unwrap(), "what is this").located_in(text);
        for columns in 16..80 {
            let lines: Vec<String> = error_lines(&error, columns, Wording::Flags)
                .iter()
                .map(Line::to_string)
                .collect();
            let [.., excerpt, caret] = &lines[..] else {
                panic!("{lines:?}")
            };
            assert_eq!(
                excerpt[..excerpt.find('?').unwrap()].width() + 1,
                caret.width(),
                "{lines:?}"
            );
            assert!(caret.width() <= columns.into());
        }
    }
}
