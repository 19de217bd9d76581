//! Learns a program's conventions from one run: which part of its output is the answer, and how that is written.
//!
//! Every item of the output is tried under every convention. The kinds of answer are ranked, and the best kind that
//! makes sense is held. So a path is checked if there is one, and debugging output beside it is passed over.

use std::collections::{BTreeSet, HashSet};

use super::attempt::{Attempt, KEPT_ITEMS, Section};
use super::claim::Claim;
use super::convention::{
    AnswerForm, Convention, ItemKind, LengthField, LengthUnit, ListStyle, Occurrence, Selector,
    fingerprint, has_numbered_nodes,
};
use super::rule_sets;
use super::search_name::{Intent, SearchName};
use super::verdict::{Verdict, ruling};
use crate::classroom::homework::{ListName, PrintedItem, PrintedValue, Printout, Quantity};
use crate::model::maze::Position;
use crate::search::{Guarantee, Options, Place, Problem, Rules};

/// Output with more labels than this is searched for its answer only near its end.
const MAX_SELECTORS: usize = 120;
/// A list with fewer places may be a mention of the start and the end.
const MIN_PATH_PLACES: usize = 3;

/// The kinds of answer, from the most telling to the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    NamedPath,
    UnnamedPath,
    Drawing,
    NamedLength,
    Order,
    OtherNumber,
    Effort,
}

/// One of the answers that a program prints for each problem. Most programs print only one.
#[derive(Clone)]
pub struct Expectation {
    pub intent: Intent,
    /// The conventions under which the answer makes sense, the plainest first. Never empty.
    pub conventions: Vec<Convention>,
    /// Those for the next best answer, in case this one made sense only by chance.
    pub fallback: Vec<Convention>,
}

/// All that decides which conventions are possible.
pub struct Learner<'a> {
    pub chosen: Options,
    pub intent: &'a Intent,
    /// Whether the sample says which of x and y comes first.
    pub names_axes: bool,
    /// Whether the program may have no goal, and so visit every node.
    pub may_traverse: bool,
}

struct Proposal {
    rank: Rank,
    convention: Convention,
}

