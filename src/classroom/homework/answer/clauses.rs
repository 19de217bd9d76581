//! Reads one line: finds each shape on it, and lets the words in front say what the shape is for.

use super::context::after;
use super::figure::Figure;
use super::findings::{Clause, Concern, Content, Quote, Role, Step};
use super::heading::{Heading, Topic};
use super::lead::{Lead, NumberName};
use super::mistakes;
use super::notation::Notation;
use super::shapes::{self, MoveGroup, Shape};
use super::tokens::{Token, TokenKind};
use super::vocabulary::Meaning;
use super::work::{Kind, Listed, Work};
use crate::search::{Measure, Place};

/// The most words in a line that heads the lines under it without a colon.
const MAX_HEADING_WORDS: usize = 8;

/// What the line has given so far.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Progress {
    Nothing,
    /// One step, so the rest of the line is about that step until other places are named.
    Step {
        clause: usize,
        takes_numbers: bool,
    },
    Work,
}

pub struct LineReader<'a, 't> {
    tokens: &'a [Token<'t>],
    notation: &'a Notation<'a>,
    quote: &'a Quote,
    section: Heading,
    clauses: &'a mut Vec<Clause>,
    /// What was taken off the front of the line, as from `3. Took A`.
    pub number: Option<&'a str>,
    pub has_label: bool,
    first_clause: usize,
    progress: Progress,
    /// The first token of the next shape's lead, and the first after the last number.
    lead_from: usize,
    number_lead_from: usize,
    /// The first clause of the numbers after a word for the cost.
    costs_from: Option<usize>,
    /// Whether a word for the cost still waits for its number.
    awaits_cost: bool,
    /// The first token that compares or explains.
    remark_from: Option<usize>,
    has_correction: bool,
    move_words: usize,
}

/// Where a shape is among the tokens, and what is in front of it.
struct Site<'a, 't> {
    from: usize,
    to: usize,
    lead: Lead<'a, 't>,
    /// What the lead says by itself.
    own: Heading,
}

const fn is_path_clause(clause: &Clause) -> bool {
    matches!(
        clause.content,
        Content::Moves(_) | Content::Work(Work::NoWayOut)
    )
}

/// Whether moves under a German heading have a U and no D, so that the U may stand for down.
fn has_german_letters(lead: Lead, moves: &[Token]) -> bool {
    let has_letter = |letter: char| {
        let mut words = moves.iter().map(|token| token.text.to_uppercase());
        words.any(|word| word.contains(letter) && !word.contains(['N', 'T']))
    };
    let heading = lead.pattern();
    (heading.contains("weg") || heading.contains("pfad")) && has_letter('U') && !has_letter('D')
}

