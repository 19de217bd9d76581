//! Moves, and the words that say that there is no way out.

use super::{LineReader, Progress, Site};
use crate::classroom::homework::answer::findings::{Clause, Concern, Content, Role};
use crate::classroom::homework::answer::heading::{Heading, Topic};
use crate::classroom::homework::answer::lead::Lead;
use crate::classroom::homework::answer::shapes::MoveGroup;
use crate::classroom::homework::answer::tokens::{Token, TokenKind};
use crate::classroom::homework::answer::vocabulary::Meaning;
use crate::classroom::homework::answer::work::Work;

/// How far after some moves an unknown word may be one more.
const MAX_TOKENS_AFTER_MOVES: usize = 8;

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
    pub(super) fn moves(&mut self, site: &Site, groups: Vec<MoveGroup>) {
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
            && self.notation.has_directions()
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
        if self.notation.states.is_some() && self.has_unknown_words_near(site) {
            self.leave(Concern::LooseWork);
        }
        if self.notation.has_directions() && has_german_letters(site.lead, own_tokens) {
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

    /// Whether words that were not read stand beside a puzzle's moves, and so may be more of them.
    fn has_unknown_words_near(&self, site: &Site) -> bool {
        let before = site
            .lead
            .0
            .iter()
            .rev()
            .take_while(|token| token.kind != TokenKind::Colon);
        let after = self.tokens[site.to..].iter().take(MAX_TOKENS_AFTER_MOVES);
        before
            .chain(after)
            .any(|token| token.kind == TokenKind::Word(None))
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

    pub(super) fn no_way_out(&mut self, site: &Site) {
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
}
