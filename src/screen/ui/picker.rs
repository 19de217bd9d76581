//! The picker: a list on the left, and the highlighted maze on the right.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::graph_view::GraphView;
use super::maze_view::MazeView;
use super::skin::Skin;
use super::{bars, paint};
use crate::screen::app::Context;
use crate::screen::app::picker::{self, Destination, Group, Likeness, Picker, PickerLayout};
use crate::support::text::wrap;
use crate::support::text::{clipped, clipped_start, printable, sentence_case};

pub fn draw(buf: &mut Buffer, picker: &Picker, cx: &Context, skin: Skin) {
    let layout = PickerLayout::new(cx.screen);
    let folder = if cx.has_shell {
        picker.folder.to_string_lossy()
    } else {
        "or drop a file here".into()
    };
    let folder = printable(&folder);
    let shown = clipped_start(&folder, cx.screen.width.saturating_sub(20).into());
    bars::header(
        buf,
        cx.screen,
        "Open a maze",
        [vec![Span::styled(shown, skin.muted())]],
        Span::default(),
    );
    list(buf, picker, &layout, cx, skin);
    preview(buf, picker, &layout, skin);
}

fn list(buf: &mut Buffer, picker: &Picker, layout: &PickerLayout, cx: &Context, skin: Skin) {
    let ((selected, count), columns) = (picker.place(), usize::from(layout.list.width));
    paint::pane(buf, layout.list_pane, "Mazes", skin.faint());
    paint::footnote(
        buf,
        layout.list_pane,
        &if count == 0 {
            "no match".into()
        } else {
            format!("{} of {count}", selected + 1)
        },
        skin,
    );
    let typed = Span::styled(
        clipped_start(&picker.filter, columns.saturating_sub(5)),
        Style::new().bold(),
    );
    let invitation = if cx.has_shell {
        "search, or type a path"
    } else {
        "search"
    };
    let invitation = Span::styled(
        if picker.filter.is_empty() {
            invitation
        } else {
            ""
        },
        skin.muted(),
    );
    paint::line(
        buf,
        layout.filter,
        vec![
            Span::styled(" › ", skin.key()),
            typed,
            Span::styled(" ", Style::new().reversed()),
            invitation,
        ],
    );
    let lines = picker.lines().map(|line| match line {
        picker::Line::Heading(Group::Lessons) => Line::styled(" Lessons", skin.key()),
        picker::Line::Heading(Group::Bundled) => Line::styled(" Built in", skin.key()),
        picker::Line::Heading(_) => Line::styled(
            if cx.has_shell {
                " This folder"
            } else {
                " Your files"
            },
            skin.key(),
        ),
        picker::Line::Item(place, item) => {
            let name = if matches!(item.group, Group::Nested | Group::Typed) {
                clipped_start
            } else {
                clipped
            }(&item.name, columns.saturating_sub(4));
            match place == selected {
                true => Line::styled(
                    format!(
                        " ▸ {name}{:1$}",
                        "",
                        columns.saturating_sub(name.width() + 3)
                    ),
                    skin.selected(),
                ),
                false => Line::raw(format!("   {name}")),
            }
        }
    });
    paint::lines(buf, layout.list, lines);
}

fn preview(buf: &mut Buffer, picker: &Picker, layout: &PickerLayout, skin: Skin) {
    let item = picker.highlighted();
    let title = picker
        .preview
        .as_ref()
        .and_then(|preview| preview.as_ref().ok()?.title.as_deref());
    paint::pane(
        buf,
        layout.preview_pane,
        title
            .or(item.map(|item| item.name.as_str()))
            .unwrap_or_default(),
        skin.faint(),
    );
    let whole = paint::padded(layout.picture.union(layout.facts));
    match (&picker.preview, item.map(|item| &item.destination)) {
        (Some(Ok(preview)), _) => {
            likeness(buf, &preview.likeness, layout.picture, skin);
            let area = paint::padded(layout.facts);
            let facts = wrap(&preview.facts, area.width)
                .into_iter()
                .map(|line| Line::styled(line, skin.muted()));
            let about = wrap(preview.about.as_deref().unwrap_or_default(), area.width)
                .into_iter()
                .map(Line::raw);
            let lines: Vec<Line<'_>> = facts.chain(about).collect();
            let spare = area.height.saturating_sub(lines.len() as u16).min(1);
            paint::lines(
                buf,
                Rect {
                    y: area.y + spare,
                    height: area.height - spare,
                    ..area
                },
                lines,
            );
        }
        (Some(Err(error)), _) => {
            let heading = [
                Line::default(),
                Line::styled("This will not open as it is", skin.warning().bold()),
                Line::default(),
            ];
            paint::lines(
                buf,
                whole,
                heading
                    .into_iter()
                    .chain(super::popups::error_lines(error, whole.width)),
            );
        }
        (None, destination) => {
            let text = match destination {
                Some(Destination::Folder(_)) => picker
                    .trouble
                    .as_deref()
                    .unwrap_or("A folder. Enter goes into it."),
                Some(_) => "Reading…",
                None => "Nothing here matches. Esc clears the search.",
            };
            remark(buf, whole, text, skin);
        }
    }
}

pub fn likeness(buf: &mut Buffer, likeness: &Likeness, room: Rect, skin: Skin) {
    match likeness {
        Likeness::Maze {
            camera,
            picture,
            points,
        } => {
            let view = MazeView {
                camera: *camera,
                picture,
                skin,
            };
            view.cells(buf);
            view.labels(buf, points.iter());
        }
        Likeness::Graph {
            camera,
            picture,
            graph,
            drawing,
        } => {
            GraphView {
                camera: *camera,
                graph,
                drawing,
                picture,
                skin,
            }
            .draw(buf, &[]);
        }
        Likeness::Missing(why) => remark(
            buf,
            paint::padded(room),
            &sentence_case(&why.to_string()),
            skin,
        ),
    }
}

fn remark(buf: &mut Buffer, area: Rect, text: &str, skin: Skin) {
    let lines = wrap(text, area.width)
        .into_iter()
        .map(|line| Line::styled(line, skin.muted()).centered());
    paint::lines(buf, paint::centred(area, area.width, 3), lines);
}
