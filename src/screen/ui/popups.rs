//! Help, messages, menus and prompts.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::paint;
use super::skin::Skin;
use crate::files::format::ReadError;
use crate::screen::app::edit::Form;
use crate::screen::app::keys::{COLUMN, HelpLine, HelpPage, KEY_COLUMNS};
use crate::screen::app::popup::{Menu, Popup, Prompt, Row};
use crate::screen::app::{App, Loading, chrome};
use crate::support::text::wrap;
use crate::support::text::{clipped, clipped_start};

const WIDTH: u16 = 50;
const MESSAGE_WIDTH: u16 = 76;

pub fn draw(buf: &mut Buffer, app: &App, skin: Skin) {
    let [_, body, _] = chrome::split(app.cx.screen);
    if let Some(loading) = app
        .loading
        .as_ref()
        .filter(|loading| loading.waited >= Loading::PULSE)
    {
        progress(buf, body, loading, skin);
    }
    if app.popup.is_some() {
        // The text behind steps back. Half blocks are drawn in the text's colour, and are left alone.
        buf.content
            .iter_mut()
            .filter(|cell| cell.bg == Color::Reset && cell.symbol() != "▀")
            .for_each(|cell| cell.modifier = Modifier::DIM);
    }
    let width = MESSAGE_WIDTH.min(body.width);
    match &app.popup {
        None => {}
        Some(Popup::Help { scroll }) => help(buf, &app.help_page(), *scroll, skin),
        Some(Popup::Message { title, text }) => {
            let lines = wrap(text, width - 4).into_iter().map(Line::raw).collect();
            framed(buf, body, title, width, lines, skin.warning());
        }
        Some(Popup::Unreadable(error)) => {
            framed(
                buf,
                body,
                "That would not open",
                width,
                error_lines(error, width - 4),
                skin.warning(),
            );
        }
        Some(Popup::Edit(dialog)) => match dialog.form() {
            Form::Menu(form) => menu(buf, body, &form, skin),
            Form::Prompt(form) => prompt(buf, body, &form, skin),
        },
        Some(Popup::Search(search)) => match search.prompt() {
            Some(form) => prompt(buf, body, &form, skin),
            None => menu(buf, body, &search.menu(), skin),
        },
        Some(Popup::Generate(generate)) => menu(buf, body, &generate.menu(), skin),
        Some(Popup::Export(export)) => prompt(buf, body, &export.prompt(), skin),
    }
}

/// A box in the middle of `body`, just tall enough for `lines`.
fn framed(
    buf: &mut Buffer,
    body: Rect,
    title: &str,
    width: u16,
    lines: Vec<Line<'_>>,
    border: Style,
) {
    let area = paint::centred(
        body,
        width,
        u16::try_from(lines.len() + 2).unwrap_or(u16::MAX),
    );
    paint::pane(buf, area, title, border);
    paint::lines(buf, chrome::text_area(area), lines);
}

/// A reading error. The line that it quotes is not wrapped, but slides left until its caret is in view.
pub fn error_lines(error: &ReadError, columns: u16) -> Vec<Line<'static>> {
    let mut lines: Vec<Line<'_>> = wrap(&error.headline(), columns)
        .into_iter()
        .map(|line| line.to_owned().into())
        .collect();
    if let Some((excerpt, caret)) = error.excerpt() {
        let hidden = (caret + 11).saturating_sub(columns.into());
        let shown = clipped_start(excerpt, excerpt.width().saturating_sub(hidden));
        let caret = caret.saturating_sub(excerpt.width() - shown.width());
        lines.extend([format!("  {shown}"), format!("  {:caret$}^", "")].map(Line::from));
    }
    lines
}

/// At least `rows` lines, so that the box keeps its size as the text changes.
fn about_lines<'a>(
    about: &'a Result<String, String>,
    columns: u16,
    rows: usize,
    skin: Skin,
) -> Vec<Line<'a>> {
    let (text, style) = about.as_ref().map_or_else(
        |problem| (problem, skin.warning()),
        |text| (text, skin.muted()),
    );
    let mut lines: Vec<Line<'_>> = wrap(text, columns)
        .into_iter()
        .map(|line| Line::styled(line, style))
        .collect();
    lines.resize(lines.len().max(rows), Line::default());
    lines
}

