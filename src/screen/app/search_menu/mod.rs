//! The menu that chooses a search.
//!
//! Its first page lists the algorithms and the course. Its second page, "single rules", has a row
//! for each option that applies, and leads to a prompt for a heuristic formula. The menu edits a
//! draft of the options, and hands over rules only once they are confirmed and can run.

mod settings;

use super::keys::Action;
use super::widgets::{MenuRow, MenuView, PromptView, cycle_item, edit_text};
use crate::search::{
    Algorithm, HeuristicAudit, OptionError, OptionSpec, Options, Problem, Repeats, Rules, SpaceKind,
};
use crate::support::text::sentence_case;

const FORMULA_HELP: &str = "dx and dy count the columns and rows to an end, \
                            and x and y are the cell's own. \
                            Use + - * / ^, abs, min, max, sqrt and floor, \
                            as in max(dx,dy) + 0.4*min(dx,dy).";

/// The options that can make the heuristic overestimate. Only their rows show that warning.
const WARNED_OPTIONS: [OptionSpec; 3] = [
    OptionSpec::ALGORITHM,
    OptionSpec::HEURISTIC,
    OptionSpec::WEIGHT,
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum SearchPage {
    Algorithms,
    SingleRules,
}

/// What a row of the menu stands for.
#[derive(Clone, Copy, PartialEq)]
enum SearchItem {
    Algorithm(Algorithm),
    Setting(&'static OptionSpec),
    /// Opens the page of single rules.
    SingleRulesLink,
    /// Opens the prompt for a formula.
    FormulaLink,
}

/// A formula as it is being typed.
struct FormulaInput {
    text: String,
    /// Why the text was not accepted. The next edit clears this.
    error: Option<OptionError>,
}

/// The state of the open menu.
pub struct SearchMenu {
    /// Only what differs from the defaults, so that the rest follows the algorithm and the course.
    draft: Options,
    /// Whether the draft reopens nodes only to make up for a flawed h, as the default A* does.
    /// Another algorithm does not inherit that rule.
    reopens_for_h: bool,
    page: SearchPage,
    selected: SearchItem,
    formula_input: Option<FormulaInput>,
    problem: Problem,
    space_kind: SpaceKind,
}

impl SearchMenu {
    /// A menu that begins with `rules`, and checks each draft against `problem`.
    pub fn new(rules: Rules, problem: Problem) -> Self {
        Self {
            draft: rules.options(),
            reopens_for_h: reopens_for_h(rules, &problem),
            page: SearchPage::Algorithms,
            selected: SearchItem::Algorithm(rules.algorithm),
            formula_input: None,
            problem,
            space_kind: rules.space_kind,
        }
    }

    /// Handles a key's action. Returns the rules once they are confirmed and can run.
    pub fn act(&mut self, action: Action) -> Option<Rules> {
        if self.formula_input.is_some() {
            return self.act_on_formula(action);
        }
        match action {
            Action::Move(direction) => match direction.delta() {
                (0, down) => self.selected = cycle_item(&self.items(), self.selected, down),
                (right, _) => self.change_selected(right),
            },
            Action::Confirm if self.is_on_link() => self.change_selected(1),
            Action::Confirm => {
                self.set_draft(self.draft_with_selection());
                return self.problem.rules(self.draft).ok();
            }
            _ => {}
        }
        None
    }

    /// The footer's word for what confirming does.
    pub fn confirm_label(&self) -> &'static str {
        if self.is_on_link() { "open" } else { "run" }
    }

    /// The prompt that is drawn in place of the menu while a formula is typed.
    pub fn prompt(&self) -> Option<PromptView<'_>> {
        let input = self.formula_input.as_ref()?;
        let explanation = match &input.error {
            None => Ok(FORMULA_HELP.into()),
            Some(error) => Err(sentence_case(&error.to_string())),
        };
        Some(PromptView {
            title: "Your own heuristic",
            text: &input.text,
            explanation,
        })
    }

    /// The current page as it is to be drawn.
    pub fn menu(&self) -> MenuView {
        let rules = self.draft_rules();
        let items = self.items();
        let title = match self.page {
            SearchPage::Algorithms => "Search",
            SearchPage::SingleRules => "Search · single rules",
        };
        let selected = items.iter().position(|&item| item == self.selected);
        MenuView {
            title: title.into(),
            rows: items.iter().map(|&item| row(item, rules)).collect(),
            selected: selected.unwrap_or(0),
            explanation: self.explanation(rules),
        }
    }

    fn act_on_formula(&mut self, action: Action) -> Option<Rules> {
        let input = self.formula_input.as_mut()?;
        if edit_text(&mut input.text, action) {
            input.error = None;
        } else if action == Action::Confirm {
            let choice = input.text.parse();
            let options = choice.map(|choice| self.draft.with_heuristic(Some(choice)));
            match options.and_then(|options| self.problem.rules(options)) {
                Ok(rules) => return Some(rules),
                Err(error) => input.error = Some(error),
            }
        }
        None
    }

    /// Picks the selected algorithm, moves the selected value by `offset`, or follows the link.
    fn change_selected(&mut self, offset: i32) {
        match self.selected {
            SearchItem::Algorithm(_) => self.set_draft(self.draft_with_selection()),
            SearchItem::Setting(spec) => {
                let names = self.problem.heuristic_names();
                let draft = if *spec == OptionSpec::HEURISTIC && !names.is_empty() {
                    settings::cycle_named_heuristic(self.draft, &names, offset)
                } else {
                    settings::cycle(spec, self.draft, self.space_kind, offset)
                };
                self.set_draft(draft);
            }
            SearchItem::SingleRulesLink => {
                self.page = SearchPage::SingleRules;
                self.selected = SearchItem::Setting(&OptionSpec::ALGORITHM);
            }
            SearchItem::FormulaLink => {
                let text = self.draft.formula.map_or("", |formula| formula.text());
                self.formula_input = Some(FormulaInput {
                    text: text.into(),
                    error: None,
                });
            }
        }
    }

    fn set_draft(&mut self, draft: Options) {
        self.draft = self.without_needless_reopening(draft);
        if self.draft.repeats != Some(Repeats::Reopen) {
            self.reopens_for_h = false;
        }
    }

    fn without_needless_reopening(&self, mut options: Options) -> Options {
        if self.reopens_for_h && options.algorithm != Some(Algorithm::AStar) {
            options.repeats = None;
        }
        options
    }

    fn is_on_link(&self) -> bool {
        matches!(
            self.selected,
            SearchItem::SingleRulesLink | SearchItem::FormulaLink
        )
    }

    fn draft_rules(&self) -> Rules {
        let names = self.problem.heuristic_names();
        let draft = self.draft.with_heuristic_among(&names);
        settings::draft_rules(draft.unwrap_or(self.draft), self.space_kind)
    }

    /// The options that confirming would run: the draft, with the algorithm under the cursor.
    fn draft_with_selection(&self) -> Options {
        let mut options = self.draft;
        if let SearchItem::Algorithm(algorithm) = self.selected {
            options.algorithm = Some(algorithm);
        }
        self.without_needless_reopening(options)
    }

    /// The rows of the current page.
    fn items(&self) -> Vec<SearchItem> {
        match self.page {
            SearchPage::Algorithms => Algorithm::available_in(self.space_kind)
                .map(SearchItem::Algorithm)
                .chain(self.beam_width_item())
                .chain(self.named_heuristics_item())
                .chain([
                    SearchItem::Setting(&OptionSpec::COURSE),
                    SearchItem::SingleRulesLink,
                ])
                .collect(),
            SearchPage::SingleRules => self.single_rule_items(),
        }
    }

    /// The row of the beam's width, which is on the first page while beam search is chosen.
    fn beam_width_item(&self) -> Option<SearchItem> {
        let has_beam = self.draft_rules().method().has_beam();
        has_beam.then_some(SearchItem::Setting(&OptionSpec::BEAM_WIDTH))
    }

    /// The row of the heuristic, which is on the first page if the problem names several.
    fn named_heuristics_item(&self) -> Option<SearchItem> {
        let has_choice = self.problem.heuristic_names().len() > 1;
        let is_used = self.draft_rules().method().uses_h();
        (has_choice && is_used).then_some(SearchItem::Setting(&OptionSpec::HEURISTIC))
    }

    fn single_rule_items(&self) -> Vec<SearchItem> {
        let rules = self.draft_rules();
        let mut items = Vec::new();
        for spec in settings::in_menu_order() {
            let item = SearchItem::Setting(spec);
            // A row never vanishes from under the cursor.
            if !settings::has_row(spec, rules) && item != self.selected {
                continue;
            }
            items.push(item);
            if *spec == OptionSpec::HEURISTIC && self.space_kind.has_cells() {
                items.push(SearchItem::FormulaLink);
            }
        }
        items
    }

    /// The text under the rows: what is wrong with the draft, or else what the selected row means.
    fn explanation(&self, draft_rules: Rules) -> Result<String, String> {
        let confirmed_rules = self
            .problem
            .rules(self.draft_with_selection())
            .map_err(|error| sentence_case(&error.to_string()))?;
        if self.selection_shows_warning()
            && let Some(warning) = confirmed_rules.overestimate_warning()
        {
            let warning = format!("{warning}, so the path may not be the cheapest");
            return Err(sentence_case(&warning));
        }
        Ok(meaning(self.selected, draft_rules))
    }

    fn selection_shows_warning(&self) -> bool {
        match self.selected {
            SearchItem::Algorithm(_) | SearchItem::SingleRulesLink => true,
            SearchItem::Setting(spec) => WARNED_OPTIONS.contains(spec),
            SearchItem::FormulaLink => false,
        }
    }
}