impl<'a, 't> LineReader<'a, 't> {
    pub fn new(
        tokens: &'a [Token<'t>],
        notation: &'a Notation<'a>,
        quote: &'a Quote,
        section: Heading,
        clauses: &'a mut Vec<Clause>,
    ) -> Self {
        Self {
            tokens,
            notation,
            quote,
            section,
            first_clause: clauses.len(),
            clauses,
            number: None,
            has_label: false,
            progress: Progress::Nothing,
            lead_from: 0,
            number_lead_from: 0,
            costs_from: None,
            awaits_cost: false,
            remark_from: tokens
                .iter()
                .position(|token| token.meaning() == Some(Meaning::Remark)),
            has_correction: Lead(tokens).has(Meaning::Correction),
            move_words: tokens.iter().filter(|token| token.is_moves()).count(),
        }
    }

    /// Adds the line's clauses, and gives the heading of the lines after it.
    pub fn read(mut self) -> Heading {
        if let Some(reason) = mistakes::in_line(self.tokens, self.notation) {
            self.leave(Concern::Broken(reason));
            return self.section;
        }
        let mut from = 0;
        while from < self.tokens.len() {
            let Some(found) = shapes::first(&self.tokens[from..], self.notation) else {
                self.awaits_cost |= self.tokens[from].meaning() == Some(Meaning::Cost);
                from += 1;
                continue;
            };
            let lead = Lead::new(&self.tokens[self.lead_from..from]);
            let site = Site {
                from,
                to: from + found.length,
                lead,
                own: Heading::of(lead.0, self.notation),
            };
            match found.shape {
                Shape::Places(list) => self.places(&site, list),
                Shape::Moves(groups) => self.moves(&site, groups),
                Shape::NoWayOut => self.no_way_out(&site),
                Shape::Number(measure, figure) => self.number(&site, measure, figure),
            }
            from = site.to;
        }
        let is_used = |clause: &Clause| {
            clause.role > Role::Possible && !matches!(clause.content, Content::Leftover(_))
        };
        if !self.clauses[self.first_clause..].iter().any(is_used) {
            self.words_alone();
        }
        self.section
    }

    fn push(&mut self, heading: Heading, role: Role, is_bare: bool, content: Content) {
        self.clauses.push(Clause {
            quote: self.quote.clone(),
            heading,
            role,
            is_bare,
            content,
        });
    }

    fn leave(&mut self, concern: Concern) {
        self.push(
            self.section,
            Role::Possible,
            false,
            Content::Leftover(concern),
        );
    }

    /// Whether the shape opens the line, with no words but those that number a step.
    fn is_bare(&self, site: &Site) -> bool {
        let is_numbering = |token: &Token| {
            token.place().is_none() && !token.is_word()
                || matches!(token.meaning(), Some(Meaning::Step | Meaning::Link))
        };
        self.lead_from == 0 && !self.has_label && site.lead.0.iter().all(is_numbering)
    }

    /// The heading of a shape. A heading of its own, even in unknown words, replaces the section's.
    fn heading(&self, site: &Site) -> Heading {
        let start = site.own.start.or(self.section.start);
        if site.lead.has(Meaning::Round) && self.notation.has_rounds() && site.own.topic.is_none() {
            Heading {
                start,
                topic: Some(Topic::Order),
                goal: self.section.goal,
            }
        } else if site.own.topic.is_some()
            || site.lead.colon().is_some() && site.lead.has_words() && !self.is_bare(site)
        {
            Heading { start, ..site.own }
        } else {
            site.own.within(self.section)
        }
    }

    /// `role`, or less if the work stands in a comparison or an explanation.
    fn unless_remark(&self, site: &Site, lead: Lead, role: Role) -> Role {
        let is_headed = lead.colon().is_some() || site.from == 0;
        let is_remark = if is_headed {
            lead.has(Meaning::Remark)
        } else {
            // A reason may follow a number, as in `the cost is 7 because each move costs 1`.
            let is_number = self.tokens[site.from].is_number();
            self.remark_from
                .is_some_and(|from| from < site.from || !is_number)
        };
        if is_remark && !self.has_correction {
            role.min(Role::Remark)
        } else {
            role
        }
    }

    fn take_work(&mut self, site: &Site) {
        self.progress = Progress::Work;
        self.lead_from = site.to;
        self.number_lead_from = site.to;
        self.costs_from = None;
    }

    fn places(&mut self, site: &Site, mut list: Vec<Listed>) {
        let notation = self.notation;
        let first = list[0].place;
        let last = list[list.len() - 1].place;
        let next = self.tokens.get(site.to);
        let needs_no_move = notation.is_start(first) && notation.is_end(first);
        let is_alone = (site.lead.colon().is_some() || needs_no_move)
            && after(self.tokens, site.to - 1).is_none();
        if notation.is_far_outside(first) && site.lead.has_words() && site.own.topic.is_none() {
            return;
        }
        // The first round is the start alone, and the second begins there again.
        let is_round = notation.has_rounds()
            && after(self.tokens, site.to - 1).and_then(Token::place) == Some(first);
        if list.len() == 1
            && !is_round
            && !(is_alone
                && site.own.topic == Some(Topic::Path)
                && self.progress == Progress::Nothing)
        {
            return self.one_place(site, list.remove(0));
        }
        // As in `Path from S to G`.
        let has_link = Lead(&self.tokens[site.from..site.to]).has(Meaning::Link);
        let is_in_sentence = site.lead.colon().is_none()
            && (has_link || site.lead.has_words() && site.own.topic.is_none());
        let is_named = site.lead.has_any(&[Meaning::Start, Meaning::Parent])
            || self.tokens[site.from].text.len() > 4 && notation.names.is_none();
        let heads_work = next.is_some_and(|token| token.kind == TokenKind::Colon);
        if list.len() == 2
            && notation.is_start(first)
            && notation.is_end(last)
            && (is_in_sentence || is_named || heads_work)
        {
            return;
        }
        let mut heading = self.heading(site);
        if let Some(start) = notation
            .start_at(first)
            .filter(|_| site.own.start.is_none() && !self.has_label)
        {
            heading.start = heading.start.filter(|&section| section == start);
        }
        let role = self.list_role(site, heading, first, last);
        if role == Some(Role::Possible) && heading.topic != Some(Topic::Working) {
            self.leave(Concern::LooseWork);
        }
        if heading.topic != Some(Topic::Working) && !matches!(self.progress, Progress::Step { .. })
        {
            let early = || {
                mistakes::before_list(self.tokens, site.from, notation)
                    .filter(|_| !notation.is_start(first))
            };
            let late = mistakes::after_list(self.tokens, site.to - 1, notation)
                .filter(|_| role > Some(Role::Possible));
            if let Some(reason) = late.or_else(early) {
                self.leave(Concern::Broken(reason));
            }
        }
        if let Some(role) = role {
            let role = self.unless_remark(site, site.lead, role);
            self.push(heading, role, self.is_bare(site), Content::Places(list));
        }
        if let Progress::Step { clause, .. } = self.progress
            && (role.is_none() || !notation.is_end(last))
        {
            self.progress = Progress::Step {
                clause,
                takes_numbers: false,
            };
            self.lead_from = site.to;
            return;
        }
        self.take_work(site);
        if role > Some(Role::Possible) {
            let is_over = notation.stops_at(last) && notation.problem.start_count() == 1;
            let keeps_topic = !is_over && !site.lead.has_words();
            self.section = Heading {
                start: heading.start,
                ..if keeps_topic {
                    self.section
                } else {
                    Heading::default()
                }
            };
        }
    }

    /// How surely a list from `first` to `last` is the answer. It is `None` for plain working.
    fn list_role(&self, site: &Site, heading: Heading, first: Place, last: Place) -> Option<Role> {
        let notation = self.notation;
        let begins = notation.may_begin(first);
        let is_whole =
            begins && notation.is_end(last) || notation.is_end(first) && notation.is_start(last);
        let is_named = matches!(
            site.own.topic,
            Some(Topic::Order | Topic::Path | Topic::OrderAndPath)
        );
        let has_colon = site.lead.colon().is_some();
        let opens_sentence = self
            .tokens
            .get(site.to)
            .is_some_and(|next| next.is_word() || next.is_number());
        if heading.topic == Some(Topic::Working) {
            return is_whole.then_some(Role::Possible);
        }
        if matches!(self.progress, Progress::Step { .. }) && !is_whole {
            // What follows a step is its neighbours, unless it is called more steps.
            let is_run_on = site.own.topic.is_none() && !has_colon && site.lead.has_words();
            return (site.own.topic == Some(Topic::Order) || is_run_on).then_some(Role::Possible);
        }
        let is_stated = is_whole
            || self.lead_from == 0 && !site.lead.has_words() && (begins || !opens_sentence)
            || is_named && (has_colon || begins || notation.is_end(last))
            || begins
                && heading.topic != Some(Topic::Cost)
                && (has_colon || heading.topic.is_some() || !site.lead.has_words());
        Some(if is_stated {
            Role::Stated
        } else {
            Role::Possible
        })
    }

    /// A step, or a place that a sentence mentions.
    fn one_place(&mut self, site: &Site, mut listed: Listed) {
        let notation = self.notation;
        let mut heading = self.heading(site);
        if let Progress::Step {
            clause,
            takes_numbers,
        } = self.progress
        {
            // A step's own numbers may follow its parent, but those after its neighbours are theirs.
            let is_parent = site.lead.has(Meaning::Parent);
            self.progress = Progress::Step {
                clause,
                takes_numbers: takes_numbers && is_parent,
            };
            if site.own.topic == Some(Topic::Order) && !notation.is_start(listed.place) {
                self.leave(Concern::LooseWork);
            }
            if site.own.topic != Some(Topic::Path) {
                self.lead_from = site.to;
            }
            return;
        }
        let is_numbered = self.number.is_some() || site.lead.has(Meaning::Step);
        if is_numbered && site.own.topic.is_none() && heading.topic == Some(Topic::Working) {
            heading.topic = None;
        }
        let is_heading = site.lead.0.last().and_then(Token::meaning) == Some(Meaning::Parent)
            || matches!(site.own.topic, Some(Topic::Path | Topic::Cost))
                && !site.lead.has(Meaning::Moves);
        if heading.topic == Some(Topic::Working)
            || site.lead.has_any(&[Meaning::Added, Meaning::Background])
        {
            // In `Open: F Closed: S A`, the first heading is used up.
            let next = after(self.tokens, site.to - 1).and_then(Token::meaning);
            if site.lead.colon().is_some() && next.is_some_and(Meaning::is_order) {
                self.lead_from = site.to;
            }
            return;
        }
        if is_heading || self.progress == Progress::Work {
            if !notation.is_start(listed.place) && !notation.is_end(listed.place) {
                self.leave(Concern::LooseWork);
            }
            return;
        }
        let mut pattern = if self.is_bare(site) {
            String::new()
        } else {
            site.lead.pattern()
        };
        // Some languages put the verb last. It also tells the article of `A path` from a step.
        if let Some(next) = self
            .tokens
            .get(site.to)
            .filter(|next| next.is_word() && pattern.is_empty())
        {
            let verb = Heading::of_meanings(next.meaning().as_slice());
            let is_article =
                notation.names.is_some() && !is_numbered && verb.topic != Some(Topic::Order);
            if is_article && matches!(self.tokens[site.from].text, "A" | "a" | "I") {
                return;
            }
            if verb.topic == Some(Topic::Order) {
                heading = verb.within(heading);
            }
            if !is_numbered && !matches!(next.meaning(), Some(Meaning::Start | Meaning::Goal)) {
                pattern = Lead(std::slice::from_ref(next)).pattern();
            }
        }
        if let Some(reason) = mistakes::after_list(self.tokens, site.to - 1, notation)
            && notation.is_start(listed.place)
            && self.tokens[site.to].is_gap()
        {
            self.leave(Concern::Broken(reason));
        }
        let in_front = site.lead.0.iter().filter_map(|token| match token.kind {
            TokenKind::Measure(measure, figure)
                if !site.lead.has(Meaning::Round)
                    && notation.may_measure(token.text, listed.place) =>
            {
                Some((Some(measure), figure))
            }
            _ => None,
        });
        listed.figures.extend(in_front);
        if self.is_bare(site)
            && self
                .tokens
                .get(site.to)
                .is_some_and(|next| next.text == ",")
            && notation.names.is_none()
            && self.tokens.get(site.to + 1).is_some_and(Token::is_number)
        {
            self.leave(Concern::Broken(
                "a number is not half of a cell; name the columns in a line such as step,x,y"
                    .into(),
            ));
        }
        let counted = site
            .lead
            .0
            .iter()
            .find(|token| token.is_number())
            .map(|token| token.text);
        let number = self
            .number
            .or(counted)
            .filter(|_| !site.lead.has(Meaning::Round));
        let step = Step {
            listed,
            pattern,
            number: number.and_then(|number| number.parse().ok()),
        };
        self.take_work(site);
        self.awaits_cost = false;
        self.progress = Progress::Step {
            clause: self.clauses.len(),
            takes_numbers: true,
        };
        let is_over = notation.stops_at(step.listed.place) && notation.problem.start_count() == 1;
        self.push(
            heading,
            Role::Stated,
            step.pattern.is_empty(),
            Content::Step(step),
        );
        if is_over && self.section.topic == Some(Topic::Path) {
            self.section.topic = None;
        }
    }

    fn moves(&mut self, site: &Site, groups: Vec<MoveGroup>) {
        let mut heading = self.heading(site);
        let directions: Vec<_> = groups
            .iter()
            .flat_map(|group| &group.runs)
            .take(5)
            .collect();
        let own_tokens = &self.tokens[site.from..site.to];
        let has_count = own_tokens
            .iter()
            .any(|token| token.text.contains(|c: char| c.is_ascii_digit()));
        let is_long = directions.len() > 2 || directions.len() > 1 && has_count;
        // The order of neighbours, as in `Order: ULRD`.
        let is_each_once = directions.len() == 4
            && !has_count
            && (1..4).all(|at| !directions[..at].contains(&directions[at]));
        let next = self.tokens.get(site.to);
        let is_in_sentence =
            next.is_some_and(|next| next.is_word() || next.kind == TokenKind::Colon);
        let is_set_off = !site.lead.has_words() && self.progress == Progress::Nothing
            || site.lead.colon().is_some();
        let is_path = heading.topic == Some(Topic::Path);
        let is_set_off = is_set_off && (is_long || !is_in_sentence);
        let is_listed = self.progress == Progress::Work
            && !site.lead.has_words()
            && !is_in_sentence
            && self.clauses.last().is_some_and(is_path_clause);
        let role = if heading.topic == Some(Topic::Working)
            || is_each_once && !is_path && (site.lead.has_words() || heading.topic.is_some())
        {
            return;
        } else if heading.topic == Some(Topic::Order) && site.lead.has_words() {
            is_long.then_some(Role::Unnamed)
        } else if is_path && (is_long || has_count)
            || is_listed
            || is_set_off && (is_long || is_path || self.is_bare(site) || self.has_label)
        {
            Some(Role::Stated)
        } else if is_set_off
            && !site.lead.has(Meaning::Unrelated)
            && !matches!(self.progress, Progress::Step { .. })
        {
            Some(Role::Remark)
        } else {
            is_long.then_some(Role::Unnamed)
        };
        let Some(role) = role else {
            if self.move_words > 1 {
                self.leave(Concern::LooseWork);
            }
            return;
        };
        if has_german_letters(site.lead, own_tokens) {
            self.leave(Concern::Broken("U may be up, or unten".into()));
        }
        if let Some(letter) = self.unknown_label(site) {
            self.leave(Concern::Broken(format!("no start is labelled {letter}")));
        }
        // Starts may be labelled with numbers, which then name their paths.
        heading.start = heading
            .start
            .or(self.number.and_then(|number| self.notation.label(number)));
        let role = self.unless_remark(site, site.lead, role);
        self.push(heading, role, self.is_bare(site), Content::Moves(groups));
        self.take_work(site);
        self.section = Heading::default();
    }

    /// The letter in front of a path that looks like a start's label, and is none.
    fn unknown_label(&self, site: &Site<'a, 't>) -> Option<&'t str> {
        let [letter, colon] = site.lead.0 else {
            return None;
        };
        let is_label = letter.is_word() && letter.text.len() == 1 && colon.kind == TokenKind::Colon;
        (is_label && site.own.start.is_none() && self.notation.problem.start_count() > 1)
            .then_some(letter.text)
    }

    fn no_way_out(&mut self, site: &Site) {
        let heading = self.heading(site);
        let is_phrase = self.tokens[site.from].text.contains(' ');
        let is_in_sentence = self.tokens.get(site.to).is_some_and(Token::is_word);
        let is_working = heading.topic == Some(Topic::Working)
            || site.lead.has(Meaning::Parent) && heading.topic != Some(Topic::Path)
            || matches!(self.progress, Progress::Step { .. });
        if !is_phrase && (is_working || is_in_sentence) {
            return;
        }
        // As in `none (no way out)`.
        if self.progress == Progress::Work && site.lead.is_in_brackets() && is_phrase {
            return;
        }
        let is_stated = heading.topic == Some(Topic::Path) || !site.lead.has_words();
        let role = if is_stated {
            Role::Stated
        } else {
            Role::Remark
        };
        self.push(
            heading,
            self.unless_remark(site, site.lead, role),
            false,
            Content::Work(Work::NoWayOut),
        );
        self.take_work(site);
        self.section = Heading::default();
    }

    fn number(&mut self, site: &Site, measure: Option<Measure>, figure: Figure) {
        let lead = Lead::new(&self.tokens[self.number_lead_from..site.from]);
        self.number_lead_from = site.to;
        let name = lead.number_name(self.tokens.get(site.to).and_then(Token::meaning));
        if let Progress::Step {
            clause,
            takes_numbers,
        } = self.progress
            && (self.lead_is_about_step(site) || name != NumberName::Cost)
        {
            let is_own = measure.is_some() || name == NumberName::Cost;
            if takes_numbers
                && is_own
                && site.own.topic != Some(Topic::Working)
                && let Content::Step(step) = &mut self.clauses[clause].content
                && self
                    .notation
                    .may_measure(self.tokens[site.from].text, step.listed.place)
            {
                step.listed.figures.push((measure, figure));
            }
            return;
        }
        let is_about_last_step = measure.is_some() && self.lead_from == 0 && !site.lead.has_words();
        if is_about_last_step
            && after(self.tokens, site.from)
                .and_then(Token::place)
                .is_none()
            && self
                .tokens
                .iter()
                .take(40)
                .all(|token| token.place().is_none())
            && let Some(Content::Step(step)) =
                self.clauses.last_mut().map(|clause| &mut clause.content)
            && self
                .notation
                .may_measure(self.tokens[site.from].text, step.listed.place)
        {
            step.listed.figures.push((measure, figure));
            self.first_clause = self.clauses.len() - 1;
            return;
        }
        if measure == Some(Measure::H) {
            return;
        }
        let Some(role) = self.number_role(site, lead, name) else {
            return;
        };
        let role = if measure.is_some() && role != Role::Stated {
            role.min(Role::Labelled)
        } else {
            role
        };
        let heading = Heading {
            topic: Some(Topic::Cost),
            ..self.heading(site)
        };
        self.push(
            heading,
            self.unless_remark(site, lead, role),
            false,
            Content::Work(Work::Cost(figure)),
        );
        if self.section.topic == Some(Topic::Cost) && self.notation.problem.start_count() == 1 {
            self.section.topic = None;
        }
    }

    /// Whether a cost on a step's line is the step's, and not that of `Goal G, total path cost 9`.
    fn lead_is_about_step(&self, site: &Site) -> bool {
        let is_at_end = match self.progress {
            Progress::Step { clause, .. } => {
                matches!(&self.clauses[clause].content, Content::Step(step) if self.notation.is_end(step.listed.place))
            }
            Progress::Nothing | Progress::Work => false,
        };
        !(is_at_end && site.lead.has_any(&[Meaning::Total, Meaning::Path]))
    }

    /// How surely a number is the cost. It is `None` if the number is something else.
    fn number_role(&mut self, site: &Site, lead: Lead, name: NumberName) -> Option<Role> {
        let is_last = after(self.tokens, site.to - 1).is_none();
        let follows_work = self.progress == Progress::Work
            && self
                .clauses
                .last()
                .is_some_and(|last| last.role > Role::Possible);
        let is_under_cost = self.section.topic == Some(Topic::Cost) && !site.lead.has_words();
        let is_awaited = self.awaits_cost && is_last && name == NumberName::Unknown;
        if name == NumberName::Cost || is_awaited || is_under_cost && self.costs_from.is_none() {
            let is_aside = lead.is_in_brackets() && self.costs_from.is_some();
            self.awaits_cost = false;
            self.costs_from = Some(self.clauses.len());
            return Some(if is_aside { Role::Remark } else { Role::Stated });
        }
        match (name, self.costs_from) {
            (NumberName::Other(role), _) => Some(role),
            (NumberName::Count, _) => Some(Role::Possible),
            (NumberName::Cost, _) => None,
            (NumberName::Unknown, Some(_))
                if lead.is_in_brackets() || site.lead.is_in_brackets() =>
            {
                Some(Role::Possible)
            }
            (NumberName::Unknown, Some(first)) => {
                // In `7 x 1 = 7` the result is the cost, and in `9 = 10` either may be.
                let is_equation = self.clauses.len() == first + 1
                    && lead.0.len() == 1
                    && lead.colon() == Some("=");
                if lead.colon().is_some() && !is_equation {
                    self.clauses.truncate(first);
                }
                let is_other =
                    self.tokens.get(site.to).is_some_and(Token::is_word) && !self.has_correction;
                Some(if is_other {
                    Role::Possible
                } else {
                    Role::Stated
                })
            }
            (NumberName::Unknown, None)
                if is_last && !lead.has_words() && (follows_work || lead.0.len() == site.from) =>
            {
                Some(if self.clauses.is_empty() {
                    Role::Possible
                } else {
                    Role::Unnamed
                })
            }
            (NumberName::Unknown, None) if self.has_correction && is_last => Some(Role::Unnamed),
            (NumberName::Unknown, None) if lead.colon().is_some() && is_last => {
                Some(Role::Labelled)
            }
            (NumberName::Unknown, None) => Some(Role::Possible),
        }
    }

    /// A heading for the lines that follow, or prose.
    fn words_alone(&mut self) {
        let Some(last) = self.tokens.iter().rfind(|token| !token.is_gap()) else {
            if self.has_label {
                self.push(self.section, Role::Stated, false, Content::Break);
            }
            return;
        };
        let line = Lead(self.tokens);
        let mut own = Heading::of(self.tokens, self.notation);
        let words = self.tokens.iter().filter(|token| token.is_word()).count();
        let has_colon = self
            .tokens
            .iter()
            .any(|token| token.kind == TokenKind::Colon);
        let ends_with_colon = last.kind == TokenKind::Colon;
        if line.has(Meaning::Round) && self.notation.has_rounds() && own.topic.is_none() {
            own = Heading {
                topic: Some(Topic::Order),
                ..self.section
            };
        }
        // `Path cost` heads a number, and `least-cost path` a list, which a heading for the cost never hides.
        if line.has(Meaning::Cost) && own.topic == Some(Topic::Path) {
            own.topic = Some(Topic::Cost);
        }
        let is_value = self
            .tokens
            .iter()
            .any(|token| token.place().is_some() || token.is_number());
        let is_short = !has_colon && words <= MAX_HEADING_WORDS && own.topic.is_some();
        let is_working = own.topic == Some(Topic::Working) && is_value;
        let is_heading = ends_with_colon
            || is_short
                && !is_working
                && self
                    .tokens
                    .last()
                    .is_some_and(|end| end.kind != TokenKind::Stop);
        if is_heading {
            self.section = Heading {
                start: own.start.or(self.section.start),
                ..own
            };
            if own.topic != Some(Topic::Working) && !line.has(Meaning::Step) {
                self.push(self.section, Role::Stated, false, Content::Break);
            }
            if ends_with_colon || words < 3 {
                return;
            }
        }
        let misspelt = if words == 1 && !is_value {
            mistakes::in_word(last, self.notation)
        } else {
            None
        };
        let is_scrap = last.is_word() && last.text.len() <= 3 && words == 1;
        self.leave(match (misspelt, own.topic) {
            (Some(reason), _) if !self.clauses.is_empty() => Concern::Broken(reason),
            (_, Some(Topic::Order)) if !is_value => Concern::Names(Kind::Order),
            (_, Some(Topic::Path | Topic::OrderAndPath)) => Concern::Names(Kind::Path),
            (_, Some(Topic::Cost)) => Concern::NamesCost,
            _ if line.has_any(&[Meaning::Length, Meaning::Total]) => Concern::NamesCost,
            (_, None) if is_scrap && !self.clauses.is_empty() => Concern::LooseWork,
            _ => Concern::Prose,
        });
    }
}
