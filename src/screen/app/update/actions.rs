//! Sends an action to the popup or the screen that it is for, and switches between screens.

use crate::screen::app::keys::Action;
use crate::screen::app::popup::Popup;
use crate::screen::app::unopened::{OpenError, Remedy, UnopenedFile};
use crate::screen::app::workspace::PendingAction;
use crate::screen::app::{App, Effect, Screen};

/// How many lines a page key scrolls the help.
const HELP_PAGE_LINES: i32 = 10;

impl App {
    /// Does what a key that is bound to `action` does.
    pub fn act(&mut self, action: Action) {
        match action {
            Action::Quit => self.confirm_unsaved(PendingAction::Quit),
            Action::Suspend => self.cx.effects.push(Effect::Suspend),
            Action::CycleTheme => self.cx.appearance.theme = self.cx.appearance.theme.next(),
            Action::Help => self.toggle_help(),
            Action::Back if self.popup.is_some() => self.popup = None,
            Action::Back if self.loading.is_some() => self.loading = None,
            _ if self.popup.is_some() => self.act_in_popup(action),
            Action::Open => self.open_picker(),
            Action::NextLesson => self.open_next_lesson(),
            Action::ShowImport => self.show_import(),
            Action::Play => self.play_open_maze(),
            Action::ToggleJunctions => self.toggle_junctions(),
            Action::Generate => self.open_generate_menu(),
            Action::SwitchMaze(sign) => self.open_sibling(sign),
            Action::Edit if !self.screen.is_editor() => self.open_editor(),
            _ => self.act_on_screen(action),
        }
    }

    fn act_on_screen(&mut self, action: Action) {
        match self.screen {
            Screen::Watch => self.act_in_watch(action),
            Screen::Edit => self.act_in_editor(action),
            Screen::EditGraph(_) => self.act_in_graph_editor(action),
            Screen::Picker(_) => self.act_in_picker(action),
            Screen::Chooser(_) => self.act_in_chooser(action),
            Screen::Import(_) => self.act_in_import(action),
            Screen::Play(_) => self.act_in_game(action),
            Screen::Carve(_) => self.act_in_carving(action),
        }
    }

    pub(super) fn act_in_popup(&mut self, action: Action) {
        let Some(popup) = &mut self.popup else {
            return;
        };
        match popup {
            Popup::Help { .. } => self.act_in_help(action),
            Popup::Unreadable(OpenError {
                remedy: Remedy::OfferImport(file),
                ..
            }) if action == Action::ShowImport => {
                let UnopenedFile { source, options } = (**file).clone();
                self.import(source, options);
            }
            Popup::Message { .. } | Popup::Unreadable(_) => {
                if action == Action::Confirm {
                    self.popup = None;
                }
            }
            Popup::Dialog(_) => self.act_in_dialog(action),
            Popup::Search(menu) => {
                if let Some(rules) = menu.act(action) {
                    self.popup = None;
                    match &mut self.screen {
                        Screen::Edit => self.edit.choose(rules),
                        Screen::EditGraph(edit) => edit.search = rules.options(),
                        _ => self.watch.choose_search(rules, &mut self.cx),
                    }
                }
            }
            Popup::Generate(menu) => {
                if let Some(recipe) = menu.act(action) {
                    self.generate(recipe);
                }
            }
            Popup::Export(prompt) => prompt.act(action, &mut self.cx),
        }
    }

    /// Opens or closes the help. Any other popup stays as it is.
    fn toggle_help(&mut self) {
        match self.popup {
            None => self.popup = Some(Popup::Help { scroll: 0 }),
            Some(Popup::Help { .. }) => self.popup = None,
            Some(_) => {}
        }
    }

    fn act_in_help(&mut self, action: Action) {
        match action {
            Action::Confirm => self.popup = None,
            Action::Move(direction) => {
                let (_, down) = direction.delta();
                self.scroll_help(down);
            }
            Action::Page(sign) => self.scroll_help(sign * HELP_PAGE_LINES),
            _ => {}
        }
    }

    fn scroll_help(&mut self, lines: i32) {
        let max_scroll = self.help_page().max_scroll();
        if let Some(Popup::Help { scroll }) = &mut self.popup {
            *scroll = scroll.saturating_add_signed(lines as i16).min(max_scroll);
        }
    }

    /// Switches to `screen`. If that leaves the editor, its search passes to the watch screen.
    pub(super) fn go_to(&mut self, screen: Screen) {
        match self.replace_screen(screen) {
            Screen::Edit => self.close_editor(),
            Screen::EditGraph(edit) => self.close_graph_editor(&edit),
            _ => {}
        }
    }

    /// Switches to `screen` without closing the editor, and returns the previous screen. Any
    /// covered screens are dropped, which ends their jobs.
    pub(super) fn replace_screen(&mut self, screen: Screen) -> Screen {
        self.covered_screens.clear();
        std::mem::replace(&mut self.screen, screen)
    }
}
