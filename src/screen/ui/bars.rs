//! Draws the rows that screens have in common: the header, the timeline and the footer.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};

use super::paint::{self, padded};
use super::skin::Skin;
use crate::screen::app::transport::{TimelineLength, Transport};
use crate::screen::app::{App, chrome};
use crate::support::text::{clipped, wrap};

/// A title may take half of the header, or this many columns if that is more.
const MIN_TITLE_COLUMNS: u16 = 30;
/// The columns that are kept clear before the state at the right of the header.
const STATE_GAP: u16 = 2;

/// Draws the message that stands in for everything else on a screen that is too small.
pub fn too_small(buf: &mut Buffer, screen: Rect) {
    let needed = chrome::MIN_SCREEN_SIZE;
    let text = format!(
        "mazescope needs {}x{}; this is {}x{}.",
        needed.width, needed.height, screen.width, screen.height
    );
    let lines = wrap(&text, screen.width);
    let area = paint::centred(screen, screen.width, lines.len() as u16);
    let centred_lines = lines.into_iter().map(|line| Line::from(line).centered());
    paint::lines(buf, area, centred_lines);
}

/// Draws the top row: a title, then as many `facts` as fit, and a `state` at the right.
pub fn header<'a>(
    buf: &mut Buffer,
    screen: Rect,
    title: &str,
    facts: impl IntoIterator<Item = Vec<Span<'a>>>,
    state: Span<'a>,
) {
    let row = padded(chrome::header_row(screen));
    let left_width = row.width.saturating_sub(state.width() as u16 + STATE_GAP);
    let title_width = (row.width / 2).max(MIN_TITLE_COLUMNS).min(left_width);
    let title = clipped(title, title_width.into()).into_owned();
    let title = Span::styled(title, Style::new().bold());
    let items = std::iter::once(vec![title]).chain(facts);
    paint::line(buf, row, paint::join_fitting(items, "   ", left_width));
    paint::line(buf, row, Line::from(state).right_aligned());
}

/// The header's word for the state of playback.
pub fn play_state(transport: &Transport, skin: Skin) -> Span<'static> {
    if transport.playing {
        Span::styled("playing", skin.accent())
    } else if transport.is_at_end() {
        Span::styled("done", skin.muted())
    } else {
        Span::styled("paused", skin.muted())
    }
}

/// Draws a bar with a knob at the current step and a mark at each of `stops`, and after the bar the
/// step and the speed.
pub fn timeline(
    buf: &mut Buffer,
    row: Rect,
    transport: &Transport,
    stops: impl Iterator<Item = u32>,
    skin: Skin,
) {
    timeline_of("step", buf, row, transport, stops, skin);
}

/// Draws the timeline of a path, which counts moves.
pub fn path_timeline(buf: &mut Buffer, row: Rect, transport: &Transport, skin: Skin) {
    timeline_of("move", buf, row, transport, std::iter::empty(), skin);
}

fn timeline_of(
    unit: &str,
    buf: &mut Buffer,
    row: Rect,
    transport: &Transport,
    stops: impl Iterator<Item = u32>,
    skin: Skin,
) {
    let known_steps = transport.length.known_steps();
    let track = chrome::timeline_track(row, known_steps);
    let last_column = track.width.saturating_sub(1);
    let column_of = |step| usize::from(chrome::timeline_column(track, step, known_steps));
    let knob = column_of(transport.step());

    let mut bar = vec![Span::styled("─", skin.faint()); usize::from(last_column) + 1];
    bar[..knob].fill(Span::styled("━", skin.accent()));
    for stop in stops {
        bar[column_of(stop)] = Span::styled("◆", skin.warning());
    }
    bar[knob] = Span::styled("●", skin.key());
    paint::line(buf, track, bar);

    let speed = speed_label(transport.speed);
    let labels = Line::from(vec![
        Span::styled(step_label(unit, transport), Style::new().bold()),
        Span::styled(format!(" {speed:>7}"), skin.muted()),
    ]);
    paint::line(buf, padded(row), labels.right_aligned());
}

fn step_label(unit: &str, transport: &Transport) -> String {
    let step = transport.step();
    match transport.length {
        TimelineLength::Complete(total) => format!("{unit} {step}/{total}"),
        TimelineLength::Growing(_) => format!("{unit} {step}/…"),
    }
}

fn speed_label(steps_per_second: u32) -> String {
    match steps_per_second {
        1_000_000.. => format!("{}M/s", steps_per_second / 1_000_000),
        10_000.. => format!("{}k/s", steps_per_second / 1000),
        _ => format!("{steps_per_second}/s"),
    }
}

/// Draws the keys in the bottom row, over whatever is there.
pub fn footer(buf: &mut Buffer, app: &App, skin: Skin) {
    let items = app.footer().items;
    if items.is_empty() {
        return;
    }
    Clear.render(padded(chrome::footer_row(app.cx.screen)), buf);
    for item in items {
        if !item.shows_key {
            paint::line(buf, item.area, Span::styled(item.name, skin.key()));
            continue;
        }
        let key = Span::styled(item.label.text, skin.key());
        let name = Span::styled(format!(" {}", item.name), skin.muted());
        paint::line(buf, item.area, vec![key, name]);
    }
}