/// Whether `rules` are A* with reopening, on a graph whose h needs that.
fn reopens_for_h(rules: Rules, problem: &Problem) -> bool {
    let Some(graph) = problem.graph() else {
        return false;
    };
    rules.algorithm == Algorithm::AStar
        && rules.options().repeats == Some(Repeats::Reopen)
        && !HeuristicAudit::is_surely_flawless(graph, rules)
}

fn row(item: SearchItem, rules: Rules) -> MenuRow {
    match item {
        SearchItem::Algorithm(algorithm) => MenuRow::Choice {
            name: Rules { algorithm, ..rules }.algorithm_title(),
            summary: algorithm.method().summary,
            chosen: algorithm == rules.algorithm,
        },
        SearchItem::Setting(spec) => MenuRow::Setting {
            name: spec.menu.label,
            value: settings::shown_value(spec, rules),
        },
        SearchItem::SingleRulesLink => MenuRow::Link {
            name: "Single rules".into(),
            summary: if rules.space_kind.has_cells() {
                "repeats, ties, diagonals".into()
            } else {
                "repeats, ties, order".into()
            },
        },
        SearchItem::FormulaLink => MenuRow::Link {
            name: "Your own h".into(),
            summary: "type a formula".into(),
        },
    }
}

/// A sentence on what a row means.
fn meaning(item: SearchItem, rules: Rules) -> String {
    let sentence = match item {
        SearchItem::Algorithm(algorithm) => algorithm.method().description.into(),
        SearchItem::Setting(spec) => (spec.menu.explanation)(rules),
        SearchItem::SingleRulesLink => format!("Enter shows each rule of {}.", rules.title()),
        SearchItem::FormulaLink => {
            "Enter asks for a formula to use as h, such as dx + 2*dy.".into()
        }
    };
    if rules.space_kind.has_cells() {
        return sentence;
    }
    // The sentences are written for a maze.
    sentence
        .replace("cell", rules.place_noun())
        .replace("in reading order", "by name")
}
