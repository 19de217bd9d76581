//! A line with no work: a heading, or prose.

use super::LineReader;
use crate::classroom::homework::answer::findings::{Concern, Content, Role};
use crate::classroom::homework::answer::heading::{Heading, Topic};
use crate::classroom::homework::answer::lead::Lead;
use crate::classroom::homework::answer::mistakes;
use crate::classroom::homework::answer::tokens::TokenKind;
use crate::classroom::homework::answer::vocabulary::Meaning;
use crate::classroom::homework::answer::work::Kind;

/// The most words in a line that heads the lines under it without a colon.
const MAX_HEADING_WORDS: usize = 8;

impl LineReader<'_, '_> {
    /// Whether the line may be a move of a puzzle in other words, such as `pour a to b` or `tile 5 up`.
    fn may_be_a_move(&self) -> bool {
        let is_heading = self
            .tokens
            .last()
            .is_some_and(|last| last.kind == TokenKind::Colon);
        if self.notation.states.is_none() || is_heading {
            return false;
        }
        let actions = self.notation.actions.as_ref();
        let speaks_of_a_move = self.tokens.iter().any(|token| {
            token.is_moves()
                || token.is_word() && actions.is_some_and(|names| names.has_word(token.text))
        });
        let follows_moves = self
            .clauses
            .last()
            .is_some_and(|last| matches!(last.content, Content::Moves(_)));
        speaks_of_a_move || follows_moves && Heading::of(self.tokens, self.notation).topic.is_none()
    }

    /// A heading for the lines that follow, or prose.
    pub(super) fn words_alone(&mut self) {
        let Some(last) = self.tokens.iter().rfind(|token| !token.is_gap()) else {
            if self.has_label {
                self.push(self.section, Role::Stated, false, Content::Break);
            }
            return;
        };
        if self.may_be_a_move() {
            return self.leave(Concern::LooseWork);
        }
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
