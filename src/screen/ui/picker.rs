//! Draws the picker: a list on the left, and a preview of the highlighted maze on the right.

use std::borrow::Cow;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::skin::Skin;
use super::thumbnail::{draw_message, draw_thumbnail};
use super::{bars, paint};
use crate::files::bundled;
use crate::files::format::{Choice, ReadError};
use crate::screen::app::Context;
use crate::screen::app::picker::{
    BundledSummary, ItemGroup, ItemTarget, Picker, PickerItem, PickerLayout, PickerLine, Preview,
};
use crate::support::text::{clipped, clipped_start, printable, wrap};

/// The columns of the header that the folder's name leaves for the title.
const TITLE_COLUMNS: u16 = 20;
/// The columns before an item's name or the filter, where the pointer goes.
const INDENT: usize = 3;

pub fn draw(buf: &mut Buffer, picker: &Picker, cx: &Context, skin: Skin) {
    let layout = PickerLayout::new(cx.screen);
    draw_header(buf, picker, cx, skin);
    draw_list(buf, picker, &layout, cx, skin);
    draw_filter(buf, layout.filter, &picker.filter, cx, skin);
    draw_preview(buf, picker, &layout, skin);
}

fn draw_header(buf: &mut Buffer, picker: &Picker, cx: &Context, skin: Skin) {
    let folder = if cx.has_shell {
        picker.folder.to_string_lossy()
    } else {
        "or drop a file here".into()
    };
    let folder = printable(&folder);
    let room = cx.screen.width.saturating_sub(TITLE_COLUMNS);
    let fact = vec![Span::styled(
        clipped_start(&folder, room.into()),
        skin.muted(),
    )];
    bars::header(buf, cx.screen, "Open a maze", [fact], Span::default());
}

fn draw_list(buf: &mut Buffer, picker: &Picker, layout: &PickerLayout, cx: &Context, skin: Skin) {
    let highlight = picker.highlight_position();
    let footnote = match picker.listed_count() {
        0 => "no match".into(),
        count => format!("{} of {count}", highlight + 1),
    };
    paint::pane(buf, layout.list_pane, &list_title(picker), skin.faint());
    paint::footnote(buf, layout.list_pane, &footnote, skin);

    let columns = usize::from(layout.list.width);
    let lines = picker.lines().map(|line| match line {
        PickerLine::Heading(group) => Line::styled(format!(" {}", heading(group, cx)), skin.key()),
        PickerLine::Item { position, item } if position == highlight => {
            let text = item_text(item, picker, columns);
            let padding = " ".repeat(columns.saturating_sub(INDENT + text.width()));
            Line::styled(format!(" ▸ {text}{padding}"), skin.selected())
        }
        PickerLine::Item { item, .. } => {
            Line::raw(format!("   {}", item_text(item, picker, columns)))
        }
    });
    paint::lines(buf, layout.list, lines);
}

fn list_title(picker: &Picker) -> String {
    let finished = bundled::lessons().filter(|lesson| picker.is_finished(lesson));
    match finished.count() {
        0 => "Lessons and mazes".into(),
        count => format!("{count} of {} lessons finished", bundled::lessons().count()),
    }
}

fn heading(group: ItemGroup, cx: &Context) -> &'static str {
    match group {
        ItemGroup::Lessons(title) => title,
        ItemGroup::Blank => "Draw your own",
        ItemGroup::Bundled => "Built in",
        _ if cx.has_shell => "This folder",
        _ => "Your files",
    }
}

/// A lesson's number and title, with a tick if it is finished, or else the item's name.
fn item_text<'a>(item: &'a PickerItem, picker: &Picker, columns: usize) -> Cow<'a, str> {
    if let ItemTarget::Bundled(file) = item.destination
        && let Some(number) = file.lesson_number()
        && let Some(summary) = BundledSummary::of(file)
    {
        let tick = if picker.is_finished(file) { " √" } else { "" };
        let text = format!("{number:>2} {}", summary.title);
        let room = columns.saturating_sub(INDENT + tick.width());
        return format!("{}{tick}", clipped(&text, room)).into();
    }
    clipped_name(item, columns)
}

