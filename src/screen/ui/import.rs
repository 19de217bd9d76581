//! Draws the import screen: the file's text beside the maze, over the controls, the notes and the
//! flags. `app::import::layout` has a sketch of it.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::skin::Skin;
use super::thumbnail::draw_thumbnail;
use super::{bars, paint};
use crate::files::format::ReadError;
use crate::screen::app::Context;
use crate::screen::app::chrome::{inside, text_area};
use crate::screen::app::import::{Control, ControlRow, Import, LABEL_COLUMNS};
use crate::screen::app::picker::Preview;
use crate::support::text::{counted, printable, sentence_case, wrap};

/// The columns between a line's number and its text, or before a control's name.
const GUTTER: usize = 2;
/// The text scrolls sideways to show this many columns after an error.
const COLUMNS_AFTER_ERROR: usize = 4;

pub fn draw(buf: &mut Buffer, import: &Import, cx: &Context, skin: Skin) {
    let layout = import.layout(cx);
    draw_header(buf, import, cx, skin);
    draw_text(buf, layout.text, import, skin);
    draw_maze(buf, layout.maze, import, skin);
    draw_controls(buf, layout.controls, import, skin);
    draw_notes(buf, layout.notes, import, cx, skin);
    draw_flags(buf, paint::padded(layout.flags), import, skin);
}

fn preview(import: &Import) -> Option<&Preview> {
    import.attempt.as_ref()?.preview.as_ref()
}

fn draw_header(buf: &mut Buffer, import: &Import, cx: &Context, skin: Skin) {
    let status = if import.is_reading() {
        Span::styled("reading…", skin.muted())
    } else if let Some(error) = import.error() {
        match error.choices() {
            [] => Span::styled("not ready", skin.warning()),
            _ => Span::styled("needs a choice", skin.accent()),
        }
    } else {
        Span::styled("ready", skin.accent())
    };
    let mut facts = Vec::new();
    if let Some(preview) = preview(import) {
        for fact in preview.facts.split(" · ") {
            facts.push(vec![Span::styled(fact, skin.muted())]);
        }
    }
    bars::header(buf, cx.screen, &import.source.name(), facts, status);
}

/// Draws the numbered lines of the file, with a bar beside those in use and any error picked out.
fn draw_text(buf: &mut Buffer, pane: Rect, import: &Import, skin: Skin) {
    let lines = import.lines();
    let area = inside(pane);
    paint::pane(buf, pane, "The file", skin.faint());
    if lines.len() > area.height.into() {
        paint::footnote(buf, pane, &counted(lines.len(), "line"), skin);
    }

    let in_use = import.lines_in_use();
    let error_position = import.error().and_then(ReadError::place);
    let number_width = lines.len().to_string().len() + 1;
    let room = usize::from(area.width).saturating_sub(number_width + GUTTER + COLUMNS_AFTER_ERROR);
    let hidden_columns = error_position.map_or(0, |(_, column)| column.saturating_sub(room));

    let in_view = lines.iter().enumerate().skip(import.top_line);
    for ((index, line), row) in in_view.zip(area.rows()) {
        let number = index + 1;
        let error_offset = match error_position {
            Some((line, column)) if line == number => {
                Some((column - 1).saturating_sub(hidden_columns))
            }
            _ => None,
        };
        let number_style = match error_offset {
            Some(_) => skin.warning(),
            None => skin.muted(),
        };
        let is_in_use = (in_use.first..=in_use.last).contains(&number);
        let bar = if is_in_use { " ▌" } else { "  " };
        let style = if is_in_use {
            Style::new()
        } else {
            skin.muted()
        };
        let visible = line.chars().skip(hidden_columns).take(area.width.into());

        let mut spans = vec![
            Span::styled(format!("{number:number_width$}"), number_style),
            Span::styled(bar, skin.accent()),
        ];
        spans.extend(text_spans(visible, error_offset, style, skin));
        paint::line(buf, row, spans);
    }
}

/// The characters of a line in `style`, except for the one at `error_offset`.
fn text_spans(
    mut characters: impl Iterator<Item = char>,
    error_offset: Option<usize>,
    style: Style,
    skin: Skin,
) -> Vec<Span<'static>> {
    let Some(offset) = error_offset else {
        return vec![Span::styled(characters.collect::<String>(), style)];
    };
    let before: String = characters.by_ref().take(offset).collect();
    // The error may be that the line ends too soon.
    let wrong = characters.next().unwrap_or(' ');
    let after: String = characters.collect();
    vec![
        Span::styled(before, style),
        Span::styled(wrong.to_string(), skin.warning().reversed()),
        Span::styled(after, style),
    ]
}

fn draw_maze(buf: &mut Buffer, pane: Rect, import: &Import, skin: Skin) {
    let noun = import.kind.noun();
    paint::pane(buf, pane, &format!("The {noun} as read"), skin.faint());
    if let Some(preview) = preview(import) {
        draw_thumbnail(buf, &preview.thumbnail, inside(pane), skin);
    } else if import.error().is_some() {
        let middle_row = paint::centred(inside(pane), pane.width, 1);
        let message = Line::styled(format!("No {noun} yet"), skin.muted()).centered();
        paint::line(buf, middle_row, message);
    }
}

