//! A puzzle that is given by rules: whole-number variables, a goal test, and actions that set them.

use std::sync::Arc;

use super::moves::{Appraisal, MoveGenerator, MoveList, MoveSource, PuzzleMove};
use super::table::is_same_state;
use crate::model::graph::Amount;
use crate::search::choices::{EdgeOrder, Weight};
use crate::search::cost::Cost;
use crate::search::formula::{ExactNumber, RuleFormula};
use crate::search::outcome::RuleMistake;
use crate::support::text::{excerpt, with_commas};

/// Flipping this bit makes the order of words that of the signed values.
const SIGN_BIT: u64 = 1 << 63;
/// The highest w·h. It leaves room in a [`Cost`] for the longest path.
const MAX_WEIGHTED_H: f64 = 1e10;
const MAX_QUOTED_NAME: usize = 40;

/// A variable with its value at the start.
#[derive(Clone, Debug, PartialEq)]
pub struct StateVariable {
    pub name: String,
    pub start: i64,
}

/// The new value that an action gives the variable with this index.
#[derive(Clone, Debug, PartialEq)]
pub struct Assignment {
    pub variable: usize,
    pub value: RuleFormula,
}

/// One action. All its formulas are worked out from the old state.
#[derive(Clone, Debug, PartialEq)]
pub struct RuleAction {
    pub name: String,
    /// By default the action always applies.
    pub when: Option<RuleFormula>,
    pub set: Vec<Assignment>,
    /// By default it is 1.
    pub cost: Option<RuleFormula>,
}

/// One of several heuristics.
#[derive(Clone, Debug, PartialEq)]
pub struct NamedFormula {
    pub name: String,
    pub formula: RuleFormula,
}

/// A puzzle by rules. Every formula in it must have been parsed with these `variables`.
#[derive(Clone, Debug, PartialEq)]
pub struct RulePuzzle {
    pub variables: Vec<StateVariable>,
    pub goal: RuleFormula,
    /// No move leads to a state of which this is false.
    pub legal: Option<RuleFormula>,
    pub actions: Vec<RuleAction>,
    /// The one heuristic of a puzzle that names none.
    pub h: Option<RuleFormula>,
    pub heuristics: Vec<NamedFormula>,
}

impl RulePuzzle {
    pub const MAX_VARIABLES: usize = 16;
    pub const MAX_ACTIONS: usize = 1000;

    /// The heuristic with this name, or else the puzzle's first.
    pub fn h_named(&self, name: Option<&str>) -> Option<&RuleFormula> {
        let mut all = self.heuristics.iter();
        match all.find(|named| name.is_none_or(|name| named.name == name)) {
            Some(named) => Some(&named.formula),
            None => self.h.as_ref(),
        }
    }

    /// Whether every action is sure to cost the same.
    pub fn has_equal_costs(&self) -> bool {
        let mut costs = self.actions.iter().map(|action| match &action.cost {
            Some(formula) => formula.constant().map(ExactNumber::to_f64),
            None => Some(1.0),
        });
        match costs.next() {
            Some(first) => first.is_some() && costs.all(|cost| cost == first),
            None => true,
        }
    }

    pub(super) fn start_state(&self) -> Vec<u64> {
        let values = self.variables.iter().map(|variable| variable.start);
        values.map(pack).collect()
    }
}

pub(super) const fn pack(value: i64) -> u64 {
    value as u64 ^ SIGN_BIT
}

pub(super) const fn unpack(word: u64) -> i64 {
    (word ^ SIGN_BIT) as i64
}

/// A state's written form, such as `(0,3)`.
pub(super) fn written(values: &[i64]) -> String {
    let numbers: Vec<String> = values.iter().map(i64::to_string).collect();
    format!("({})", numbers.join(","))
}

/// The values of a state, with no allocation.
#[derive(Clone, Copy)]
struct VariableValues {
    values: [i64; RulePuzzle::MAX_VARIABLES],
    len: usize,
}