impl Learner<'_> {
    /// The answers in `attempt` that are a way from the start to an end, or a right number or order.
    pub fn expectations(&self, attempt: &Attempt) -> Vec<Expectation> {
        self.for_each_section(attempt, |proposals, section| {
            sensible(attempt, proposals, section, self.may_traverse)
        })
    }

    /// The likeliest conventions for output that makes sense under none.
    pub fn guesses(&self, attempt: &Attempt) -> Vec<Expectation> {
        self.for_each_section(attempt, |proposals, _| {
            let best_rank = proposals.iter().map(|proposal| proposal.rank).min();
            let best = proposals
                .iter()
                .filter(|proposal| Some(proposal.rank) == best_rank);
            best.map(|proposal| without_omissions(proposal.convention))
                .collect()
        })
    }

    fn for_each_section(
        &self,
        attempt: &Attempt,
        choose: impl Fn(&[Proposal], &Section) -> Vec<Convention>,
    ) -> Vec<Expectation> {
        let mut expectations = Vec::new();
        for (&name, section) in &attempt.sections {
            let intent = name.map_or_else(|| self.intent.clone(), Intent::of_name);
            let mut proposals = self.proposals(attempt, name, section, &intent);
            let conventions = choose(&proposals, section);
            if !conventions.is_empty() {
                let is_held = |proposal: &&Proposal| conventions.contains(&proposal.convention);
                let held_rank = proposals
                    .iter()
                    .filter(is_held)
                    .map(|proposal| proposal.rank)
                    .min();
                // What is called the path is the path, however wrong it proves.
                proposals.retain(|proposal| {
                    Some(proposal.rank) > held_rank && held_rank > Some(Rank::NamedPath)
                });
                let lists: Vec<Selector> = conventions
                    .iter()
                    .filter_map(|convention| list_selector(convention.form))
                    .collect();
                proposals.retain(|proposal| {
                    list_selector(proposal.convention.form)
                        .is_none_or(|selector| !lists.contains(&selector))
                });
                let fallback = choose(&proposals, section);
                expectations.push(Expectation {
                    intent,
                    conventions,
                    fallback,
                });
            }
        }
        // What comes before the first search's name is a copy of the problem, if any search has an answer.
        if expectations.len() > 1 {
            expectations.retain(|expectation| expectation.conventions[0].section.is_some());
        }
        expectations
    }

    fn proposals(
        &self,
        attempt: &Attempt,
        name: Option<SearchName>,
        section: &Section,
        intent: &Intent,
    ) -> Vec<Proposal> {
        let problem = &attempt.case.problem;
        // A flag for the algorithm cannot be meant for each of several searches.
        let chosen = Options {
            algorithm: self.chosen.algorithm.filter(|_| name.is_none()),
            ..self.chosen
        };
        let rule_sets = rule_sets::for_paths(problem, chosen, intent).unwrap_or_default();
        let mut proposals = Vec::new();
        for (rank, form) in self.forms(problem, section) {
            for &path_rules in &rule_sets {
                let all_rules = match form {
                    AnswerForm::Order(..) => rule_sets::for_orders(path_rules, chosen, intent),
                    AnswerForm::Length(field) if !can_check(field, path_rules, problem) => {
                        Vec::new()
                    }
                    _ => vec![path_rules],
                };
                proposals.extend(all_rules.into_iter().map(|rules| Proposal {
                    rank,
                    convention: Convention {
                        section: name,
                        form,
                        length: None,
                        success: section.printout.success.as_deref().map(fingerprint),
                        always_crashes: attempt.has_crashed(),
                        rules,
                    },
                }));
            }
        }
        proposals
    }

    /// Everything in `section` that may be the answer.
    fn forms(&self, problem: &Problem, section: &Section) -> Vec<(Rank, AnswerForm)> {
        let mut forms = Vec::new();
        let has_one_start = problem.start_count() == 1;
        for (selector, item) in selectors(&section.printout) {
            match &item.value {
                &PrintedValue::Number(quantity, _) => {
                    let rank = match quantity {
                        Quantity::Length | Quantity::Places => Rank::NamedLength,
                        Quantity::Steps | Quantity::Unnamed => Rank::OtherNumber,
                        Quantity::Effort => Rank::Effort,
                    };
                    forms
                        .extend(LengthUnit::ALL.map(|unit| {
                            (rank, AnswerForm::Length(LengthField { selector, unit }))
                        }));
                }
                PrintedValue::Moves(ListName::Path, _) if has_one_start => {
                    forms.push((Rank::NamedPath, AnswerForm::Moves(selector)))
                }
                PrintedValue::Moves(_, moves) if has_one_start && moves.len() > 1 => {
                    forms.push((Rank::UnnamedPath, AnswerForm::Moves(selector)))
                }
                PrintedValue::Places(name, list) if has_one_start => {
                    forms.extend(self.list_forms(problem, selector, *name, list))
                }
                PrintedValue::Moves(..) | PrintedValue::Places(..) => {}
            }
        }
        if !has_one_start {
            forms.extend(
                self.cell_styles(problem)
                    .into_iter()
                    .map(|style| (Rank::NamedPath, AnswerForm::EachStart(style))),
            );
        } else if let Some(maze) = problem.maze() {
            let pens: BTreeSet<_> = section
                .drawings
                .iter()
                .flat_map(|drawing| drawing.pens(maze))
                .collect();
            forms.extend(
                pens.into_iter()
                    .map(|pen| (Rank::Drawing, AnswerForm::Drawing(pen))),
            );
        }
        forms
    }

    fn cell_styles(&self, problem: &Problem) -> Vec<ListStyle> {
        let mut styles = vec![ListStyle::default()];
        if problem.maze().is_some() && !self.names_axes {
            for (is_swapped, counts_from_one) in [(true, false), (false, true), (true, true)] {
                styles.push(ListStyle {
                    is_swapped,
                    counts_from_one,
                    ..ListStyle::default()
                });
            }
        }
        styles
    }

    /// The ways in which a list of places may be a path or an order.
    fn list_forms(
        &self,
        problem: &Problem,
        selector: Selector,
        name: ListName,
        list: &[Place],
    ) -> Vec<(Rank, AnswerForm)> {
        let path_rank = match name {
            ListName::Path => Rank::NamedPath,
            ListName::Unnamed => Rank::UnnamedPath,
            ListName::Order => Rank::Order,
            ListName::Working => return Vec::new(),
        };
        let mut forms = Vec::new();
        for cell_style in self.cell_styles(problem) {
            for is_reversed in [false, true] {
                let style = with_omissions(
                    ListStyle {
                        is_reversed,
                        ..cell_style
                    },
                    list,
                    problem,
                );
                let omitted = usize::from(style.omits_start) + usize::from(style.omits_end);
                // A place or two in a sentence is no path, though adding the start and the end may make one.
                let is_long_enough = list.len() > omitted.max(1)
                    || name == ListName::Path && omitted < 2 + list.len() / 2;
                // Any few numbers are a path of numbered nodes, once the start or the end is added.
                if !is_long_enough
                    || omitted > 0 && name != ListName::Path && has_numbered_nodes(problem)
                {
                    continue;
                }
                forms.push((path_rank, AnswerForm::Path(selector, style)));
                let may_be_order = name != ListName::Path || self.may_traverse;
                if may_be_order && !is_reversed && !style.omits_start {
                    let style = ListStyle {
                        passes_end: self.may_traverse,
                        omits_end: style.omits_end && !self.may_traverse,
                        ..style
                    };
                    forms.push((Rank::Order, AnswerForm::Order(selector, style)));
                }
            }
        }
        forms
    }
}

