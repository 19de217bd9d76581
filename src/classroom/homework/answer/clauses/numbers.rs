//! A number, which may be the cost or a step's g, h or f.

use super::{LineReader, Progress, Site};
use crate::classroom::homework::answer::context::after;
use crate::classroom::homework::answer::figure::Figure;
use crate::classroom::homework::answer::findings::{Content, Role};
use crate::classroom::homework::answer::heading::{Heading, Topic};
use crate::classroom::homework::answer::lead::{Lead, NumberName};
use crate::classroom::homework::answer::tokens::Token;
use crate::classroom::homework::answer::vocabulary::Meaning;
use crate::classroom::homework::answer::work::Work;
use crate::search::Measure;

impl LineReader<'_, '_> {
    pub(super) fn number(&mut self, site: &Site, measure: Option<Measure>, figure: Figure) {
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
}
