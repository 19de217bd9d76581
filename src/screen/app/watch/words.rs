//! What to say about the moment on screen.

use unicode_width::UnicodeWidthStr;

use super::{Activity, Answer, Lane, Watch};
use crate::model::maze::PointKind;
use crate::present::explain::{self, Line, Phrase, pseudocode};
use crate::support::text::{listed, printable, sentence_case, wrap};

/// Steps a second, above which a sentence is gone before it can be read.
const READING_SPEED: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    /// A lesson's note, or a question.
    Note,
    Good,
    Warning,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Passage {
    pub tone: Tone,
    pub text: Phrase,
}

impl Passage {
    pub fn new(tone: Tone, text: impl Into<Phrase>) -> Self {
        Self {
            tone,
            text: text.into(),
        }
    }
}

impl Watch {
    /// What concerns the whole screen, the most important first.
    pub fn passages(&self) -> Vec<Passage> {
        let mut passages: Vec<Passage> = self
            .trouble
            .iter()
            .map(|error| Passage::new(Tone::Warning, error.as_str()))
            .collect();
        if !self.shown.lacks.is_empty() {
            let keys = self.shown.lacks.iter().map(|&kind| match kind {
                PointKind::Start => "S for the start",
                PointKind::End => "E for the end",
            });
            let (lacks, keys) = (listed(&self.shown.lacks, "or"), listed(keys, "or"));
            let how = if self.cursor().is_some() {
                "Go to a node with the arrows"
            } else {
                "Click a node"
            };
            passages.push(Passage::new(
                Tone::Note,
                format!("The file names no {lacks}. {how}, and press {keys}."),
            ));
        }
        if let Activity::Quiz(quiz) = &self.activity {
            let title = self.lane().rules().algorithm.title();
            let question = match self.transport.is_at_end() {
                true => format!("The search is over: {}.", quiz.score()),
                false => format!(
                    "Which {} will {title} take at step {}?",
                    self.noun(),
                    self.step() + 1
                ),
            };
            passages.extend(quiz.feedback.clone());
            passages.push(Passage::new(Tone::Note, question));
            return passages;
        }
        if self.beat.is_none() {
            let notes = self
                .notes()
                .filter(|note| self.step_of(note) == self.step());
            let written = |text: &str| match self.problem().graph() {
                Some(graph) => Phrase::written_on(text, graph),
                None => Phrase::written(
                    text,
                    self.shown.document.search.coordinates_in_force(),
                    self.run(),
                ),
            };
            passages.extend(
                notes.map(|note| Passage::new(Tone::Note, written(&printable(&note.text)))),
            );
        }
        if let Some(answer) = self.answer() {
            let tone = if answer.mark.fault.is_some() {
                Tone::Warning
            } else {
                Tone::Good
            };
            passages.push(Passage::new(tone, answer.verdict()));
        }
        passages
    }

    /// What one lane is doing, or its verdict.
    pub fn passages_on(&self, lane: usize) -> Vec<Passage> {
        if matches!(self.activity, Activity::Quiz(_))
            || self.lanes[lane]
                .answer
                .as_ref()
                .is_some_and(Answer::is_path)
        {
            return Vec::new();
        }
        if let Some(beat) = self.beat().filter(|_| lane == self.focus) {
            return vec![Passage::new(Tone::Plain, beat.text)];
        }
        let Lane { run, verdict, .. } = &self.lanes[lane];
        let verdict = verdict.as_ref().filter(|_| self.step() >= run.steps());
        let verdict = verdict.map(|verdict| {
            Passage::new(
                if verdict.is_optimal {
                    Tone::Good
                } else {
                    Tone::Warning
                },
                &verdict.text,
            )
        });
        let sentence = match (self.is_hurrying(), run.outcome_at(self.step())) {
            (true, None) => self.steady_line(lane).into(),
            (true, Some(_)) if verdict.is_some() => return verdict.into_iter().collect(),
            _ => explain::sentence(run, self.step().min(run.steps())),
        };
        verdict
            .into_iter()
            .chain([Passage::new(Tone::Plain, sentence)])
            .collect()
    }

    /// Whether it plays too fast for a sentence on each step.
    pub fn is_hurrying(&self) -> bool {
        self.transport.playing && self.transport.speed > READING_SPEED
    }

    /// What stands in the sentence's place then. It never changes while a search plays.
    fn steady_line(&self, index: usize) -> String {
        let (lane, method) = (&self.lanes[index], self.lanes[index].rules().method());
        let doing = match lane.answer {
            Some(_) => "This takes the cells of the list, in its order.".into(),
            None if self.is_comparing() => sentence_case(method.manner),
            None => format!("{} {}.", method.title, method.manner),
        };
        let doing = doing.replace("cell", self.noun());
        match (self.is_comparing(), self.shown.is_lesson) {
            (true, _) => doing,
            (false, true) => format!("{doing}\nSpace pauses, and explains the step."),
            (false, false) => {
                format!("{doing}\nSpace pauses, and explains the step. For the lessons, press o.")
            }
        }
    }

    /// The rules in force, in lines of a screen this wide, if the header or the lane's border would cut them short.
    pub fn long_rules(&self, columns: u16) -> Vec<String> {
        let (title, columns) = (self.lane().rules().title(), usize::from(columns));
        let is_cut = if self.is_comparing() {
            self.searches()
                .any(|lane| lane.title().width() + 6 > columns / 2)
        } else {
            let state = if matches!(self.activity, Activity::Quiz(_)) {
                22
            } else {
                7
            };
            let beside = self.shown.title.width().min(columns.max(60) / 2)
                + if self.shown.is_unsaved { 17 } else { 7 };
            title.width() + state + beside > columns
                && title != self.lane().rules().algorithm.title()
        };
        let text = if self.is_comparing() {
            format!("{} {title}", self.focus + 1)
        } else {
            title
        };
        wrap(&text, (columns as u16).saturating_sub(2))
            .into_iter()
            .filter(|_| is_cut)
            .map(Into::into)
            .collect()
    }

    /// The pseudocode in rows of `columns`, less one for a pointer. A long line goes on further in.
    pub fn code_lines(&self, columns: u16) -> Vec<(Line, String)> {
        let mut rows = Vec::new();
        for (line, text) in pseudocode(self.lane().rules()) {
            let indent = text.len() - text.trim_start().len();
            let first = wrap(&text, columns.saturating_sub(1))
                .first()
                .map_or(0, |first| first.len());
            rows.push((line, text[..first].to_owned()));
            let rest = wrap(
                text[first..].trim_start(),
                columns.saturating_sub(indent as u16 + 3),
            );
            rows.extend(
                rest.into_iter()
                    .map(|part| (line, format!("{:1$}{part}", "", indent + 2))),
            );
        }
        rows
    }
}