/// `style`, with the start and the end left out if `list` leaves them out.
fn with_omissions(style: ListStyle, list: &[Place], problem: &Problem) -> ListStyle {
    let places = style.places(list, problem, 0);
    ListStyle {
        omits_start: places.first() != Some(&problem.start(0).place()),
        omits_end: places
            .last()
            .is_none_or(|&last| problem.end_at(last).is_none()),
        ..style
    }
}

fn without_omissions(mut convention: Convention) -> Convention {
    if let AnswerForm::Path(_, style) = &mut convention.form {
        style.omits_start = false;
        style.omits_end = false;
    }
    convention
}

/// Whether `rules` say enough of a number on its own for it to be wrong, and no plainer unit gives the same.
fn can_check(field: LengthField, rules: Rules, problem: &Problem) -> bool {
    let has_equal_moves = rules.has_equal_moves(problem);
    let (fixes_cost, fixes_moves) = match rules.guarantee() {
        Guarantee::Cheapest => (true, has_equal_moves),
        Guarantee::FewestMoves => (has_equal_moves, true),
        // Any number that is large enough would do, so only one that is called the length is taken for it.
        Guarantee::Nothing(_) => {
            return field.selector.kind == ItemKind::Number(Quantity::Length)
                && field.unit == LengthUnit::Cost;
        }
    };
    match field.unit {
        LengthUnit::Cost => fixes_cost,
        LengthUnit::Moves | LengthUnit::Places => fixes_moves,
        LengthUnit::CostWithStart => {
            fixes_cost && problem.maze().is_some_and(|maze| maze.grid().has_terrain())
        }
        LengthUnit::TenfoldCost => {
            fixes_cost
                && problem.maze().is_some()
                && field.selector.kind == ItemKind::Number(Quantity::Length)
        }
    }
}

