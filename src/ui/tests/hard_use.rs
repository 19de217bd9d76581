//! Every size, and a monkey at the keyboard.

use std::time::Duration;

use ratatui::style::Color;

use super::rig::NAMED_KEYS;
use super::{Rig, SCREENS};
use crate::app::keys::{Action, Mode, action_for};
use crate::app::watch::Activity;
use crate::app::*;
use crate::random::Random;

fn each_screen() -> impl Iterator<Item = Rig> {
    SCREENS.iter().map(|keys| {
        let mut rig = Rig::open("three-entrances").coloured();
        rig.press(keys);
        rig
    })
}

fn draw_at_sizes(wanted: impl Fn(u16, u16) -> bool) {
    for mut rig in each_screen() {
        for (columns, rows) in (0..=100)
            .flat_map(|columns| (0..=30).map(move |rows| (columns, rows)))
            .filter(|&(columns, rows)| wanted(columns, rows))
        {
            let complains = rig.resize(columns, rows).text().contains("needs");
            assert!(
                columns < 9 || rows < 2 || complains == (columns < 40 || rows < 12),
                "at {columns}x{rows}:\n{}",
                rig.text()
            );
        }
    }
}

#[test]
fn no_screen_panics_at_any_width_or_height() {
    draw_at_sizes(|columns, rows| {
        columns.max(rows) < 4 || (columns + 3 * rows) % 31 == 0 || columns == 40 || rows == 12 && columns % 4 == 0
    });
}

#[test]
#[ignore = "slow unless optimised"]
fn no_screen_panics_at_any_size() {
    draw_at_sizes(|_, _| true);
}

#[test]
fn every_screen_keeps_to_what_the_terminal_has() {
    for mut rig in each_screen() {
        let colours = |rig: &Rig| rig.buffer().content.iter().flat_map(|cell| [cell.fg, cell.bg]).collect::<Vec<_>>();
        rig.app.cx.appearance.depth = ColourDepth::Indexed;
        assert!(!colours(&rig).iter().any(|colour| matches!(colour, Color::Rgb(..))));
        rig.app.cx.appearance.theme = Theme::Mono;
        rig.app.cx.appearance.charset = Charset::Ascii;
        assert!(colours(&rig).iter().all(|&colour| colour == Color::Reset));
        assert!(rig.text().is_ascii(), "{}", rig.text());
    }
}

#[test]
fn a_window_that_shrinks_before_the_app_hears_of_it_is_drawn_clipped() {
    for rig in each_screen() {
        let mut shrunk = ratatui::buffer::Buffer::empty(ratatui::layout::Rect::new(0, 0, 30, 9));
        crate::ui::draw(&rig.app, &mut shrunk);
        assert_eq!(shrunk[(1, 0)], rig.buffer()[(1, 0)]);
    }
}

/// By the WCAG's formula, near enough.
fn contrast(a: Color, b: Color) -> f32 {
    let luminance = |colour| match colour {
        Color::Rgb(red, green, blue) => {
            [(red, 0.2126), (green, 0.7152), (blue, 0.0722)]
                .map(|(channel, weight)| (f32::from(channel) / 255.0).powf(2.2) * weight)
                .iter()
                .sum::<f32>()
                + 0.05
        }
        other => panic!("{other} is not 24-bit"),
    };
    (luminance(a) / luminance(b)).max(luminance(b) / luminance(a))
}

/// The dark theme is tried on white too, as it is what a light terminal gets if it does not answer.
#[test]
fn all_text_reads_on_a_light_background() {
    for mut rig in each_screen() {
        for theme in [Theme::Light, Theme::Dark] {
            rig.app.cx.appearance.theme = theme;
            for cell in rig.buffer().content.iter().filter(|cell| cell.symbol().chars().all(char::is_alphanumeric)) {
                let or = |colour, default| if colour == Color::Reset { default } else { colour };
                let (ink, paper) = (or(cell.fg, Color::Rgb(30, 30, 30)), or(cell.bg, Color::Rgb(255, 255, 255)));
                assert!(contrast(ink, paper) >= 2.7, "{cell:?} in {theme:?}:\n{}", rig.text());
            }
        }
    }
}

fn random_event(random: &mut Random, screen: ratatui::layout::Rect) -> Event {
    let mut below = |bound: usize| random.below(bound as u32) as usize;
    match below(100) {
        0..40 => Event::Key(NAMED_KEYS[below(NAMED_KEYS.len())].1),
        40..72 => Event::Key(Key::Char(char::from(b' ' + below(95) as u8))),
        72 => Event::Key(
            [Key::Char('迷'), Key::Char('\u{301}'), Key::Ctrl('u'), Key::Ctrl('y'), Key::Ctrl('z')][below(5)],
        ),
        73..88 => {
            use Gesture::*;
            let gesture = [
                Press(Button::Left),
                Press(Button::Left),
                Press(Button::Right),
                Drag,
                Drag,
                Release,
                Release,
                Scroll(1),
                Scroll(-1),
            ][below(9)];
            Event::Mouse(Mouse {
                gesture,
                spot: (below(usize::from(screen.width) + 2) as u16, below(usize::from(screen.height) + 2) as u16)
                    .into(),
            })
        }
        88..97 => Event::Tick(Duration::from_millis(below(2000) as u64)),
        97 => Event::FileChanged,
        _ => Event::Resize { columns: below(170) as u16, rows: below(50) as u16 },
    }
}

/// `MAZESCOPE_MONKEY_EVENTS` sets how long it goes on.
#[test]
fn a_monkey_breaks_nothing_and_escape_leads_home() {
    const SPREE: u64 = 150;
    let events = std::env::var("MAZESCOPE_MONKEY_EVENTS").map_or(3600, |events| events.parse().unwrap());
    for seed in 0..events / SPREE {
        let mut random = Random::new(seed);
        let mut rig = match seed % 5 {
            0 => Rig::sketch("S#G"),
            1 => Rig::sketch("S.3/.#./G9S").coloured(),
            _ => {
                Rig::open(crate::bundled::ALL[random.below(crate::bundled::ALL.len() as u32) as usize].name).coloured()
            }
        };
        rig.press(SCREENS[seed as usize % SCREENS.len()]);
        for _ in 0..SPREE {
            let (event, modes) = (random_event(&mut random, rig.app.cx.screen), rig.app.modes());
            // Going ahead at a prompt writes files, and going up a folder leads to the whole disk.
            let escapes = match (event, modes[0]) {
                (Event::Key(key), Mode::Prompt) => action_for(key, &modes) == Some(Action::Confirm),
                (_, Mode::Picker) => matches!(&rig.app.screen, Screen::Picker(picker) if picker.folder.ends_with("no")),
                _ => false,
            };
            rig.send(if escapes { Event::Key(Key::Esc) } else { event });
            let frame = rig.buffer();
            assert!(random.below(8) > 0 || frame == rig.buffer(), "drawing changed something, with seed {seed}");
        }
        rig.has_quit = false;
        rig.press("Esc*8");
        let App { screen, popup, watch, .. } = &rig.app;
        let is_home = matches!((screen, popup, &watch.activity), (Screen::Watch, None, Activity::Playback))
            && (!watch.is_comparing() || watch.is_in_lesson());
        assert!(is_home && !rig.has_quit, "with seed {seed}:\n{}", rig.text());
    }
}
