//! How a file is read: its text beside the maze, over the choices, the notes and the flags.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::skin::Skin;
use super::{bars, paint};
use crate::files::format::ReadError;
use crate::screen::app::Context;
use crate::screen::app::chrome::{inside, text_area};
use crate::screen::app::import::{Control, Import, LABEL};
use crate::support::text::{counted, printable, sentence_case, wrap};

pub fn draw(buf: &mut Buffer, import: &Import, cx: &Context, skin: Skin) {
    let layout = import.layout(cx.screen);
    let preview = import
        .trial
        .as_ref()
        .and_then(|trial| trial.preview.as_ref());
    let state = match import.error() {
        _ if import.is_reading() => Span::styled("reading…", skin.muted()),
        Some(_) => Span::styled("not ready", skin.warning()),
        None => Span::styled("ready", skin.accent()),
    };
    let facts = preview
        .iter()
        .flat_map(|preview| preview.facts.split(" · "));
    let facts = facts.map(|fact| vec![Span::styled(fact, skin.muted())]);
    bars::header(buf, cx.screen, &import.source.name(), facts, state);
    text(buf, layout.text, import, skin);
    paint::pane(buf, layout.maze, "The maze as read", skin.faint());
    if let Some(preview) = preview {
        super::picker::likeness(buf, &preview.likeness, inside(layout.maze), skin);
    } else if import.error().is_some() {
        let middle = paint::centred(inside(layout.maze), layout.maze.width, 1);
        paint::line(
            buf,
            middle,
            Line::styled("No maze yet", skin.muted()).centered(),
        );
    }
    choices(buf, layout.choices, import, skin);
    notes(buf, layout.notes, import, cx, skin);
    let (flags, area) = (import.flags(), paint::padded(layout.flags));
    let lead = match import.trial {
        _ if !flags.is_empty() => "As flags:",
        Some(_) if import.error().is_none() => "This reading takes no flags.",
        _ => "",
    };
    let lead = Span::styled(lead, skin.muted());
    let words = std::iter::once(lead).chain(flags.iter().map(|flag| Span::raw(printable(flag))));
    let mut lines = paint::flowing(words.map(|word| vec![word]), " ", area.width);
    if lines.len() > area.height.into() {
        lines = vec![Line::styled(
            "The flags do not fit; y copies them.",
            skin.muted(),
        )];
    }
    paint::lines(buf, area, lines);
}

fn text(buf: &mut Buffer, pane: Rect, import: &Import, skin: Skin) {
    let (lines, used, area) = (import.lines(), import.lines_in_use(), inside(pane));
    paint::pane(buf, pane, "The file", skin.faint());
    if lines.len() > area.height.into() {
        paint::footnote(buf, pane, &counted(lines.len(), "line"), skin);
    }
    let (digits, place) = (
        lines.len().to_string().len() + 1,
        import.error().and_then(ReadError::place),
    );
    let room = usize::from(area.width).saturating_sub(digits + 6);
    let hidden = place.map_or(0, |(_, column)| column.saturating_sub(room));
    let shown = (1..)
        .zip(lines)
        .skip(import.top_line)
        .map(|(number, line): (usize, _)| {
            let is_used = (used.first..=used.last).contains(&number);
            let fault = place
                .filter(|&(line, _)| line == number)
                .map(|(_, column)| column - 1 - hidden.min(column - 1));
            let mut rest = line.chars().skip(hidden).take(area.width.into());
            let style = if is_used { Style::new() } else { skin.muted() };
            let mut spans = vec![
                Span::styled(
                    format!("{number:digits$}"),
                    if fault.is_some() {
                        skin.warning()
                    } else {
                        skin.muted()
                    },
                ),
                Span::styled(if is_used { " ▌" } else { "  " }, skin.accent()),
                Span::styled(
                    rest.by_ref()
                        .take(fault.unwrap_or(usize::MAX))
                        .collect::<String>(),
                    style,
                ),
            ];
            spans.extend(fault.map(|_| {
                Span::styled(
                    rest.next().unwrap_or(' ').to_string(),
                    skin.warning().reversed(),
                )
            }));
            spans.push(Span::styled(rest.collect::<String>(), style));
            Line::from(spans)
        });
    paint::lines(buf, area, shown);
}

