//! The rows that every screen has: the header, the timeline and the footer.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};

use super::paint::{self, padded};
use super::skin::Skin;
use crate::screen::app::transport::{Extent, Transport};
use crate::screen::app::{App, chrome};
use crate::support::text::clipped;
use crate::support::text::wrap;

pub fn too_small(buf: &mut Buffer, screen: Rect) {
    let (needed, found) = (chrome::SMALLEST, screen);
    let text = format!(
        "mazescope needs {}x{}; this is {}x{}.",
        needed.width, needed.height, found.width, found.height
    );
    let lines = wrap(&text, screen.width);
    paint::lines(
        buf,
        paint::centred(screen, screen.width, lines.len() as u16),
        lines.into_iter().map(|line| Line::from(line).centered()),
    );
}

/// A title, then as many `facts` as fit, and a `state` at the right.
pub fn header<'a>(
    buf: &mut Buffer,
    screen: Rect,
    title: &str,
    facts: impl IntoIterator<Item = Vec<Span<'a>>>,
    state: Span<'a>,
) {
    let row = padded(chrome::split(screen)[0]);
    let room = row.width.saturating_sub(state.width() as u16 + 2);
    let title = Span::styled(
        clipped(title, room.min((row.width / 2).max(30)).into()).into_owned(),
        Style::new().bold(),
    );
    paint::line(
        buf,
        row,
        paint::fitting(std::iter::once(vec![title]).chain(facts), "   ", room),
    );
    paint::line(buf, row, Line::from(state).right_aligned());
}

/// The word for what a transport is doing.
pub fn play_state(transport: &Transport, skin: Skin) -> Span<'static> {
    match (transport.playing, transport.is_at_end()) {
        (true, _) => Span::styled("playing", skin.accent()),
        (false, true) => Span::styled("done", skin.muted()),
        (false, false) => Span::styled("paused", skin.muted()),
    }
}

/// The bar with a knob at the step and a mark at each of `stops`, then the step and the speed.
pub fn timeline(
    buf: &mut Buffer,
    row: Rect,
    transport: &Transport,
    stops: impl Iterator<Item = u32>,
    skin: Skin,
) {
    let (step, known) = (transport.step(), transport.extent.known());
    let track = chrome::track(row, known);
    let last = u64::from(track.width.saturating_sub(1));
    let column_of = |step: u32| {
        ((u64::from(step.min(known)) * last + u64::from(known / 2)) / u64::from(known.max(1)))
            as usize
    };
    let knob = column_of(step);
    let rail = |column| {
        if column < knob {
            Span::styled("━", skin.accent())
        } else {
            Span::styled("─", skin.faint())
        }
    };
    let mut bar: Vec<Span<'_>> = (0..=last as usize).map(rail).collect();
    stops.for_each(|stop| bar[column_of(stop)] = Span::styled("◆", skin.warning()));
    bar[knob] = Span::styled("●", skin.key());
    paint::line(buf, track, bar);

    let total = if let Extent::Complete(total) = transport.extent {
        total.to_string()
    } else {
        "…".into()
    };
    let speed = match transport.speed {
        speed @ 1_000_000.. => format!("{}M/s", speed / 1_000_000),
        speed @ 10_000.. => format!("{}k/s", speed / 1000),
        speed => format!("{speed}/s"),
    };
    let figures = [
        Span::styled(format!("step {step}/{total}"), Style::new().bold()),
        Span::styled(format!(" {speed:>7}"), skin.muted()),
    ];
    paint::line(
        buf,
        padded(row),
        Line::from(figures.to_vec()).right_aligned(),
    );
}

pub fn footer(buf: &mut Buffer, app: &App, skin: Skin) {
    let offers = app.footer();
    if !offers.is_empty() {
        Clear.render(padded(chrome::split(app.cx.screen)[2]), buf);
    }
    for offer in offers {
        let (label, name) = (offer.label.text, format!(" {}", offer.name));
        paint::line(
            buf,
            offer.area,
            vec![
                Span::styled(label, skin.key()),
                Span::styled(name, skin.muted()),
            ],
        );
    }
}