/// The selectors that find something in `printout`, each with what it finds. The last item comes first.
pub fn selectors(printout: &Printout) -> Vec<(Selector, &PrintedItem)> {
    let mut found: Vec<(Selector, &PrintedItem)> = Vec::new();
    for item in printout.items.iter().rev() {
        for is_about_end in [false, true] {
            let any = Selector {
                label: fingerprint(&item.label),
                kind: ItemKind::of(item),
                is_about_end,
                occurrence: Occurrence::FromLast(0),
            };
            let alike = any.alike(printout);
            let Some(index) = alike.iter().position(|&other| std::ptr::eq(other, item)) else {
                continue;
            };
            // Whether a list stops at the end matters only among several.
            if is_about_end
                && (Selector {
                    is_about_end: false,
                    ..any
                })
                .alike(printout)
                .len()
                    == 1
            {
                continue;
            }
            let from_last = alike.len() - 1 - index;
            if from_last < KEPT_ITEMS {
                found.push((
                    Selector {
                        occurrence: Occurrence::FromLast(from_last),
                        ..any
                    },
                    item,
                ));
            }
            if index < KEPT_ITEMS && alike.len() > 1 {
                found.push((
                    Selector {
                        occurrence: Occurrence::FromFirst(index),
                        ..any
                    },
                    item,
                ));
            }
        }
        if found.len() > MAX_SELECTORS {
            break;
        }
    }
    found
}

/// A proposal under which the output makes sense.
struct Fit<'a> {
    proposal: &'a Proposal,
    /// Whether the answer is right, and not a path that is too long.
    is_right: bool,
}

impl Fit<'_> {
    /// A list with no name that is a long way round may be the order of a search whose answer stands elsewhere.
    fn is_decisive(&self) -> bool {
        self.is_right && self.proposal.rank <= Rank::Order || self.proposal.rank == Rank::NamedPath
    }
}

fn fit<'a>(attempt: &Attempt, proposal: &'a Proposal) -> Option<Fit<'a>> {
    // Where there is no way, any output at all is right.
    attempt.best(0, proposal.convention.rules)?;
    let ruling = ruling(attempt, proposal.convention);
    // A number says too little to excuse a crash, or to confirm costs that are only guessed.
    if let (Claim::Length(number), AnswerForm::Length(field)) =
        (&ruling.claim, proposal.convention.form)
    {
        let rules = proposal.convention.rules;
        let is_exact = attempt.best(0, rules)?.is(*number, field.unit, rules);
        if attempt.has_crashed() || attempt.case.is_approximate && !is_exact {
            return None;
        }
    }
    let is_right = ruling.verdict == Verdict::Right;
    let is_long_path =
        ruling.verdict == Verdict::Longer && is_clearly_a_path(proposal, &ruling.claim);
    (is_right || is_long_path).then_some(Fit { proposal, is_right })
}