fn choices(buf: &mut Buffer, pane: Rect, import: &Import, skin: Skin) {
    paint::pane(buf, pane, "How to read it", skin.accent());
    let below = import
        .rows(pane)
        .last()
        .map_or(0, |(place, ..)| import.controls().len() - place - 1);
    paint::footnote(
        buf,
        pane,
        &if below > 0 {
            format!("↓ {below} more")
        } else {
            String::new()
        },
        skin,
    );
    for (place, control, row) in import.rows(pane) {
        let ((offers, chosen), is_selected) = (import.offers(control), place == import.selected);
        let (name, count) = match control {
            Control::FirstLine => ("First line".into(), String::new()),
            Control::LastLine => ("Last line".into(), String::new()),
            Control::Separator => ("Separator".into(), String::new()),
            Control::Shade => ("Walls".into(), String::new()),
            Control::CellSize => ("Cell size".into(), String::new()),
            Control::Symbol(index) => (
                import.symbol_name(index),
                times(import.reading.symbols[index].count),
            ),
        };
        let is_unknown = chosen.is_none() && !count.is_empty();
        let name = if is_unknown {
            Span::styled(name + " ?", skin.warning().bold())
        } else {
            Span::raw(name)
        };
        let room = usize::from(LABEL - 2).saturating_sub(name.content.width());
        let pointer = Span::styled(if is_selected { "▸ " } else { "  " }, skin.key());
        paint::line(
            buf,
            row,
            vec![
                pointer,
                name,
                Span::styled(format!("{count:>room$}"), skin.muted()),
            ],
        );
        for (offer, area) in import.buttons(control, row) {
            let style = match Some(offer) == chosen {
                true if is_selected => skin.selected(),
                true => skin.key(),
                false => skin.muted(),
            };
            let is_ticked = Some(offer) == chosen && offers[0] != "‹";
            let (open, close) = if is_ticked { ('[', ']') } else { (' ', ' ') };
            paint::line(
                buf,
                area,
                Span::styled(format!("{open}{}{close}", offers[offer]), style),
            );
        }
    }
}

fn times(count: u32) -> String {
    match count {
        1_000_000.. => format!("×{}M ", count / 1_000_000),
        10_000.. => format!("×{}k ", count / 1000),
        _ => format!("×{count} "),
    }
}

fn notes(buf: &mut Buffer, pane: Rect, import: &Import, cx: &Context, skin: Skin) {
    let mut notes: Vec<(String, Style)> = import
        .said
        .iter()
        .chain(&cx.flash)
        .map(|said| (said.clone(), skin.warning().bold()))
        .collect();
    let title = match import.trial.as_ref().map(|trial| &trial.remarks) {
        Some(Err(error)) => {
            notes.push((sentence_case(error.cause()), skin.warning()));
            notes.push((
                "The arrow keys or a click change the reading here.".into(),
                skin.muted(),
            ));
            error
                .place()
                .map_or("What is wrong".into(), |(line, column)| {
                    format!("Line {line}, column {column}")
                })
        }
        Some(Ok(remarks)) => {
            notes.extend(
                remarks
                    .iter()
                    .map(|remark| (sentence_case(remark), Style::new())),
            );
            notes.push(("Enter opens the maze.".into(), skin.muted()));
            "Notes".into()
        }
        None => String::new(),
    };
    let area = text_area(pane);
    paint::pane(
        buf,
        pane,
        &title,
        if import.error().is_some() {
            skin.warning()
        } else {
            skin.faint()
        },
    );
    let wrapped = notes
        .iter()
        .map(|(note, style)| (wrap(note, area.width), *style));
    let lines: Vec<Line<'_>> = wrapped
        .flat_map(|(lines, style)| lines.into_iter().map(move |line| Line::styled(line, style)))
        .collect();
    paint::footnote(
        buf,
        pane,
        if lines.len() > usize::from(area.height) + 1 {
            "…"
        } else {
            ""
        },
        skin,
    );
    paint::lines(buf, area, lines);
}
