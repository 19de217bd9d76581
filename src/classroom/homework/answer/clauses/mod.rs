//! Reads one line: finds each shape on it, and lets the words in front say what the shape is for.

mod moves;
mod numbers;
mod places;
mod words;

use super::findings::{Clause, Concern, Content, Quote, Role};
use super::heading::{Heading, Topic};
use super::lead::Lead;
use super::mistakes;
use super::notation::Notation;
use super::shapes::{self, Shape};
use super::tokens::Token;
use super::vocabulary::Meaning;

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
}