impl VariableValues {
    fn of(state: &[u64]) -> Self {
        let mut values = [0; RulePuzzle::MAX_VARIABLES];
        for (value, &word) in values.iter_mut().zip(state) {
            *value = unpack(word);
        }
        Self {
            values,
            len: state.len(),
        }
    }

    fn as_slice(&self) -> &[i64] {
        &self.values[..self.len]
    }

    /// The value of `formula`, or what is wrong with it.
    fn evaluate(&self, formula: &RuleFormula) -> Result<ExactNumber, String> {
        formula
            .value(self.as_slice())
            .map_err(|error| format!("{} {error}", formula.quoted()))
    }

    /// Whether `formula` is true. One that is left out is.
    fn satisfy(&self, formula: Option<&RuleFormula>) -> Result<bool, String> {
        match formula {
            Some(formula) => Ok(self.evaluate(formula)?.is_true()),
            None => Ok(true),
        }
    }

    /// The mistake that `part` of the rules makes in this state.
    #[cold]
    fn mistake(&self, part: &str, complaint: &str) -> RuleMistake {
        let state = written(self.as_slice());
        RuleMistake::new(format!("{part} fails in the state {state}: {complaint}"))
    }
}

/// The moves of a [`RulePuzzle`].
#[derive(Debug)]
pub(super) struct RuleMoves {
    puzzle: Arc<RulePuzzle>,
    order: EdgeOrder,
    /// It is `None` if h is zero or is not used.
    h: Option<RuleFormula>,
    max_h: f64,
}

impl RuleMoves {
    pub fn new(
        puzzle: &Arc<RulePuzzle>,
        order: EdgeOrder,
        h: Option<&RuleFormula>,
        weight: Weight,
    ) -> Self {
        let whole_weight = weight.thousandths.div_ceil(Weight::ONE.thousandths);
        Self {
            puzzle: Arc::clone(puzzle),
            order,
            h: h.cloned(),
            max_h: (MAX_WEIGHTED_H / f64::from(whole_weight.max(1))).floor(),
        }
    }

    /// The state that the first action called `name` leads to and its cost, if any such is a move.
    pub fn apply_named(&self, name: &str, state: &[u64]) -> Option<(Vec<u64>, Cost)> {
        let old = VariableValues::of(state);
        let mut named = self
            .puzzle
            .actions
            .iter()
            .filter(|action| action.name == name);
        let (new, cost) = named.find_map(|action| self.apply(action, &old).ok()?)?;
        Some((new.as_slice().iter().copied().map(pack).collect(), cost))
    }

    /// The state that `action` leads to and its cost, unless it is no move.
    fn apply(
        &self,
        action: &RuleAction,
        old: &VariableValues,
    ) -> Result<Option<(VariableValues, Cost)>, String> {
        if !old.satisfy(action.when.as_ref())? {
            return Ok(None);
        }
        let mut new = *old;
        for Assignment { variable, value } in &action.set {
            let number = old.evaluate(value)?;
            let Some(whole) = number.to_whole() else {
                return Err(self.not_whole(*variable, value, number));
            };
            new.values[*variable] = whole;
        }
        if new.as_slice() == old.as_slice() {
            return Ok(None);
        }
        let is_legal = new
            .satisfy(self.puzzle.legal.as_ref())
            .map_err(|error| format!("it leads to {}, where {error}", written(new.as_slice())))?;
        if !is_legal {
            return Ok(None);
        }
        Ok(Some((new, cost_of(action, old)?)))
    }

    #[cold]
    fn not_whole(&self, variable: usize, formula: &RuleFormula, number: ExactNumber) -> String {
        let name = &self.puzzle.variables[variable].name;
        let formula = formula.quoted();
        if number.to_f64().fract() == 0.0 {
            format!("{formula} overflows, as it is too large to be exact; use whole numbers only")
        } else {
            format!(
                "{formula} sets {name} to the fraction {number}; divide with //, or add a 'when'"
            )
        }
    }

