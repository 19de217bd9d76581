//! Joins the clauses of an answer into statements: steps and wrapped lines into lists, and moves into paths.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::findings::{Clause, Concern, Content, Findings, Leftover, Quote, Role, Statement, Step};
use super::heading::{Heading, Topic};
use super::moves::{MAX_MOVES, MAX_PUZZLE_MOVES, Move};
use super::notation::Notation;
use super::partial_paths;
use super::path_end::PathEnd;
use super::shapes::MoveGroup;
use super::work::{Kind, Listed, Piece, Work};
use crate::files::format::ReadError;
use crate::model::maze::Path;
use crate::search::{Place, Sides};
use crate::support::text::with_commas;

/// How often other words for taking a step may be used, and still be a change of wording and not another list.
const MAX_REWORDINGS: usize = 2;

/// A list that may go on in the next line.
struct OpenList {
    list: Vec<Listed>,
    heading: Heading,
    quote: Quote,
    role: Role,
    /// Whether each of its lines has words in front of one place.
    is_worded: bool,
    /// How many of its lines have several places.
    long_lines: usize,
    is_interrupted: bool,
}

/// How the moves of an answer are parted among several starts.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Parting {
    Lines,
    Commas,
    Spaces,
}

struct Assembly<'a> {
    notation: &'a Notation<'a>,
    findings: Findings,
    open: Option<OpenList>,
    step_patterns: HashSet<String>,
    parting: Parting,
    /// Where the last statement's moves lead, if the next line may go on with them.
    open_moves: Option<PathEnd>,
}

pub fn assemble(mut clauses: Vec<Clause>, notation: &Notation) -> Result<Findings, ReadError> {
    if notation.states.is_some() {
        drop_moves_between_states(&mut clauses);
    }
    let runs = clauses
        .iter()
        .flat_map(move_groups)
        .flat_map(|group| &group.runs);
    let max_moves = if notation.states.is_some() {
        MAX_PUZZLE_MOVES
    } else {
        MAX_MOVES
    };
    if runs.map(|&(count, _)| u64::from(count)).sum::<u64>() > max_moves {
        let limit = with_commas(max_moves);
        return Err(ReadError::new(format!(
            "the paths are too long: the limit is {limit} moves in all"
        )));
    }
    let mut assembly = Assembly {
        notation,
        findings: Findings::default(),
        open: None,
        step_patterns: step_patterns(&clauses, notation),
        parting: parting(&clauses, notation.problem.start_count()),
        open_moves: None,
    };
    for clause in clauses {
        assembly.add(clause);
    }
    assembly.end_list();
    let mut findings = assembly.findings;
    if !notation.has_rounds() {
        findings.statements = partial_paths::as_orders(findings.statements, notation);
    }
    Ok(findings)
}

/// A move or an arrow on a line of its own, between two states, only joins them.
fn drop_moves_between_states(clauses: &mut Vec<Clause>) {
    let is_state = |clause: &Clause| clause.is_bare && matches!(clause.content, Content::Step(_));
    let is_one_move = |clause: &Clause| {
        clause.is_bare && matches!(move_groups(clause), [only] if only.runs.len() == 1)
    };
    let mut joins_states = vec![false; clauses.len()];
    for (index, three) in clauses.windows(3).enumerate() {
        joins_states[index + 1] =
            is_state(&three[0]) && is_one_move(&three[1]) && is_state(&three[2]);
    }
    let mut joins_states = joins_states.into_iter();
    clauses.retain(|_| joins_states.next() != Some(true));
}

fn move_groups(clause: &Clause) -> &[MoveGroup] {
    match &clause.content {
        Content::Moves(groups) => groups,
        _ => &[],
    }
}

/// The coarsest parting that gives each start a path.
fn parting(clauses: &[Clause], starts: usize) -> Parting {
    let is_path = |clause: &&Clause| {
        clause.role == Role::Stated
            && matches!(
                clause.content,
                Content::Moves(_) | Content::Work(Work::NoWayOut)
            )
    };
    let paths: Vec<&Clause> = clauses.iter().filter(is_path).collect();
    if starts == 1
        || paths.len() >= starts
        || paths.iter().any(|clause| clause.heading.start.is_some())
    {
        return Parting::Lines;
    }
    let later = || {
        paths
            .iter()
            .flat_map(|clause| move_groups(clause).iter().skip(1))
    };
    let by_commas = paths.len() + later().filter(|group| group.follows_comma).count();
    if by_commas == paths.len() && paths.len() + later().count() == starts {
        Parting::Spaces
    } else if by_commas > starts && later().all(|group| group.runs.len() == 1) {
        Parting::Lines
    } else {
        Parting::Commas
    }
}