fn draw_controls(buf: &mut Buffer, pane: Rect, import: &Import, skin: Skin) {
    paint::pane(buf, pane, "How to read it", skin.accent());
    if let Some(last_row) = import.control_rows(pane).last() {
        let below = import.controls().len() - last_row.index - 1;
        if below > 0 {
            paint::footnote(buf, pane, &format!("↓ {below} more"), skin);
        }
    }
    for row in import.control_rows(pane) {
        let is_selected = row.index == import.selected;
        let pointer = if is_selected { "▸ " } else { "  " };
        let mut spans = vec![Span::styled(pointer, skin.key())];
        spans.extend(control_label(import, row.control, skin));
        paint::line(buf, row.area, spans);
        draw_buttons(buf, row, import, skin);
    }
}

/// A control's name and, for a symbol, how often the symbol occurs.
fn control_label(import: &Import, control: Control, skin: Skin) -> [Span<'static>; 2] {
    let mut count = String::new();
    let name = match control {
        Control::Kind => Span::raw("Read as"),
        Control::Format => Span::raw("Format"),
        Control::Direction => Span::raw("Edges"),
        Control::CostColumn => Span::raw("Costs"),
        Control::LetterCase => Span::raw("Case"),
        Control::FirstLine => Span::raw("First line"),
        Control::LastLine => Span::raw("Last line"),
        Control::Separator => Span::raw("Separator"),
        Control::WallShade => Span::raw("Walls"),
        Control::CellSize => Span::raw("Cell size"),
        Control::Symbol(index) => {
            count = count_text(import.reading.symbols[index].count);
            let name = import.symbol_name(index);
            match import.choices(control).chosen {
                Some(_) => Span::raw(name),
                None => Span::styled(name + " ?", skin.warning().bold()),
            }
        }
    };
    let room = (usize::from(LABEL_COLUMNS) - GUTTER).saturating_sub(name.content.width());
    [name, Span::styled(format!("{count:>room$}"), skin.muted())]
}

fn count_text(count: u32) -> String {
    match count {
        1_000_000.. => format!("×{}M ", count / 1_000_000),
        10_000.. => format!("×{}k ", count / 1000),
        _ => format!("×{count} "),
    }
}

fn draw_buttons(buf: &mut Buffer, row: ControlRow, import: &Import, skin: Skin) {
    let choices = import.choices(row.control);
    for (choice, area) in import.buttons(row) {
        let is_chosen = Some(choice) == choices.chosen;
        let style = if !is_chosen {
            skin.muted()
        } else if row.index == import.selected {
            skin.selected()
        } else {
            skin.key()
        };
        let label = &choices.labels[choice];
        let text = if is_chosen && !row.control.is_stepper() {
            format!("[{label}]")
        } else {
            format!(" {label} ")
        };
        paint::line(buf, area, Span::styled(text, style));
    }
}

/// Draws the answer to the last key, and then the error or the reader's remarks.
fn draw_notes(buf: &mut Buffer, pane: Rect, import: &Import, cx: &Context, skin: Skin) {
    let area = text_area(pane);
    let mut lines = Vec::new();
    let mut add_note = |note: &str, style: Style| {
        for line in wrap(&skin.wording.apply(note), area.width) {
            lines.push(Line::styled(line.to_owned(), style));
        }
    };
    for message in import.message.iter().chain(&cx.status_message) {
        add_note(message, skin.warning().bold());
    }
    let (title, border) = match import.attempt.as_ref().map(|attempt| &attempt.remarks) {
        Some(Err(question)) if !question.choices().is_empty() => {
            add_note("The file leaves this open:", Style::new());
            for choice in question.choices() {
                add_note(&format!("• {}", choice.description()), Style::new());
            }
            add_note("Enter shows each way.", skin.muted());
            ("A choice".into(), skin.accent())
        }
        Some(Err(error)) => {
            add_note(&sentence_case(error.cause()), skin.warning());
            add_note(
                "The arrow keys or a click change the reading here.",
                skin.muted(),
            );
            (error_title(error), skin.warning())
        }
        Some(Ok(remarks)) => {
            for remark in remarks {
                add_note(&sentence_case(remark), Style::new());
            }
            if import.options.h_table.is_some() {
                add_note(
                    "Its h is the table that was pasted or dropped.",
                    Style::new(),
                );
            }
            add_note(
                &format!("Enter opens the {}.", import.kind.noun()),
                skin.muted(),
            );
            ("Notes".into(), skin.faint())
        }
        None => (String::new(), skin.faint()),
    };
    paint::pane(buf, pane, &title, border);
    // The last line is only advice, so losing just that one is not marked.
    if lines.len() > usize::from(area.height) + 1 {
        paint::footnote(buf, pane, "…", skin);
    }
    paint::lines(buf, area, lines);
}

fn error_title(error: &ReadError) -> String {
    match error.place() {
        Some((line, column)) => format!("Line {line}, column {column}"),
        None => "What is wrong".into(),
    }
}

fn draw_flags(buf: &mut Buffer, area: Rect, import: &Import, skin: Skin) {
    let flags = import.flags();
    let introduction = if !flags.is_empty() {
        "As flags:"
    } else if import.attempt.is_some() && import.error().is_none() {
        "This reading takes no flags."
    } else {
        ""
    };
    let mut words = vec![vec![Span::styled(introduction, skin.muted())]];
    for flag in &flags {
        words.push(vec![Span::raw(printable(flag))]);
    }
    let lines = paint::join_wrapping(words, " ", area.width);
    if lines.len() <= area.height.into() {
        paint::lines(buf, area, lines);
    } else {
        let apology = Line::styled("The flags do not fit; y copies them.", skin.muted());
        paint::line(buf, area, apology);
    }
}
