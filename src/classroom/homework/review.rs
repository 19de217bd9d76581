//! Decides whether an answer's marks can be given, or a person must look at it.
//!
//! Each other reading of the answer is marked too. If one earns other points, or a line that was not read may be a
//! part that is wrong or missing, the answer goes to review.

use super::answer::{self, Concern, Findings, GoalRule, Leftover, Quote, Statement, Work};
use super::marking::{Fault, Kind, Mark, Marker, Report};
use super::matching::Given;
use super::puzzle_doubts;
use super::selection::{self, Rival, Selection};
use crate::files::format::ReadError;
use crate::search::Space;
use crate::support::text::counted;

/// How many other readings are marked. An answer with more needs a person anyway.
const MAX_RIVALS: usize = 24;

/// How many characters a name, a number, a course and a date take. More unread text may hide a part.
const MAX_LETTERHEAD_LENGTH: usize = 60;

/// Why an answer needs review, as a sentence that quotes the line.
type Reason = String;

/// The marks of a typed answer, or why it needs review. It fails if the answer's order cannot be judged.
pub fn weigh(marker: Marker, space: &dyn Space, findings: Findings) -> Result<Report, ReadError> {
    let Findings {
        statements,
        leftovers,
    } = findings;
    let first_line = leftovers
        .first()
        .map(|own| &own.quote)
        .or(statements.first().map(|own| &own.quote))
        .cloned();
    for Leftover { quote, concern } in &leftovers {
        if let Concern::Broken(reason) = concern {
            return Ok(Report::for_review(format!("Look at {quote}: {reason}.")));
        }
    }
    let selection = selection::select(marker, space, statements);
    let Some(last) = selection.chosen.last() else {
        let reason = answer::no_work_found(marker.problem, marker.rules);
        return Ok(Report::for_review(match first_line {
            Some(quote) => format!("Look at {quote}: {reason}."),
            None => format!("It is blank: {reason}."),
        }));
    };
    let pieces = selection
        .chosen
        .iter()
        .map(|own| own.piece.clone())
        .collect();
    let mut starts = match marker.sort(pieces) {
        Ok(starts) => starts,
        Err(error) => {
            return Ok(Report::for_review(format!(
                "Look at {}: {}.",
                last.quote,
                error.headline()
            )));
        }
    };
    for given in &mut starts {
        given.order_may_omit_goal = order_called(&selection, GoalRule::MayBeOmitted).is_some();
    }
    let marks = marker.mark_starts(&starts)?;
    if let Some(doubt) = puzzle_doubts::about_tile_moves(marker, space, &starts, &marks) {
        let is_path = |own: &&Statement| matches!(own.piece.work, Work::Moves(_));
        let path = selection.chosen.iter().find(is_path).unwrap_or(last);
        return Ok(Report::for_review(format!(
            "Look at {}: {doubt}.",
            path.quote
        )));
    }
    let scale = Scale {
        marker,
        selection: &selection,
        starts,
        marks,
    };
    let reason = scale
        .rival_reading()
        .or_else(|| scale.scattered_moves())
        .or_else(|| scale.unread_first_move(&leftovers))
        .or_else(|| scale.reversed_variables())
        .or_else(|| scale.omitted_goal())
        .or_else(|| scale.contradicting_length())
        .or_else(|| {
            leftovers
                .iter()
                .find_map(|leftover| scale.unread_part(leftover))
        })
        .or_else(|| scale.hidden_part(&leftovers));
    Ok(match reason {
        Some(reason) => Report::for_review(reason),
        None => Report {
            marks: scale.marks,
            ignored: ignored_lines(&leftovers, &selection),
            review: None,
        },
    })
}

/// The chosen order whose name gives it this rule.
fn order_called(selection: &Selection, rule: GoalRule) -> Option<&Statement> {
    let is_order =
        |own: &&Statement| matches!(own.piece.work, Work::List(None | Some(Kind::Order), _));
    selection
        .chosen
        .iter()
        .filter(is_order)
        .find(|own| own.goal == rule)
}

/// The lines of which nothing was marked.
fn unread_lines<'a>(leftovers: &'a [Leftover], selection: &Selection) -> Vec<&'a Quote> {
    let mut used: Vec<usize> = selection
        .chosen
        .iter()
        .map(|own| own.quote.offset)
        .collect();
    used.sort_unstable();
    let quotes = leftovers.iter().map(|leftover| &leftover.quote);
    let mut quotes: Vec<&Quote> = quotes
        .filter(|quote| used.binary_search(&quote.offset).is_err())
        .collect();
    quotes.dedup();
    quotes
}

/// Quotes the unread lines, if there are any.
fn ignored_lines(leftovers: &[Leftover], selection: &Selection) -> Option<String> {
    let quotes = unread_lines(leftovers, selection);
    Some(match quotes[..] {
        [] => return None,
        [only] => only.to_string(),
        [first, ..] => format!("{first} and {}", counted(quotes.len() - 1, "more line")),
    })
}

