//! Gathers pieces of work into an answer.

use std::fmt::Display;

use super::costs::{self, Mention};
use super::heading::{Heading, Topic};
use super::moves::{self, MAX_MOVES, TOO_MANY_MOVES};
use super::notation::{Notation, Part, Slip};
use super::{Answer, Figure, Listed, Piece, Work};
use crate::classroom::homework::Kind;
use crate::files::format::ReadError;
use crate::model::maze::Path;
use crate::search::{Measure, Sides};
use crate::support::text::{counted, excerpt};

/// Lines that were passed over.
#[derive(Default)]
struct Passed {
    first: Option<String>,
    count: usize,
    /// Where the last is in memory, as one line may be passed over in parts.
    last: usize,
}

impl Passed {
    fn add(&mut self, line: &str) {
        self.count += usize::from(
            std::mem::replace(&mut self.last, line.as_ptr().addr()) != line.as_ptr().addr(),
        );
        self.first.get_or_insert_with(|| excerpt(line.trim(), 40));
    }

    fn quoted(self) -> Option<String> {
        self.first.map(|first| match self.count - 1 {
            0 => format!("'{first}'"),
            more => format!("'{first}' and {}", counted(more, "more line")),
        })
    }
}

pub struct Collector<'a> {
    text: &'a str,
    pub notation: &'a Notation<'a>,
    pieces: Vec<Piece>,
    moves: u64,
    /// The places so far of a list that may go on in the next line.
    open: Option<(Heading, Vec<Listed>)>,
    /// The last path read as one for each start, if it has as many words.
    spaced: Option<Vec<Option<Path>>>,
    ignored: Passed,
    doubted: Passed,
    trailing: Passed,
    costs: Vec<Mention>,
    /// Why the last line that was passed over is no answer.
    reason: Option<ReadError>,
}

fn path_work(path: Option<Path>) -> Work {
    path.map_or(Work::NoWayOut, Work::Moves)
}

fn is_moves(piece: &Piece) -> bool {
    matches!(piece.work, Work::Moves(_) | Work::NoWayOut)
}

impl<'a> Collector<'a> {
    pub fn new(text: &'a str, notation: &'a Notation<'a>) -> Self {
        let (ignored, doubted, trailing, costs) = Default::default();
        Self {
            text,
            notation,
            pieces: Vec::new(),
            moves: 0,
            open: None,
            spaced: None,
            ignored,
            doubted,
            trailing,
            costs,
            reason: None,
        }
    }

    /// An error at `part`, with its place if that is a slice of the answer's text.
    pub fn error(&self, part: &str, message: impl Display) -> ReadError {
        match part
            .as_ptr()
            .addr()
            .checked_sub(self.text.as_ptr().addr())
            .filter(|&at| at <= self.text.len())
        {
            Some(at) => ReadError::at(at, message),
            None => ReadError::new(message),
        }
    }

    pub fn refusal(&self, slip: Slip) -> ReadError {
        self.error(slip.at, slip.message)
    }

    pub fn has_work(&self) -> bool {
        self.open.is_some() || !self.pieces.is_empty()
    }

    /// Whether a list has begun and has not come to an end.
    pub fn has_open_list(&self) -> bool {
        self.open.is_some() && !self.has_reached_end()
    }

    /// A search from both sides takes its ends early, and goes on.
    pub fn has_reached_end(&self) -> bool {
        self.notation.rules.method().sides == Sides::Start
            && self
                .open
                .as_ref()
                .and_then(|(_, list)| list.last())
                .is_some_and(|last| self.notation.is_end(last.place))
    }

    pub fn add(&mut self, start: Option<usize>, work: Work) {
        self.end_list();
        self.pieces.push(Piece { start, work });
    }

    /// `is_headed` says that it is not in the middle of a sentence of `line`.
    pub fn add_cost(&mut self, start: Option<usize>, cost: Figure, line: &str, is_headed: bool) {
        self.add(start, Work::Cost(cost));
        self.costs.push(Mention {
            piece: self.pieces.len() - 1,
            line: excerpt(line.trim(), 40),
            is_headed,
        });
    }

    /// Adds what `text` was parsed as.
    pub fn add_parts(
        &mut self,
        heading: Heading,
        parts: Vec<Part>,
        text: &str,
    ) -> Result<(), ReadError> {
        let (starts, mut paths) = (self.notation.problem.start_count(), Vec::new());
        for (index, part) in parts.into_iter().enumerate() {
            match part {
                Part::List(list) => {
                    if index > 0 {
                        self.end_list();
                    }
                    list.into_iter()
                        .for_each(|listed| self.add_place(heading, listed));
                }
                Part::Cost(cost) => self.add_cost(heading.start, cost, text, true),
                Part::Path(path) => {
                    self.moves += path.as_ref().map_or(0, |path| path.len() as u64);
                    paths.push(Piece {
                        start: heading.start,
                        work: path_work(path),
                    });
                }
            }
        }
        if self.moves > MAX_MOVES {
            return Err(ReadError::new(TOO_MANY_MOVES));
        } else if paths.len() == 1 && heading.start.is_none() && starts > 1 {
            self.spaced = moves::spaced(text, self.notation.rules.diagonal)
                .filter(|each| each.len() == starts);
        }
        // The quotes of neighbouring fields look like paths with no moves.
        let wanted = if heading.start.is_some() { 1 } else { starts };
        let has_moves = |piece: &Piece| piece.work != Work::Moves(Path::default());
        if paths.len() > wanted && paths.iter().any(has_moves) {
            paths.retain(has_moves);
        }
        join(&mut paths, wanted);
        paths
            .into_iter()
            .for_each(|Piece { start, work }| self.add(start, work));
        Ok(())
    }

