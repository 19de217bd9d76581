//! Generating a maze: from the menu, through the carve screen, to a search of the new maze.

use crate::files::generate::Recipe;
use crate::screen::app::carve::Carve;
use crate::screen::app::generate_menu::{GenerateMenu, default_recipe};
use crate::screen::app::keys::Action;
use crate::screen::app::popup::Popup;
use crate::screen::app::{App, Screen};
use crate::support::text::sentence_case;

impl App {
    /// Opens the menu with the settings that were last used, and a new seed.
    pub(super) fn open_generate_menu(&mut self) {
        let mut recipe = match self.last_recipe {
            Some(recipe) => recipe,
            None => default_recipe(self.cx.screen),
        };
        recipe.seed = self.seeds.next_seed();
        self.popup = Some(Popup::Generate(GenerateMenu::new(recipe)));
    }

    /// Closes the menu, and shows the maze of `recipe` being made.
    pub(super) fn generate(&mut self, recipe: Recipe) {
        self.last_recipe = Some(recipe);
        self.popup = None;
        self.loading = None;
        let carve = Carve::new(recipe, &mut self.cx);
        self.go_to(Screen::Carve(Box::new(carve)));
    }

    pub(super) fn act_in_carving(&mut self, action: Action) {
        if action == Action::Back {
            self.go_to(Screen::Watch);
        } else if let Screen::Carve(carve) = &mut self.screen {
            carve.act(action, &self.cx);
            self.open_carved_maze_if_finished();
        }
    }

    pub(super) fn poll_carving(&mut self) {
        let Screen::Carve(carve) = &mut self.screen else {
            return;
        };
        match carve.poll() {
            None => {}
            // The user may have skipped the animation while the job was still running.
            Some(Ok(())) => self.open_carved_maze_if_finished(),
            Some(Err(error)) => {
                self.cx.show_status(sentence_case(&error.to_string()));
                self.go_to(Screen::Watch);
            }
        }
    }

    pub(super) fn open_carved_maze_if_finished(&mut self) {
        if let Screen::Carve(carve) = &mut self.screen
            && let Some(document) = carve.take_finished_maze()
        {
            self.switch_document(document.into());
        }
    }
}