fn points(marks: &[Mark]) -> f64 {
    marks.iter().map(|mark| mark.points).sum::<f64>() / marks.len() as f64
}

/// The likeliest reading and its marks, against which the others are weighed.
struct Scale<'a> {
    marker: Marker<'a>,
    selection: &'a Selection,
    starts: Vec<Given>,
    marks: Vec<Mark>,
}

impl Scale<'_> {
    /// How many more points the answer earns with `change`. It is `None` if that cannot be marked.
    fn gain(&self, change: impl FnOnce(&mut [Given])) -> Option<f64> {
        let mut starts = self.starts.clone();
        change(&mut starts);
        let gain = points(&self.marker.mark_starts(&starts).ok()?) - points(&self.marks);
        Some(if gain.abs() < 1e-9 { 0.0 } else { gain })
    }

    fn rival_reading(&self) -> Option<Reason> {
        let is_right = self.marks.iter().all(|mark| mark.fault.is_none());
        let mut tried = Vec::new();
        for rival in &self.selection.rivals {
            let reading = (&rival.piece, rival.contradicts);
            if is_right && !rival.contradicts || tried.contains(&reading) {
                continue;
            }
            tried.push(reading);
            if tried.len() > MAX_RIVALS || self.changes_points(rival) {
                let part = match &rival.piece.work {
                    Work::Cost(_) => "cost",
                    Work::List(Some(Kind::Order), _) => "order",
                    _ => "path",
                };
                return Some(format!(
                    "Look at {}: it may give the {part}, which would change the points.",
                    rival.quote
                ));
            }
        }
        None
    }

    fn changes_points(&self, rival: &Rival) -> bool {
        let problem = self.marker.problem;
        let begins_at = match &rival.piece.work {
            Work::List(_, list) => problem
                .starts()
                .position(|start| start.place() == list[0].place),
            _ => None,
        };
        let start = rival.piece.start.or(begins_at).unwrap_or(0);
        let given = &self.starts[start];
        let ask = self.marker.ask;
        // A part that is neither given nor asked for cannot be improved on.
        let is_due = match &rival.piece.work {
            Work::Cost(_) => ask.cost || given.cost.is_some(),
            Work::List(Some(Kind::Order), _) => ask.order || given.order.is_some(),
            _ => ask.path || given.path.is_some(),
        };
        if !is_due && !rival.contradicts {
            return false;
        }
        let gain = self.gain(|starts| match rival.piece.work.clone() {
            Work::Cost(cost) => starts[start].cost = Some(cost),
            Work::List(Some(Kind::Order), list) => starts[start].order = Some(list),
            path => starts[start].path = Some(path),
        });
        gain.is_none_or(|gain| gain > 0.0 || rival.contradicts && gain < 0.0)
    }

    /// A puzzle's path that fails may go on in other moves, which words that were not read cut off from it.
    fn scattered_moves(&self) -> Option<Reason> {
        if !self.marker.rules.space_kind.has_states() || !self.is_wrong_and_open(Kind::Path) {
            return None;
        }
        let is_moves =
            |rival: &&Rival| matches!(rival.piece.work, Work::Moves(_) | Work::Actions(_));
        let rival = self.selection.rivals.iter().find(is_moves)?;
        Some(format!(
            "Look at {}: it may be more of the path.",
            rival.quote
        ))
    }

    /// The line above a puzzle's moves may be the first of them, if one more move in front earns more.
    fn unread_first_move(&self, leftovers: &[Leftover]) -> Option<Reason> {
        let puzzle = self.marker.problem.puzzle()?;
        if !self.is_wrong_and_open(Kind::Path) {
            return None;
        }
        let path = self.starts.first()?.path.as_ref()?;
        let statement = self
            .selection
            .chosen
            .iter()
            .find(|own| own.piece.work == *path)?;
        let above = leftovers
            .iter()
            .rfind(|own| own.quote.offset < statement.quote.offset)?;
        let earns_more =
            |longer: Work| self.gain(|starts| starts[0].path = Some(longer)) > Some(0.0);
        puzzle_doubts::with_one_more_in_front(path, puzzle)
            .into_iter()
            .any(earns_more)
            .then(|| {
                format!(
                    "Look at {}: it was not read, and may be the first move of the path.",
                    above.quote
                )
            })
    }

    /// Bare values do not say which variable comes first.
    fn reversed_variables(&self) -> Option<Reason> {
        let puzzle = self.marker.problem.puzzle()?;
        let is_list = |own: &&Statement| matches!(own.piece.work, Work::List(..));
        let statement = self.selection.chosen.iter().find(is_list)?;
        if self.marks.iter().all(|mark| mark.fault.is_none()) {
            return None;
        }
        let chosen = self.selection.chosen.iter();
        let pieces = chosen
            .map(|own| puzzle_doubts::with_variables_reversed(&own.piece, puzzle))
            .collect::<Option<_>>()?;
        let marks = self
            .marker
            .mark_starts(&self.marker.sort(pieces).ok()?)
            .ok()?;
        marks.iter().all(|mark| mark.fault.is_none()).then(|| {
            format!(
                "Look at {}: it is right with the variables in the reverse order.",
                statement.quote
            )
        })
    }

    fn omitted_goal(&self) -> Option<Reason> {
        let order = order_called(self.selection, GoalRule::Unsure)?;
        let gain = self.gain(|starts| {
            starts
                .iter_mut()
                .for_each(|given| given.order_may_omit_goal = true)
        });
        (gain != Some(0.0)).then(|| {
            format!(
                "Look at {}: it leaves out the goal, as a closed list may.",
                order.quote
            )
        })
    }

    /// A length is in order if it counts the moves or the places of the path, or is its cost.
    fn contradicting_length(&self) -> Option<Reason> {
        let mark = self.marks.iter().find(|mark| mark.kind == Kind::Path)?;
        let given = &self.starts[mark.start];
        let moves = mark.places.len().saturating_sub(1) as f64;
        let contradicts = |length: &&Statement| {
            let Work::Cost(figure) = length.piece.work else {
                return false;
            };
            let counts_places = figure.is_near(moves + 1.0) && given.cost.is_some();
            if given.path.is_some() && (figure.is_near(moves) || counts_places)
                || given.cost == Some(figure)
            {
                return false;
            }
            self.gain(|starts| starts[mark.start].cost = Some(figure)) != Some(0.0)
        };
        let length = self
            .selection
            .lengths
            .iter()
            .take(MAX_RIVALS)
            .find(contradicts)?;
        Some(format!(
            "Look at {}: the length does not agree with the rest.",
            length.quote
        ))
    }

    fn is_missing(&self, kind: Kind) -> bool {
        let ask = self.marker.ask;
        let has_paths = self.starts.iter().any(|given| given.path.is_some());
        self.starts.iter().any(|given| match kind {
            Kind::Order => ask.order && given.order.is_none(),
            Kind::Path => (ask.path || ask.is_empty() && has_paths) && given.path.is_none(),
        })
    }

    fn missing_kind(&self) -> Option<Kind> {
        [Kind::Order, Kind::Path]
            .into_iter()
            .find(|&kind| self.is_missing(kind))
    }

    /// A part is called missing only if too little is unread to hold it in a notation that we do not know.
    fn hidden_part(&self, leftovers: &[Leftover]) -> Option<Reason> {
        let part = self.missing_kind()?.name();
        let unread = unread_lines(leftovers, self.selection);
        let length: usize = unread.iter().map(|quote| quote.length).sum();
        let longest = unread.iter().max_by_key(|quote| quote.length)?;
        (length > MAX_LETTERHEAD_LENGTH)
            .then(|| format!("Look at {longest}: it was not read, and may be part of the {part}."))
    }

    /// Whether a part is wrong, and more of it may be on lines that were not read.
    fn is_wrong_and_open(&self, kind: Kind) -> bool {
        let is_wrong = |mark: &Mark| {
            mark.kind == kind
                && mark.points < 1.0
                && !matches!(mark.fault, Some(Fault::Cost | Fault::Missing))
        };
        let is_open = |own: &Statement| {
            let own_kind = match own.piece.work {
                Work::List(own_kind, _) => own_kind,
                Work::Cost(_) => return false,
                _ => Some(Kind::Path),
            };
            !own.is_whole && own_kind.is_none_or(|own_kind| own_kind == kind)
        };
        self.marks.iter().any(is_wrong) && self.selection.chosen.iter().any(is_open)
    }

    fn unread_part(&self, leftover: &Leftover) -> Option<Reason> {
        let part = match leftover.concern {
            Concern::LooseWork => {
                let kinds = [Kind::Order, Kind::Path];
                kinds
                    .into_iter()
                    .find(|&kind| self.is_missing(kind) || self.is_wrong_and_open(kind))?
                    .name()
            }
            // A line may name both parts, as in `Path: the same as the order`.
            Concern::Names(_) => self.missing_kind()?.name(),
            Concern::NamesCost
                if self.marker.ask.cost
                    && self.starts.iter().any(|given| {
                        given.cost.is_none() && given.path != Some(Work::NoWayOut)
                    }) =>
            {
                "cost"
            }
            Concern::NamesCost | Concern::Broken(_) | Concern::Prose => {
                return None;
            }
        };
        Some(format!(
            "Look at {}: it was not read, and may be part of the {part}.",
            leftover.quote
        ))
    }
}