/// An item's name for a list `columns` wide. A path loses its start, so that the file's name shows.
fn clipped_name(item: &PickerItem, columns: usize) -> Cow<'_, str> {
    let room = columns.saturating_sub(INDENT + 1);
    match item.group {
        ItemGroup::Nested | ItemGroup::Typed => clipped_start(&item.name, room),
        ItemGroup::Blank | ItemGroup::Lessons(_) | ItemGroup::Bundled | ItemGroup::Folder => {
            clipped(&item.name, room)
        }
    }
}

/// Draws what has been typed and a cursor or, until then, what could be typed.
fn draw_filter(buf: &mut Buffer, row: Rect, filter: &str, cx: &Context, skin: Skin) {
    let room = usize::from(row.width).saturating_sub(INDENT + 2);
    let mut spans = vec![
        Span::styled(" › ", skin.key()),
        Span::styled(clipped_start(filter, room), Style::new().bold()),
        Span::styled(" ", Style::new().reversed()),
    ];
    if filter.is_empty() {
        let placeholder = if cx.has_shell {
            "search, or type a path"
        } else {
            "search"
        };
        spans.push(Span::styled(placeholder, skin.muted()));
    }
    paint::line(buf, row, spans);
}

fn draw_preview(buf: &mut Buffer, picker: &Picker, layout: &PickerLayout, skin: Skin) {
    let item = picker.highlighted();
    let own_title = match &picker.preview {
        Some(Ok(preview)) => preview.title.as_deref(),
        _ => None,
    };
    let item_name = item.map_or("", |item| &item.name);
    let title = own_title.unwrap_or(item_name);
    paint::pane(buf, layout.preview_pane, title, skin.faint());

    let text_area = paint::padded(layout.picture.union(layout.facts));
    match &picker.preview {
        Some(Ok(preview)) => {
            if !layout.picture.is_empty() {
                draw_thumbnail(buf, &preview.thumbnail, layout.picture, skin);
            }
            draw_facts(buf, paint::padded(layout.facts), preview, skin);
        }
        Some(Err(error)) if error.choices().is_empty() => draw_error(buf, text_area, error, skin),
        Some(Err(question)) => draw_question(buf, text_area, question.choices(), skin),
        None => {
            let message = match item.map(|item| &item.destination) {
                Some(ItemTarget::Folder(_)) => match &picker.listing_error {
                    Some(error) => error,
                    None => "A folder. Enter goes into it.",
                },
                Some(ItemTarget::Blank(_)) => "Only a start and an end. Enter opens the editor.",
                Some(_) => "Reading…",
                None => "Nothing here matches. Esc clears the search.",
            };
            draw_message(buf, text_area, message, skin);
        }
    }
}

fn draw_facts(buf: &mut Buffer, mut area: Rect, preview: &Preview, skin: Skin) {
    let about = preview.about.as_deref().unwrap_or_default();
    let about = skin.wording.apply(about);
    let mut lines = Vec::new();
    for line in wrap(&preview.facts, area.width) {
        lines.push(Line::styled(line, skin.muted()));
    }
    for line in wrap(&about, area.width) {
        lines.push(Line::raw(line));
    }
    // A spare row parts the text from the picture.
    if lines.len() < usize::from(area.height) {
        area.y += 1;
        area.height -= 1;
    }
    paint::lines(buf, area, lines);
}

fn draw_question(buf: &mut Buffer, area: Rect, choices: &[Choice], skin: Skin) {
    let mut lines = vec![
        Line::default(),
        Line::styled("This needs a choice", skin.key()),
    ];
    for line in wrap("Enter shows each way to read it.", area.width) {
        lines.push(Line::styled(line, skin.muted()));
    }
    for choice in choices {
        lines.push(Line::default());
        lines.extend(
            wrap(choice.description(), area.width)
                .into_iter()
                .map(Line::raw),
        );
    }
    paint::lines(buf, area, lines);
}

fn draw_error(buf: &mut Buffer, area: Rect, error: &ReadError, skin: Skin) {
    let mut lines = vec![
        Line::default(),
        Line::styled("This will not open as it is", skin.warning().bold()),
        Line::default(),
    ];
    lines.extend(super::popups::error_lines(error, area.width, skin.wording));
    paint::lines(buf, area, lines);
}
