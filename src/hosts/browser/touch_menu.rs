//! The help or a menu as a list of buttons, which the page shows in place of the popup on a touch
//! screen. A row of the screen is a third as high as a fingertip.
//!
//! Like a click in the popup, each button stands for some keys.

use serde::Serialize;

use crate::screen::app::keys::{Binding, HelpLine, HelpPage, Mode};
use crate::screen::app::popup::{Popup, PopupView};
use crate::screen::app::widgets::{MenuRow, MenuView};
use crate::screen::app::{App, Event, Key};

/// The open popup, as the page's script draws it.
#[derive(Serialize)]
pub struct TouchMenu {
    title: String,
    rows: Vec<TouchRow>,
    /// What the selected row means, or what is wrong.
    explanation: String,
    is_warning: bool,
}

#[derive(Serialize)]
struct TouchRow {
    style: RowStyle,
    /// A heading, or what the buttons are about. It is empty if they speak for themselves.
    text: String,
    buttons: Vec<RowButton>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum RowStyle {
    Heading,
    Plain,
    Selected,
}

#[derive(Serialize)]
struct RowButton {
    label: String,
    /// Fainter text after the label.
    detail: String,
    #[serde(skip)]
    keys: Vec<Key>,
}

impl RowButton {
    fn new(label: impl Into<String>, detail: impl Into<String>, keys: Vec<Key>) -> Self {
        Self {
            label: label.into(),
            detail: detail.into(),
            keys,
        }
    }
}

impl TouchMenu {
    /// The app's popup, if that is the help or a menu.
    pub fn of(app: &App) -> Option<Self> {
        match app.popup.as_ref()?.view() {
            PopupView::Help { .. } => Some(Self::of_help(&app.help_page())),
            PopupView::Menu(menu) => Some(Self::of_menu(&menu, app)),
            PopupView::Message { .. } | PopupView::ReadError(_) | PopupView::Prompt(_) => None,
        }
    }

    fn of_help(page: &HelpPage) -> Self {
        let row = |line: &HelpLine| match *line {
            HelpLine::Heading(title) => TouchRow {
                style: RowStyle::Heading,
                text: title.into(),
                buttons: Vec::new(),
            },
            HelpLine::Keys(binding) => binding_row(binding, &page.modes),
        };
        Self {
            title: String::new(),
            rows: page.columns.iter().flatten().map(row).collect(),
            explanation: String::new(),
            is_warning: false,
        }
    }

    fn of_menu(menu: &MenuView, app: &App) -> Self {
        let (Ok(explanation) | Err(explanation)) = &menu.explanation;
        let rows = menu.rows.iter().enumerate();
        Self {
            title: menu.title.clone(),
            rows: rows
                .map(|(index, row)| menu_row(row, index, menu.selected))
                .collect(),
            explanation: app.wording().apply(explanation).into_owned(),
            is_warning: menu.explanation.is_err(),
        }
    }

    /// Presses the keys of a button. The help closes first, as its keys are for the screen under it.
    pub fn press(&self, row: usize, button: usize, app: &mut App) {
        let Some(button) = self.rows.get(row).and_then(|row| row.buttons.get(button)) else {
            return;
        };
        if matches!(app.popup, Some(Popup::Help { .. })) {
            app.popup = None;
        }
        for &key in &button.keys {
            app.update(Event::Key(key));
        }
    }
}

/// A line of the help. A description of two keys, such as "undo, redo", makes two buttons.
fn binding_row(binding: &Binding, modes: &[Mode]) -> TouchRow {
    let description = binding.help(modes);
    let keys: Vec<Key> = binding.shown_keys().collect();
    let button = |label: &str, key: Key| RowButton::new(label, key.to_string(), vec![key]);
    let mut text = String::new();
    let buttons = match (&keys[..], halves(&description)) {
        (&[key], _) => vec![button(&description, key)],
        (&[first_key, second_key], Some([first, second])) => {
            vec![button(&first, first_key), button(&second, second_key)]
        }
        _ => {
            text.clone_from(&description);
            let bare_button = |&key: &Key| RowButton::new(key.to_string(), "", vec![key]);
            keys.iter().map(bare_button).collect()
        }
    };
    TouchRow {
        style: RowStyle::Plain,
        text,
        buttons,
    }
}

/// The two things that a description names, each with any words that they share.
fn halves(description: &str) -> Option<[String; 2]> {
    let (first, second) = [", or ", ", ", " or "]
        .iter()
        .find_map(|separator| description.split_once(separator))?;
    Some(match (first.rsplit_once(' '), second.split_once(' ')) {
        (Some((shared, _)), None) => [first.into(), format!("{shared} {second}")],
        (None, Some((_, shared))) => [format!("{first} {shared}"), second.into()],
        _ => [first.into(), second.into()],
    })
}

fn menu_row(row: &MenuRow, index: usize, selected: usize) -> TouchRow {
    let arrow = if index < selected { Key::Up } else { Key::Down };
    let to_row = vec![arrow; index.abs_diff(selected)];
    let then = |key: Key| [&to_row[..], &[key]].concat();
    let buttons = match row {
        MenuRow::Choice {
            name,
            summary,
            chosen,
        } => {
            let mark = if *chosen { '●' } else { '○' };
            vec![RowButton::new(
                format!("{mark} {name}"),
                *summary,
                then(Key::Enter),
            )]
        }
        MenuRow::Link { name, summary } => {
            vec![RowButton::new(
                format!("{name} ›"),
                summary.clone(),
                then(Key::Enter),
            )]
        }
        MenuRow::Setting { name, value } => vec![
            RowButton::new(*name, value, to_row.clone()),
            RowButton::new("‹", "", then(Key::Left)),
            RowButton::new("›", "", then(Key::Right)),
        ],
    };
    let style = if index == selected {
        RowStyle::Selected
    } else {
        RowStyle::Plain
    };
    TouchRow {
        style,
        text: String::new(),
        buttons,
    }
}

#[cfg(test)]
mod tests {
    use super::halves;

    #[test]
    fn each_half_of_a_description_stands_alone() {
        for (description, expected) in [
            ("zoom in, out", ["zoom in", "zoom out"]),
            ("first or last step", ["first step", "last step"]),
            (
                "differing step, or cells",
                ["differing step", "differing cells"],
            ),
            ("undo, redo", ["undo", "redo"]),
        ] {
            assert_eq!(halves(description).unwrap(), expected);
        }
        assert_eq!(halves("scroll the lists"), None);
    }
}