    fn h_of(&self, state: &VariableValues) -> Result<Cost, String> {
        let Some(formula) = &self.h else {
            return Ok(Cost::millionths(0));
        };
        let h = state.evaluate(formula)?;
        if !(0.0..=self.max_h).contains(&h.to_f64()) {
            let formula = formula.quoted();
            let highest = with_commas(self.max_h);
            return Err(format!("{formula} is {h}; keep it from 0 to {highest}"));
        }
        Ok(Cost::millionths(h.millionths()))
    }

    fn appraise_values(&self, state: &VariableValues) -> Result<Appraisal, RuleMistake> {
        let h = self.h_of(state);
        let is_goal = state.satisfy(Some(&self.puzzle.goal));
        Ok(Appraisal {
            h: h.map_err(|error| state.mistake("h", &error))?,
            is_goal: is_goal.map_err(|error| state.mistake("the goal", &error))?,
        })
    }

    /// Puts the moves, which are as the actions are listed, into the neighbour order.
    fn reorder(&self, list: &mut MoveList) {
        if self.order == EdgeOrder::Listed {
            return;
        }
        let mut moves: Vec<(&PuzzleMove, &[u64])> = list.iter(self.width()).collect();
        if matches!(self.order, EdgeOrder::Names | EdgeOrder::ReverseNames) {
            moves.sort_unstable_by_key(|&(_, state)| state);
        }
        if matches!(
            self.order,
            EdgeOrder::ReverseListed | EdgeOrder::ReverseNames
        ) {
            moves.reverse();
        }
        let mut ordered = MoveList::default();
        for (&next, state) in moves {
            ordered.moves.push(next);
            ordered.words.extend_from_slice(state);
        }
        *list = ordered;
    }
}

fn cost_of(action: &RuleAction, old: &VariableValues) -> Result<Cost, String> {
    let Some(formula) = &action.cost else {
        return Ok(Amount::ONE.into());
    };
    let cost = old.evaluate(formula)?;
    Cost::from_f64(cost.to_f64()).ok_or_else(|| {
        let flaw = if cost.to_f64() < 0.0 {
            "negative"
        } else {
            "too high"
        };
        let formula = formula.quoted();
        format!("its cost {formula} is {cost}, which is {flaw}; keep it from 0 to 1,000,000")
    })
}

impl MoveGenerator for RuleMoves {
    fn width(&self) -> usize {
        self.puzzle.variables.len()
    }

    fn appraise(&self, state: &[u64]) -> Result<Appraisal, RuleMistake> {
        self.appraise_values(&VariableValues::of(state))
    }

    fn expand(&self, from: MoveSource, list: &mut MoveList) -> Result<(), RuleMistake> {
        let old = VariableValues::of(from.state);
        for (index, action) in (0..).zip(&self.puzzle.actions) {
            let result = self.apply(action, &old).map_err(|error| {
                let name = excerpt(&action.name, MAX_QUOTED_NAME);
                old.mistake(&format!("the action '{name}'"), &error)
            });
            let Some((new, cost)) = result? else { continue };
            let words = new.values.map(pack);
            let words = &words[..new.len];
            let mut earlier = list.words.chunks_exact(new.len);
            match earlier.position(|other| is_same_state(other, words)) {
                // A state that two actions reach keeps its first position and the cheaper action.
                Some(position) => {
                    let kept = &mut list.moves[position];
                    if cost < kept.cost {
                        kept.action = index;
                        kept.cost = cost;
                    }
                }
                None => {
                    list.moves.push(PuzzleMove {
                        action: index,
                        cost,
                        reached: self.appraise_values(&new)?,
                    });
                    list.words.extend_from_slice(words);
                }
            }
        }
        self.reorder(list);
        Ok(())
    }
}