/// The conventions of the best rank under which the output makes sense.
fn sensible(
    attempt: &Attempt,
    proposals: &[Proposal],
    section: &Section,
    may_traverse: bool,
) -> Vec<Convention> {
    let is_numbered = has_numbered_nodes(&attempt.case.problem);
    let is_number =
        |proposal: &&Proposal| matches!(proposal.convention.form, AnswerForm::Length(_));
    let mut fits: Vec<Fit> = proposals
        .iter()
        .filter(|proposal| !is_number(proposal))
        .filter_map(|proposal| fit(attempt, proposal))
        .collect();
    let has_drawing = fits
        .iter()
        .any(|fit| fit.is_right && fit.proposal.rank == Rank::Drawing);
    if !has_drawing {
        fits.extend(
            proposals
                .iter()
                .filter(is_number)
                .filter_map(|proposal| fit(attempt, proposal)),
        );
    }
    let best_fit = fits
        .iter()
        .min_by_key(|fit| (!fit.is_decisive(), fit.proposal.rank));
    let Some(best_rank) = best_fit.map(|fit| fit.proposal.rank) else {
        return Vec::new();
    };
    // A right number or order must not hide a wrong path.
    if best_rank > Rank::Drawing && !may_traverse && has_named_path(&section.printout) {
        return Vec::new();
    }
    let mut best: Vec<&Fit> = fits
        .iter()
        .filter(|fit| fit.proposal.rank == best_rank)
        .collect();
    // Beside a whole path, one that lacks its end leads somewhere else.
    let lacks_end = |fit: &Fit| matches!(fit.proposal.convention.form, AnswerForm::Path(_, style) if style.omits_end);
    if best.iter().any(|fit| fit.is_right && !lacks_end(fit)) {
        best.retain(|fit| !lacks_end(fit));
    }
    // Beside a right path, a longer one is an earlier try. The same path may still be too long by other rules.
    let right_forms: Vec<AnswerForm> = best
        .iter()
        .filter(|fit| fit.is_right)
        .map(|fit| fit.proposal.convention.form)
        .collect();
    if !right_forms.is_empty() {
        best.retain(|fit| right_forms.contains(&fit.proposal.convention.form));
    }
    let mut held: Vec<Convention> = best.iter().map(|fit| fit.proposal.convention).collect();
    let lists: Vec<Selector> = held
        .iter()
        .filter_map(|convention| list_selector(convention.form))
        .collect();
    let is_same_list = |proposal: &Proposal| {
        list_selector(proposal.convention.form).is_some_and(|selector| lists.contains(&selector))
    };
    // Until a problem tells them apart, a list with no name may be the path, the order or each node's distance.
    if best_rank == Rank::UnnamedPath {
        let is_last_distance = |proposal: &Proposal| {
            let is_last = matches!(proposal.convention.form, AnswerForm::Length(field) if field.selector.occurrence == Occurrence::FromLast(0));
            is_numbered && is_last && proposal.rank == Rank::OtherNumber
        };
        let others = fits.iter().map(|fit| fit.proposal);
        // A few places that were mentioned may make a path by chance, once the start or the end is added.
        let is_completed = held.iter().all(
            |convention| matches!(convention.form, AnswerForm::Path(_, style) if style.omits_end),
        );
        let others = others.filter(|proposal| {
            proposal.rank == Rank::Order && is_same_list(proposal)
                || is_last_distance(proposal)
                || is_completed && proposal.rank == Rank::NamedLength
        });
        held.extend(others.map(|proposal| proposal.convention));
    } else if best_rank == Rank::Order {
        let paths = proposals
            .iter()
            .filter(|proposal| proposal.rank == Rank::UnnamedPath && is_same_list(proposal));
        held.extend(paths.map(|proposal| without_omissions(proposal.convention)));
    }
    held
}

const fn list_selector(form: AnswerForm) -> Option<Selector> {
    match form {
        AnswerForm::Path(selector, _) | AnswerForm::Order(selector, _) => Some(selector),
        _ => None,
    }
}

/// Whether an answer that is too long is still surely meant as the path.
fn is_clearly_a_path(proposal: &Proposal, claim: &Claim) -> bool {
    match (proposal.convention.form, claim) {
        (AnswerForm::Path(_, style), _) => {
            proposal.rank == Rank::NamedPath || !(style.omits_start && style.omits_end)
        }
        // Some path winds through almost any patch of cells, such as those explored.
        (AnswerForm::Drawing(_), Claim::Path(path)) => {
            let cells: HashSet<Position> =
                path.iter().filter_map(|place| place.as_cell()).collect();
            let begins_block = |at: &Position| {
                [(1, 0), (0, 1), (1, 1)]
                    .iter()
                    .all(|(dx, dy)| cells.contains(&Position::new(at.x + dx, at.y + dy)))
            };
            !cells.iter().any(begins_block)
        }
        _ => true,
    }
}

fn has_named_path(printout: &Printout) -> bool {
    printout.items.iter().any(|item| match &item.value {
        PrintedValue::Places(ListName::Path, places) => places.len() >= MIN_PATH_PLACES,
        PrintedValue::Moves(ListName::Path, moves) => moves.len() >= MIN_PATH_PLACES,
        _ => false,
    })
}