/// The words of the lines that each give one step: those whose first place is a start.
fn step_patterns(clauses: &[Clause], notation: &Notation) -> HashSet<String> {
    struct Use {
        first_clause: usize,
        is_named: bool,
        places: Vec<Place>,
    }
    let mut uses: HashMap<&str, Use> = HashMap::new();
    for (first_clause, clause) in clauses.iter().enumerate() {
        if let Content::Step(step) = &clause.content
            && !step.pattern.is_empty()
        {
            let is_named = clause.heading.topic == Some(Topic::Order);
            let own = uses.entry(&step.pattern).or_insert(Use {
                first_clause,
                is_named,
                places: Vec::new(),
            });
            own.places.push(step.listed.place);
        }
    }
    let rank = |own: &Use| {
        let begins = notation.may_begin(own.places[0]);
        let leaves_start = notation.rules.may_retake()
            || own.places.iter().any(|&place| !notation.is_start(place));
        let goes_on = own.places.len() > 1 && leaves_start;
        let is_plausible = begins && (goes_on || own.is_named) || goes_on && own.is_named;
        is_plausible.then_some((
            begins && goes_on,
            own.is_named,
            own.places.len(),
            Reverse(own.first_clause),
        ))
    };
    let Some((&best, chosen)) = uses
        .iter()
        .filter(|(_, own)| rank(own).is_some())
        .max_by_key(|(_, own)| rank(own))
    else {
        return HashSet::new();
    };
    let is_rewording =
        |own: &Use| chosen.is_named && own.is_named && own.places.len() <= MAX_REWORDINGS;
    let others = uses
        .iter()
        .filter(|(_, own)| is_rewording(own))
        .map(|(&pattern, _)| pattern);
    others.chain([best]).map(str::to_owned).collect()
}

fn kind(topic: Option<Topic>) -> Option<Kind> {
    match topic? {
        Topic::Order | Topic::OrderAndPath => Some(Kind::Order),
        Topic::Path => Some(Kind::Path),
        Topic::Cost | Topic::Working => None,
    }
}

