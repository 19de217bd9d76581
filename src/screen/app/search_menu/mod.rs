//! The menu of searches: the algorithms and the course first, and the single rules behind them.

mod settings;

use super::keys::Action;
use super::popup::{Menu, Prompt, Row, cycled, edit_text};
use crate::search::{Algorithm, OptionError, Options, Problem, Rules, SpaceKind};
use crate::support::text::sentence_case;
use settings::{COURSE, SETTINGS};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Algorithm(Algorithm),
    /// An index into [`SETTINGS`].
    Setting(usize),
    /// Leads to the single rules.
    More,
    /// Leads to a prompt for a heuristic of the user's own.
    Formula,
}

const FORMULA_PARTS: &str = "dx and dy count the columns and rows to an end, and x and y are the cell's own. \
                             Use + - * / ^, abs, min, max, sqrt and floor, as in max(dx,dy) + 0.4*min(dx,dy).";

/// A formula as it is being typed.
struct Typing {
    text: String,
    /// Why it was not accepted, until the next key.
    refusal: Option<OptionError>,
}

pub struct SearchMenu {
    /// Only what differs from the defaults, so that the rest follows the algorithm and the course.
    draft: Options,
    selected: Item,
    shows_rules: bool,
    typing: Option<Typing>,
    problem: Problem,
    space_kind: SpaceKind,
}

impl SearchMenu {
    pub fn new(rules: Rules, problem: Problem) -> Self {
        let selected = Item::Algorithm(rules.algorithm);
        Self {
            draft: rules.options(),
            selected,
            shows_rules: false,
            typing: None,
            problem,
            space_kind: rules.space_kind,
        }
    }

    fn items(&self) -> Vec<Item> {
        if !self.shows_rules {
            let algorithms = settings::algorithms(self.space_kind).map(Item::Algorithm);
            return algorithms
                .chain([Item::Setting(COURSE), Item::More])
                .collect();
        }
        let rules = settings::filled(self.draft, self.space_kind);
        let is_shown = |&index: &usize| {
            (SETTINGS[index].applies)(rules) || self.selected == Item::Setting(index)
        };
        let takes_formula = |index: usize| {
            SETTINGS[index].flag == "heuristic" && self.space_kind == SpaceKind::Maze
        };
        let rows = |index| {
            [
                Some(Item::Setting(index)),
                takes_formula(index).then_some(Item::Formula),
            ]
        };
        (0..SETTINGS.len())
            .filter(is_shown)
            .flat_map(rows)
            .flatten()
            .collect()
    }

    /// Gives the rules once they are confirmed and can run.
    pub fn act(&mut self, action: Action) -> Option<Rules> {
        match action {
            _ if self.typing.is_some() => return self.type_formula(action),
            Action::Move(direction) => match direction.delta() {
                (0, down) => self.selected = cycled(&self.items(), self.selected, down),
                (across, _) => self.change(across),
            },
            Action::Confirm if self.is_on_link() => self.change(1),
            Action::Confirm => {
                self.draft = self.highlighted();
                return self.problem.rules(self.draft).ok();
            }
            _ => {}
        }
        None
    }

    fn type_formula(&mut self, action: Action) -> Option<Rules> {
        let typing = self.typing.as_mut()?;
        if edit_text(&mut typing.text, action) {
            typing.refusal = None;
        } else if action == Action::Confirm {
            let rules = typing
                .text
                .parse()
                .and_then(|it| self.problem.rules(self.draft.with_heuristic(Some(it))));
            return rules.map_err(|refusal| typing.refusal = Some(refusal)).ok();
        }
        None
    }

    /// It stands in place of the menu while a formula is typed.
    pub fn prompt(&self) -> Option<Prompt<'_>> {
        let Typing { text, refusal } = self.typing.as_ref()?;
        let about = refusal.as_ref().map_or(Ok(FORMULA_PARTS.into()), |it| {
            Err(sentence_case(&it.to_string()))
        });
        Some(Prompt {
            title: "Your own heuristic",
            text,
            about,
        })
    }

    fn is_on_link(&self) -> bool {
        matches!(self.selected, Item::More | Item::Formula)
    }

    /// What confirming does.
    pub fn deed(&self) -> &'static str {
        if self.is_on_link() { "open" } else { "run" }
    }

    /// The draft with the algorithm under the selection, if one is.
    fn highlighted(&self) -> Options {
        match self.selected {
            Item::Algorithm(algorithm) => Options {
                algorithm: Some(algorithm),
                ..self.draft
            },
            Item::Setting(_) | Item::More | Item::Formula => self.draft,
        }
    }

    fn change(&mut self, sign: i32) {
        match self.selected {
            Item::Algorithm(_) => self.draft = self.highlighted(),
            Item::Setting(index) => {
                self.draft = SETTINGS[index].changed(self.draft, self.space_kind, sign)
            }
            Item::More => (self.shows_rules, self.selected) = (true, Item::Setting(0)),
            Item::Formula => {
                let text = self
                    .draft
                    .formula
                    .map(|formula| formula.to_string())
                    .unwrap_or_default();
                self.typing = Some(Typing {
                    text,
                    refusal: None,
                });
            }
        }
    }

    pub fn menu(&self) -> Menu {
        let (rules, items) = (settings::filled(self.draft, self.space_kind), self.items());
        let row = |&item: &Item| match item {
            Item::Algorithm(choice) => Row::Choice {
                name: choice.title(),
                gist: choice.method().gist,
                chosen: choice == rules.algorithm,
            },
            Item::Setting(index) => Row::Setting {
                name: SETTINGS[index].name,
                value: SETTINGS[index].shown(rules),
            },
            Item::More if self.space_kind == SpaceKind::Graph => Row::Link {
                name: "Single rules",
                gist: "repeats, ties, order",
            },
            Item::More => Row::Link {
                name: "Single rules",
                gist: "repeats, ties, diagonals",
            },
            Item::Formula => Row::Link {
                name: "Your own h",
                gist: "type a formula",
            },
        };
        let meaning = match self.selected {
            Item::Algorithm(algorithm) => algorithm.method().about.into(),
            Item::Setting(index) => (SETTINGS[index].about)(rules),
            Item::More => format!("Enter shows each rule of {}.", rules.title()),
            Item::Formula => "Enter asks for a formula to use as h, such as dx + 2*dy.".into(),
        };
        // A warning stands in place of the meaning only on the rows that can bring it about.
        let may_warn = match self.selected {
            Item::Setting(index) => {
                ["algorithm", "heuristic", "weight"].contains(&SETTINGS[index].flag)
            }
            Item::Algorithm(_) | Item::More => true,
            Item::Formula => false,
        };
        let about = match self
            .problem
            .rules(self.highlighted())
            .map(Rules::overestimate_warning)
        {
            Err(error) => Err(sentence_case(&error.to_string())),
            Ok(Some(warning)) if may_warn => Err(sentence_case(&format!(
                "{warning}, so the path may not be the cheapest"
            ))),
            Ok(_) if self.space_kind == SpaceKind::Graph => Ok(meaning
                .replace("cell", "node")
                .replace("in reading order", "by name")),
            Ok(_) => Ok(meaning),
        };
        Menu {
            title: if self.shows_rules {
                "Search · single rules"
            } else {
                "Search"
            }
            .into(),
            rows: items.iter().map(row).collect(),
            selected: items
                .iter()
                .position(|&item| item == self.selected)
                .unwrap_or(0),
            about,
        }
    }
}
