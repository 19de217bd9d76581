//! A list of places, or one place, which may be a step of an order.

use super::{LineReader, Progress, Site};
use crate::classroom::homework::answer::context::after;
use crate::classroom::homework::answer::findings::{Concern, Content, Role, Step};
use crate::classroom::homework::answer::heading::{Heading, Topic};
use crate::classroom::homework::answer::lead::Lead;
use crate::classroom::homework::answer::mistakes;
use crate::classroom::homework::answer::tokens::{Token, TokenKind};
use crate::classroom::homework::answer::vocabulary::Meaning;
use crate::classroom::homework::answer::work::Listed;
use crate::search::Place;

impl LineReader<'_, '_> {
    pub(super) fn places(&mut self, site: &Site, mut list: Vec<Listed>) {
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
            || self.tokens[site.from].text.len() > 4 && notation.is_maze();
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
            && notation.is_maze()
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
}