impl Assembly<'_> {
    fn add(&mut self, clause: Clause) {
        let Clause {
            quote,
            heading,
            role,
            is_bare,
            content,
        } = clause;
        let opening = |list| OpenList {
            list,
            heading,
            quote: quote.clone(),
            role,
            is_worded: false,
            long_lines: 0,
            is_interrupted: false,
        };
        match content {
            Content::Step(step) => self.add_step(step, opening(Vec::new())),
            Content::Places(list) => self.add_places(opening(list), is_bare),
            Content::Moves(groups) => self.add_moves(groups, opening(Vec::new()), is_bare),
            Content::Work(work) => {
                if role >= Role::Remark
                    && !self
                        .open
                        .as_ref()
                        .is_some_and(|open| open.is_worded && !self.is_over(open))
                {
                    self.end_list();
                    self.open_moves = None;
                }
                self.state(&opening(Vec::new()), work, true);
            }
            Content::Leftover(concern) => self.leave(quote, concern),
            Content::Break => {
                self.end_list();
                self.open_moves = None;
            }
        }
    }

    fn is_over(&self, open: &OpenList) -> bool {
        open.list
            .last()
            .is_some_and(|last| self.notation.stops_at(last.place))
    }

    fn leave(&mut self, quote: Quote, concern: Concern) {
        let is_inside = self.open.as_ref().is_some_and(|open| !self.is_over(open));
        if let Some(open) = &mut self.open {
            open.is_interrupted |= is_inside && concern == Concern::LooseWork;
        }
        self.findings.leftovers.push(Leftover { quote, concern });
    }

    fn state(&mut self, source: &OpenList, work: Work, is_whole: bool) {
        self.findings.statements.push(Statement {
            piece: Piece {
                start: source.heading.start,
                work,
            },
            quote: source.quote.clone(),
            role: source.role,
            goal: source.heading.goal,
            is_stepwise: source.long_lines == 0,
            is_whole,
        });
    }

    /// Whether `next` is about the same start and part as the open list.
    fn has_same_subject(open: &OpenList, next: &OpenList) -> bool {
        let is_path = |list: &OpenList| list.heading.topic == Some(Topic::Path);
        (next.heading.start.is_none() || next.heading.start == open.heading.start)
            && (next.heading.topic.is_none() || is_path(open) == is_path(next))
    }

    fn add_step(&mut self, step: Step, mut own: OpenList) {
        let notation = self.notation;
        let place = step.listed.place;
        own.is_worded = !step.pattern.is_empty();
        if own.is_worded && !self.step_patterns.contains(&step.pattern) {
            let is_given =
                notation.is_start(place) || notation.is_end(place) && self.open.is_none();
            let concern = if is_given || notation.is_far_outside(place) {
                Concern::Prose
            } else {
                Concern::LooseWork
            };
            return self.leave(own.quote, concern);
        }
        if own.is_worded && own.heading.topic.is_none() {
            own.heading.topic = Some(Topic::Order);
        }
        if let Some(open) = &self.open {
            let is_renumbered = step
                .number
                .is_some_and(|number| number <= 1 && open.list.len() as u64 > number);
            // A path may pass its start again, but steps after a list of another kind begin an order.
            let follows_list = open.long_lines > 0 && open.heading.topic != Some(Topic::Path);
            let is_anew = notation.is_start(place)
                && (self.is_over(open) || follows_list || open.long_lines > 0 && own.is_worded);
            let is_other_form = open.is_worded != own.is_worded && open.list.len() > 1;
            let is_repeated = open.list.last().is_some_and(|last| last.place == place)
                && !notation.rules.may_retake();
            if own.is_worded && is_repeated && notation.rules.method().sides == Sides::Start {
                return;
            }
            if !notation.is_start(place)
                && (is_other_form || own.is_worded && self.is_over(open) && open.long_lines > 0)
            {
                return self.leave(own.quote, Concern::LooseWork);
            }
            if is_renumbered || is_anew || is_other_form || !Self::has_same_subject(open, &own) {
                self.end_list();
            }
        }
        let goal = own.heading.goal;
        let open = self.open.get_or_insert(own);
        open.heading.goal = open.heading.goal.max(goal);
        open.list.push(step.listed);
    }

    fn add_places(&mut self, mut own: OpenList, is_bare: bool) {
        let notation = self.notation;
        let first = own.list[0].place;
        own.long_lines = 1;
        let is_inside_steps = self
            .open
            .as_ref()
            .is_some_and(|open| open.is_worded && !self.is_over(open));
        let is_whole = notation.is_start(first)
            && own
                .list
                .last()
                .is_some_and(|last| notation.is_end(last.place));
        if is_inside_steps
            && !is_whole
            && (is_bare || notation.is_start(first) && !notation.has_rounds())
            && own.role > Role::Possible
        {
            // The frontier, the closed list or the path so far, between two steps.
            if !notation.is_start(first) {
                self.leave(own.quote.clone(), Concern::LooseWork);
            }
            let is_last_word = own.heading.topic.is_some() && notation.is_start(first);
            if !is_last_word {
                own.role = Role::Possible;
            }
            return self.finish(own);
        }
        if own.role == Role::Possible {
            return self.finish(own);
        }
        let is_backwards = notation.is_end(first)
            && own
                .list
                .last()
                .is_some_and(|last| notation.is_start(last.place));
        let goes_on = self.open.as_ref().is_some_and(|open| {
            is_bare
                && !notation.is_start(first)
                && !is_backwards
                && !self.is_over(open)
                && Self::has_same_subject(open, &own)
        });
        match &mut self.open {
            Some(open) if goes_on => {
                // Each line may be one move of a puzzle, from the state in which the line before ends.
                let is_chained =
                    open.long_lines > 0 && open.list.last().is_some_and(|last| last.place == first);
                if is_chained && own.list.len() == 2 && notation.states.is_some() {
                    own.list.remove(0);
                }
                // After a place a line, `C -> G` may be a step and its neighbour.
                let changes_form = open.long_lines == 0 && open.list.len() > 1;
                open.list.append(&mut own.list);
                open.long_lines += 1;
                if changes_form {
                    open.is_interrupted = true;
                    self.leave(own.quote, Concern::LooseWork);
                }
            }
            _ => {
                self.end_list();
                self.open = Some(own);
            }
        }
    }

    fn end_list(&mut self) {
        if let Some(open) = self.open.take() {
            self.finish(open);
        }
    }

    fn finish(&mut self, mut open: OpenList) {
        let notation = self.notation;
        let kind = kind(open.heading.topic);
        let first = open.list[0].place;
        let is_whole = notation.is_start(first) && self.is_over(&open) && !open.is_interrupted;
        let is_stray = open.list.len() == 1 && !notation.is_start(first) && kind.is_none();
        // Lines that each hold a frontier look like one long list, but for its repeats.
        let is_frontiers = open.long_lines > 1 && !notation.rules.may_retake() && {
            let mut seen = HashSet::new();
            open.list.iter().any(|listed| !seen.insert(listed.place))
        };
        if is_stray || is_frontiers {
            open.role = Role::Possible;
            self.leave(open.quote.clone(), Concern::LooseWork);
        }
        let list = std::mem::take(&mut open.list);
        if notation.has_rounds() && kind != Some(Kind::Path) && open.role > Role::Possible {
            // Each round may be a list of its own.
            let is_list = |statement: &&mut Statement| statement.role > Role::Labelled;
            if let Some(earlier) = self
                .findings
                .statements
                .iter_mut()
                .rev()
                .take(8)
                .find(is_list)
                && let Work::List(None | Some(Kind::Order), so_far) = &mut earlier.piece.work
                && so_far[0].place == first
                && !notation.is_end(so_far[so_far.len() - 1].place)
                && open
                    .heading
                    .start
                    .is_none_or(|start| earlier.piece.start == Some(start))
            {
                return so_far.extend(list);
            }
        }
        if open.heading.topic == Some(Topic::OrderAndPath) {
            self.state(&open, Work::List(Some(Kind::Path), list.clone()), is_whole);
        }
        self.state(&open, Work::List(kind, list), is_whole);
    }

    fn add_moves(&mut self, groups: Vec<MoveGroup>, own: OpenList, is_bare: bool) {
        if own.role > Role::Possible {
            self.end_list();
        }
        // A puzzle's moves are often written one a line, each with words or a state in front.
        let is_one_move = matches!(&groups[..], [only] if only.runs.len() == 1);
        let goes_on = is_bare
            || is_one_move && self.notation.states.is_some()
            || self
                .findings
                .statements
                .last()
                .is_some_and(|last| last.quote == own.quote && last.role == own.role)
                && groups.iter().all(|group| group.runs.len() == 1);
        let mut path_end = self
            .open_moves
            .take()
            .filter(|_| goes_on && own.role > Role::Possible);
        for (index, group) in groups.into_iter().enumerate() {
            let begins_path = match self.parting {
                _ if index == 0 => path_end.is_none(),
                Parting::Lines => false,
                Parting::Commas => group.follows_comma,
                Parting::Spaces => true,
            };
            let is_moves =
                self.findings.statements.last().is_some_and(|last| {
                    matches!(last.piece.work, Work::Moves(_) | Work::Actions(_))
                });
            if begins_path || !is_moves {
                let no_moves = match self.notation.actions {
                    Some(_) => Work::Actions(Vec::new()),
                    None => Work::Moves(Path::default()),
                };
                self.state(&own, no_moves, false);
                path_end = None;
            }
            let path_end = path_end.get_or_insert_with(|| PathEnd::at_start(self.notation));
            if let Some(last) = self.findings.statements.last_mut() {
                for (count, next) in group.runs.into_iter().filter(|&(count, _)| count > 0) {
                    append(&mut last.piece.work, count, next, self.notation);
                    path_end.advance(count, next, self.notation);
                }
            }
        }
        if self.notation.problem.start_count() == 1 {
            let is_whole = path_end.is_some_and(|end| end.is_goal(self.notation));
            self.open_moves = path_end.filter(|_| !is_whole);
            if let Some(last) = self.findings.statements.last_mut() {
                last.is_whole = is_whole;
            }
        }
    }
}

/// Puts `count` of the move `next` at the end of `path`.
fn append(path: &mut Work, count: u32, next: Move, notation: &Notation) {
    match (path, next, &notation.actions) {
        (Work::Moves(path), Move::Towards(direction), _) => path.push(count, direction),
        (Work::Actions(names), Move::Action(action), Some(actions)) => {
            names.extend((0..count).map(|_| actions.name(action).to_owned()));
        }
        _ => {}
    }
}