    pub fn add_place(&mut self, heading: Heading, listed: Listed) {
        let about = |heading: Heading| (heading.start, heading.topic == Some(Topic::Path));
        if self
            .open
            .as_ref()
            .is_some_and(|&(open, _)| about(open) != about(heading))
        {
            self.end_list();
        }
        self.open
            .get_or_insert((heading, Vec::new()))
            .1
            .push(listed);
    }

    /// Gives the last place a number.
    pub fn add_figure(&mut self, measure: Option<Measure>, figure: Figure) {
        let closed = self.pieces.last_mut().and_then(|piece| {
            if let Work::List(_, list) = &mut piece.work {
                Some(list)
            } else {
                None
            }
        });
        if let Some(last) = self
            .open
            .as_mut()
            .map(|(_, list)| list)
            .or(closed)
            .and_then(|list| list.last_mut())
        {
            last.figures.push((measure, figure));
        }
    }

    /// A step numbered 1 begins a new list, unless the first was numbered 0.
    pub fn number_step(&mut self, number: u64) {
        if self
            .open
            .as_ref()
            .is_some_and(|(_, list)| number <= 1 && list.len() as u64 > number)
        {
            self.end_list();
        }
    }

    pub fn end_list(&mut self) {
        let Some((Heading { start, topic }, list)) = self.open.take() else {
            return;
        };
        let kind = topic.map(|topic| {
            if topic == Topic::Path {
                Kind::Path
            } else {
                Kind::Order
            }
        });
        let has_rounds = self.notation.rules.method().bound.is_some() && kind != Some(Kind::Path);
        match self.pieces.last_mut() {
            // Each round may be a list of its own.
            Some(Piece {
                start: earlier,
                work: Work::List(None | Some(Kind::Order), so_far),
            }) if has_rounds
                && so_far[0].place == list[0].place
                && !self.notation.is_end(so_far[so_far.len() - 1].place)
                && (start.is_none() || start == *earlier) =>
            {
                so_far.extend(list);
            }
            _ => self.pieces.push(Piece {
                start,
                work: Work::List(kind, list),
            }),
        }
    }

    /// Passes over a line that is not part of the answer.
    pub fn skip(&mut self, line: &str, why: Option<Slip>, may_hold_answer: bool) {
        self.ignored.add(line);
        if self.has_work() {
            self.trailing.add(line);
        }
        if may_hold_answer {
            self.doubted.add(line);
        }
        if let Some(Slip { at, message, .. }) = why {
            let noun = self.notation.rules.place_noun();
            self.reason =
                Some(self.error(at, format_args!("no path or {noun}s were found: {message}")));
        }
    }

    pub fn finish(mut self) -> Result<Answer, ReadError> {
        self.end_list();
        if !self.has_work() {
            return Err(self.reason.unwrap_or_else(|| {
                ReadError::new(match self.notation.names {
                    Some(_) => "no path or nodes were found; give their names, as in S A G".into(),
                    None => format!(
                        "no path or cells were found; give paths such as 4L2D, or the cells taken as {}",
                        self.notation.rules.coordinates.pattern()
                    ),
                })
            }));
        }
        let mut pieces = self.pieces;
        let other_costs = costs::thin(&mut pieces, self.costs, self.notation.problem.start_count());
        other_costs.iter().for_each(|line| self.doubted.add(line));
        let paths: Vec<usize> = (0..pieces.len())
            .filter(|&index| is_moves(&pieces[index]))
            .collect();
        if let (&[only], Some(each)) = (&paths[..], self.spaced) {
            pieces.splice(
                only..=only,
                each.into_iter().map(|path| Piece {
                    start: None,
                    work: path_work(path),
                }),
            );
        } else if self.notation.problem.start_count() == 1 {
            let (mut paths, others): (Vec<_>, Vec<_>) = pieces.into_iter().partition(is_moves);
            join(&mut paths, 1);
            pieces = others.into_iter().chain(paths).collect();
        }
        Ok(Answer {
            pieces,
            ignored: self.ignored.quoted(),
            doubted: self.doubted.quoted(),
            trailing: self.trailing.quoted(),
        })
    }
}

/// Single runs, as in `4L, 2D` or `["up", "left"]`, are one path unless there is just one for each start.
fn join(paths: &mut Vec<Piece>, starts: usize) {
    let run = |piece: &Piece| match &piece.work {
        Work::Moves(path) if path.runs().len() == 1 => Some(path.runs()[0]),
        _ => None,
    };
    if let Some(runs) = paths
        .iter()
        .map(run)
        .collect::<Option<Vec<_>>>()
        .filter(|runs| runs.len() > starts)
    {
        let mut path = Path::default();
        runs.into_iter()
            .for_each(|(count, direction)| path.push(count, direction));
        paths.truncate(1);
        paths[0].work = Work::Moves(path);
    }
}