fn progress(buf: &mut Buffer, body: Rect, loading: &Loading, skin: Skin) {
    let width = WIDTH.min(body.width);
    let lit = (loading.waited.as_millis() / Loading::PULSE.as_millis()) as usize * 2;
    let bar = (0..usize::from(width - 4)).map(|column| {
        if (column + 24 - lit % 24) % 24 < 8 {
            Span::styled("━", skin.accent())
        } else {
            Span::styled("─", skin.faint())
        }
    });
    let lines = vec![bar.collect(), Line::styled("Esc cancels", skin.muted())];
    framed(
        buf,
        body,
        &format!("Opening {}", loading.name),
        width,
        lines,
        skin.accent(),
    );
}

fn help(buf: &mut Buffer, page: &HelpPage, scroll: u16, skin: Skin) {
    paint::pane(buf, page.area, "Keys", skin.accent());
    let scroll = scroll.min(page.hidden_rows());
    paint::footnote(
        buf,
        page.area,
        if scroll < page.hidden_rows() {
            "↓ more"
        } else {
            ""
        },
        skin,
    );
    let mut room = chrome::inside(page.area);
    chrome::cut_left(&mut room, 1);
    for column in &page.columns {
        let lines = column.iter().skip(scroll.into()).map(|line| match line {
            HelpLine::Heading(mode) => {
                Span::styled(mode.title(), Style::new().bold().underlined()).into()
            }
            HelpLine::Keys(binding) => Line::from(vec![
                Span::styled(
                    format!("{:1$}", binding.label(), KEY_COLUMNS.into()),
                    skin.key(),
                ),
                binding.help(&page.modes).into(),
            ]),
        });
        paint::lines(buf, chrome::cut_left(&mut room, COLUMN), lines);
    }
}

fn menu(buf: &mut Buffer, body: Rect, menu: &Menu, skin: Skin) {
    let width = WIDTH.min(body.width);
    let columns = usize::from(width - 4);
    let about = about_lines(&menu.about, width - 4, 3, skin);
    let (mut rows, mut selected_line) = (Vec::new(), 0);
    for (index, row) in menu.rows.iter().enumerate() {
        let is_choice = |row: &Row| matches!(row, Row::Choice { .. });
        if index > 0 && is_choice(row) != is_choice(&menu.rows[index - 1]) {
            rows.push(Line::default());
        }
        let is_selected = index == menu.selected;
        let (left, right, right_style) = match row {
            Row::Choice { name, gist, chosen } => (
                format!("{} {name}", if *chosen { '●' } else { '○' }),
                (*gist).to_owned(),
                skin.muted(),
            ),
            Row::Link { name, gist } => (format!("  {name} ›"), format!("  {gist}"), skin.muted()),
            Row::Setting { name, value } if is_selected => {
                (format!("  {name}"), format!("‹ {value} ›"), Style::new())
            }
            Row::Setting { name, value } => {
                (format!("  {name}"), format!("  {value}"), Style::new())
            }
        };
        let right = format!("{:1$}", clipped(&right, columns - 20), columns - 20);
        let mut line = Line::from(vec![
            Span::raw(format!("{left:20}")),
            Span::styled(
                right,
                if is_selected {
                    Style::new()
                } else {
                    right_style
                },
            ),
        ]);
        if is_selected {
            (selected_line, line.style) = (rows.len(), skin.selected());
        }
        rows.push(line);
    }
    let room = usize::from(body.height)
        .saturating_sub(3 + about.len())
        .max(3);
    let shown = rows
        .into_iter()
        .skip((selected_line + 1).saturating_sub(room))
        .take(room);
    framed(
        buf,
        body,
        &menu.title,
        width,
        shown.chain([Line::default()]).chain(about).collect(),
        skin.accent(),
    );
}

fn prompt(buf: &mut Buffer, body: Rect, prompt: &Prompt<'_>, skin: Skin) {
    let width = (WIDTH + 10).min(body.width);
    let typed = Span::styled(
        clipped_start(prompt.text, usize::from(width - 7)),
        Style::new().bold(),
    );
    let mut lines = vec![
        Line::from(vec![
            Span::styled("› ", skin.key()),
            typed,
            Span::styled(" ", Style::new().reversed()),
        ]),
        Line::default(),
    ];
    lines.extend(about_lines(&prompt.about, width - 4, 2, skin));
    framed(buf, body, prompt.title, width, lines, skin.accent());
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_caret_stays_under_its_place_at_any_width() {
        let text = "迷路迷路迷路 a long line with a fault at the ? and more after it";
        let error = ReadError::at(text.find('?').unwrap(), "what is this").located_in(text);
        for columns in 16..80 {
            let lines: Vec<String> = error_lines(&error, columns)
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
