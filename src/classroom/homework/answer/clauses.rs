//! A line that has work on it, as clauses: each is some words, and the work after them.

use super::figure::Figure;
use super::heading::{Heading, Topic, words};
use super::items::Item;
use super::notation::{Part, Slip};
use super::reader::Reader;
use super::step_lines::pattern;
use crate::files::format::ReadError;
use crate::search::{Measure, Place};

/// `number` is what was taken off the front of the line, as from `3. Took A`.
pub fn read<'t>(
    reader: &mut Reader,
    line: &'t str,
    number: Option<&'t str>,
    items: &[Item<'t>],
) -> Result<(), ReadError> {
    Line {
        reader,
        text: line,
        number,
        taken: None,
        is_used: false,
        has_cost: false,
    }
    .read(items)
}

struct Line<'r, 'c, 'a, 't> {
    reader: &'r mut Reader<'c, 'a>,
    text: &'t str,
    number: Option<&'t str>,
    taken: Option<Taken<'t>>,
    /// Whether anything has been made of it, even if only a note that it was passed over.
    is_used: bool,
    has_cost: bool,
}

/// The last work that was taken from a line.
#[derive(Clone, Copy)]
struct Taken<'t> {
    heading: Heading,
    /// Whether it was one step, so that the rest of the line is about the step.
    is_step: bool,
    /// The words right before it, which a program may repeat for each place: `Point(0, 0), Point(1, 0)`.
    lead: &'t str,
}

struct Clause<'s, 't> {
    /// The words since the last work, the last stretch of them, and what they say by themselves.
    said: &'s str,
    lead: &'t str,
    own: Heading,
    work: &'t str,
    later: &'s [Item<'t>],
}

impl Clause<'_, '_> {
    fn has_colon(&self) -> bool {
        self.said.trim_end_matches('*').ends_with([':', '='])
    }

    /// Whether it has words, and they name no start or topic.
    fn is_foreign(&self) -> bool {
        !self.said.is_empty() && !self.own.is_known()
    }
}

/// What a clause's work was read as.
struct Parsed {
    parts: Vec<Part>,
    heading: Heading,
    /// Whether it only goes on with the work before it.
    goes_on: bool,
}

impl Parsed {
    fn places(&self) -> impl Iterator<Item = Place> {
        let lists = self.parts.iter().filter_map(|part| {
            if let Part::List(list) = part {
                Some(list)
            } else {
                None
            }
        });
        lists.flatten().map(|listed| listed.place)
    }

    fn has_several(&self) -> bool {
        self.places().nth(1).is_some()
    }

    fn is_step(&self) -> bool {
        self.places().count() == 1 && self.heading.topic != Some(Topic::Path)
    }
}

/// Whether the rest of a line is worth reading.
type ReadsOn = bool;

impl<'t> Line<'_, '_, '_, 't> {
    fn read(mut self, items: &[Item<'t>]) -> Result<(), ReadError> {
        let notation = self.reader.notation;
        let (mut said, mut lead, mut figures) = (String::new(), "", Vec::new());
        for (index, &item) in items.iter().enumerate() {
            let later = &items[index + 1..];
            match item {
                Item::Words(words) => {
                    said.extend([words, " "]);
                    lead = words;
                }
                Item::Figure(measure, figure) => figures.push((measure, figure)),
                Item::Work(work) => {
                    let own = notation.labels.heading(said.trim());
                    if !self.clause(&Clause {
                        said: said.trim(),
                        lead,
                        own,
                        work,
                        later,
                    })? {
                        break;
                    }
                    (said, lead) = (String::new(), "");
                }
            }
            // Figures may stand in front of their place.
            let is_work =
                |item: &Item| matches!(item, Item::Work(work) if notation.parse(work).is_ok());
            if !figures.is_empty() && (self.taken.is_some() || !later.iter().any(is_work)) {
                figures
                    .drain(..)
                    .for_each(|(measure, figure)| self.figure(&said, measure, figure));
            }
        }
        if let Some(Item::Words(words)) = items.last().filter(|_| self.taken.is_some()) {
            self.check_between(words, false)?;
        }
        if !self.is_used {
            self.skip(notation.labels.heading(self.text).topic == Some(Topic::Cost));
        }
        Ok(())
    }

    fn is_step(&self) -> bool {
        self.taken.is_some_and(|taken| taken.is_step)
    }

    fn skip(&mut self, may_hold_answer: bool) {
        self.reader.collector.skip(self.text, None, may_hold_answer);
    }

    fn add_cost(&mut self, start: Option<usize>, cost: Figure, is_headed: bool) {
        self.reader
            .collector
            .add_cost(start, cost, self.text, is_headed);
        (self.is_used, self.has_cost) = (true, true);
    }

    /// Gives a figure that follows the words `said` to its place, or takes it as a cost.
    fn figure(&mut self, said: &str, measure: Option<Measure>, figure: Figure) {
        let (heading, is_step) = (self.reader.notation.labels.heading(said), self.is_step());
        // `Cost: g = 10`.
        let is_g_a_cost = heading.topic == Some(Topic::Cost) && measure == Some(Measure::G);
        if heading.topic == Some(Topic::Other) && (is_step || measure.is_none()) {
            // It is a neighbour's, or the frontier's.
        } else if is_step {
            self.reader.collector.add_figure(measure, figure);
        } else if measure.is_none() || is_g_a_cost {
            let outer = self
                .taken
                .map_or(self.reader.section, |taken| taken.heading);
            let is_headed = !self.has_cost && (words(said).count() < 2 || is_g_a_cost);
            self.add_cost(heading.within(outer).start, figure, is_headed);
            // In `the cost of the path is 10, as a move costs 1`, the wrong one of the two is found.
            if !is_headed && heading.topic == Some(Topic::Cost) {
                self.skip(true);
            }
        } else if self.taken.is_some() || said.is_empty() && self.reader.collector.has_open_list() {
            self.reader.collector.add_figure(measure, figure);
            self.is_used = true;
        }
    }

    /// Takes the clause's work, or passes over it.
    fn clause(&mut self, clause: &Clause<'_, 't>) -> Result<ReadsOn, ReadError> {
        let (
            &Clause {
                said, own, work, ..
            },
            section,
        ) = (clause, self.reader.section);
        let is_under_cost =
            said.is_empty() && section.topic == Some(Topic::Cost) && Figure::whole(work).is_some();
        if own.topic == Some(Topic::Cost) || is_under_cost {
            self.costs(clause);
            return Ok(true);
        }
        let continued = self
            .taken
            .filter(|taken| said.is_empty() || is_link(said) || said == taken.lead);
        if self.taken.is_some() && continued.is_none() {
            self.check_between(clause.lead, true)?;
            if self.is_step() && own.topic != Some(Topic::Path) {
                // A step's own figures may follow its parent, but those after its neighbours are theirs.
                let names_parent = words(said).any(|word| matches!(word, "from" | "parent"));
                return Ok(names_parent && self.reader.notation.one_place(work).is_some());
            } else if !own.is_known() {
                self.skip(true);
                return Ok(true);
            }
        }
        let topic = section
            .topic
            .filter(|&topic| topic < Topic::Cost || said.is_empty());
        let heading = continued.map_or(own.within(Heading { topic, ..section }), |taken| {
            taken.heading
        });
        let parsed = match self.reader.notation.parse(work) {
            _ if heading.topic == Some(Topic::Other) => {
                return Ok(self.taken.is_some() && !self.is_step());
            }
            Ok(parts) => Parsed {
                parts,
                heading,
                goes_on: continued.is_some(),
            },
            Err(slip) => return self.unreadable(clause, slip).map(|()| false),
        };
        self.check_first_name(clause, &parsed)?;
        self.is_used = true;
        if self.is_answer(clause, &parsed)? && !parsed.parts.is_empty() {
            return self.take(clause, parsed).map(|()| true);
        }
        let is_counted_moves =
            parsed.places().next().is_none() && own.topic != Some(Topic::Order) && has_digit(work);
        self.skip(parsed.has_several() || is_counted_moves || own.topic == Some(Topic::Path));
        Ok(!clause.later.is_empty() && !parsed.is_step())
    }

    /// Takes the work as a cost, or as one for each start.
    fn costs(&mut self, clause: &Clause) {
        let start = clause.own.within(self.reader.section).start;
        // Where one cost is due, a comma is the decimal mark or begins a remark.
        let is_one = start.is_some() || self.reader.notation.problem.start_count() == 1;
        let is_decimal = is_one && Figure::whole(clause.work.trim_end_matches('.')).is_some();
        let work = clause.work.replacen(',', ".", usize::from(is_decimal));
        let is_sum = work.contains('+');
        let parts = work
            .split(|c| !is_sum && ", *[]\"".contains(c))
            .map(|part| part.trim_matches([' ', '*']));
        let figures: Option<Vec<_>> = parts
            .filter(|part| !part.is_empty())
            .map(Figure::take)
            .collect();
        for (figure, _) in figures.unwrap_or_default() {
            let is_headed = !(is_one && self.has_cost)
                && (clause.has_colon() || words(clause.said).count() < 3);
            self.add_cost(start, figure, is_headed);
        }
    }

    /// Whether work that could be read is part of the answer, and does not just stand in a sentence.
    fn is_answer(&self, clause: &Clause, parsed: &Parsed) -> Result<bool, ReadError> {
        let (&Clause { said, own, .. }, notation) = (clause, self.reader.notation);
        let is_label = own.start.is_some() && own.topic.is_none() && words(said).count() == 1;
        Ok(match parsed.places().next() {
            _ if parsed.goes_on => true,
            Some(_) if said.is_empty() => true,
            Some(_) if parsed.is_step() => {
                is_label || self.reader.step_words == Some(pattern(said))
            }
            Some(only) if !parsed.has_several() => {
                notation.names.is_none() || notation.is_start(only)
            }
            Some(first) => own.is_known() || notation.may_begin(first),
            None if clause.is_foreign()
                && clause.has_colon()
                && bare(said).chars().count() == 1 =>
            {
                let message = format!("no start is labelled {}", bare(said));
                return Err(self.reader.collector.error(clause.lead, message));
            }
            None => is_moves_answer(clause),
        })
    }

    fn take(&mut self, clause: &Clause<'_, 't>, parsed: Parsed) -> Result<(), ReadError> {
        let is_step = parsed.is_step() && (!parsed.goes_on || self.is_step());
        self.taken = Some(Taken {
            heading: parsed.heading,
            is_step,
            lead: clause.lead,
        });
        let first = parsed.places().next();
        let (heading, section) = match first {
            Some(first) => {
                let heading = self.begin_places(clause, &parsed, first);
                (heading, heading)
            }
            None => {
                // Starts may be labelled with numbers, which then name their paths.
                let numbered = self
                    .number
                    .and_then(|number| self.reader.notation.labels.find(number));
                let start = clause.own.start.or(numbered).or(parsed.heading.start);
                (
                    Heading {
                        start,
                        ..parsed.heading
                    },
                    Heading::default(),
                )
            }
        };
        self.reader.section = section;
        self.reader
            .collector
            .add_parts(heading, parsed.parts, clause.work)
    }

    /// Ends the open list and table if these places are not theirs, and gives the places' heading.
    fn begin_places(&mut self, clause: &Clause, parsed: &Parsed, first: Place) -> Heading {
        let (
            &Clause { said, own, .. },
            Reader {
                collector,
                notation,
                table,
                ..
            },
        ) = (clause, &mut *self.reader);
        let step = self
            .number
            .into_iter()
            .chain(words(said))
            .find_map(|word| word.parse().ok());
        if let Some(step) = step.filter(|_| parsed.is_step()) {
            collector.number_step(step);
        }
        let is_anew = !parsed.goes_on
            && notation.is_start(first)
            && (parsed.has_several() && !said.is_empty() || collector.has_reached_end());
        if is_anew {
            collector.end_list();
        }
        let topic = match parsed.heading.topic {
            // Other words after a finished order may bring its path.
            Some(Topic::Order) if is_anew && clause.is_foreign() && parsed.has_several() => None,
            None if parsed.is_step() && !said.is_empty() && own.start.is_none() => {
                Some(Topic::Order)
            }
            topic => topic,
        };
        table.take_if(|table| table.has_steps() && topic == Some(Topic::Path));
        Heading {
            topic,
            ..parsed.heading
        }
    }

    /// Fails if the last word before some nodes is rather the first of them, misspelt.
    fn check_first_name(&self, clause: &Clause, parsed: &Parsed) -> Result<(), ReadError> {
        let notation = self.reader.notation;
        let (Some(names), Some(first)) = (&notation.names, parsed.places().next()) else {
            return Ok(());
        };
        let (last, opens_line) = (
            bare(clause.lead),
            self.taken.is_none() && clause.lead.len() + 1 >= clause.said.len(),
        );
        let may_be_name = (opens_line || clause.own.is_known())
            && !clause.has_colon()
            && Topic::of(last).is_none();
        let is_capital = last.chars().count() == 1 && last.starts_with(char::is_uppercase);
        if may_be_name && !notation.is_start(first) && (is_capital || names.is_near(last)) {
            return Err(self.reader.collector.error(last, names.unknown(last)));
        }
        Ok(())
    }

    /// Fails if `text`, after some work, is rather a slip in it. It `leads_on` if more work follows.
    fn check_between(&self, text: &str, leads_on: bool) -> Result<(), ReadError> {
        let (notation, word) = (self.reader.notation, bare(text));
        let (is_one, is_short) = (words(word).count() == 1, word.chars().count() <= 2);
        let is_remark = text.contains([':', '='])
            || notation.labels.heading(text).topic.is_some()
            || is_link(word);
        let is_slip = match &notation.names {
            Some(names) => {
                is_one && (!self.is_step() || is_short && word.starts_with(char::is_uppercase))
                    || names.is_near(word)
            }
            None => is_one && !self.is_step() && (leads_on || is_short),
        };
        match notation.parse(word) {
            Err(slip) if is_slip && !is_remark => Err(self.reader.collector.refusal(slip)),
            _ => Ok(()),
        }
    }

    /// Fails if the work was meant as an answer, as passing over it would give a wrong mark.
    fn unreadable(&mut self, clause: &Clause, slip: Slip) -> Result<(), ReadError> {
        let (
            &Clause {
                said,
                own,
                work,
                later,
                ..
            },
            Reader {
                collector,
                notation,
                step_words,
                ..
            },
        ) = (clause, &mut *self.reader);
        if notation.names.is_none() && !slip.begun && said.is_empty() && is_half_a_cell(self.text) {
            let [first, second] = notation.rules.coordinates.axes();
            return Err(collector.error(
                self.text,
                format!("a cell is two whole numbers, {first} and {second}, counted from 0"),
            ));
        }
        let is_headed = !clause.is_foreign() || *step_words == Some(pattern(said));
        let is_date = work.matches(['-', '/', ':']).count() > 1 && !work.contains(',');
        let is_whole_line = said.is_empty() && later.is_empty();
        if slip.begun && is_headed || is_whole_line && !is_date && collector.has_work() {
            return Err(collector.refusal(slip));
        }
        let may_hold_answer = slip.begun || own.topic == Some(Topic::Path);
        collector.skip(self.text, Some(slip), may_hold_answer);
        Ok(())
    }
}

/// Tells a path of moves from `Order: ULRD`, and from `right` in a sentence.
fn is_moves_answer(clause: &Clause) -> bool {
    let &Clause {
        said,
        own,
        work,
        later,
        ..
    } = clause;
    let is_capitals = !work.contains(char::is_lowercase);
    if own.topic == Some(Topic::Order) {
        false
    } else if has_digit(work) || work.contains(char::is_whitespace) {
        !clause.is_foreign() || clause.has_colon()
    } else if said.is_empty() {
        !matches!(later.first(), Some(Item::Words(sentence)) if words(sentence).count() > 2)
    } else if own.is_known() {
        is_capitals || clause.has_colon()
    } else {
        is_capitals && clause.has_colon()
    }
}

fn has_digit(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}

/// Without the punctuation round it.
fn bare(text: &str) -> &str {
    text.trim_matches(|c: char| !c.is_alphanumeric())
}

/// A word that only leads from one place to the next.
fn is_link(text: &str) -> bool {
    words(text).count() > 0
        && words(text).all(|word| ["then", "and", "to", "finally"].contains(&word))
}

/// Such as `?,3` or `(None, 3)`.
fn is_half_a_cell(work: &str) -> bool {
    work.trim_end_matches(')')
        .split_once(',')
        .filter(|(_, y)| !y.contains(','))
        .is_some_and(|(x, y)| {
            let is_coordinate = |half: &str| half.trim().parse::<u8>().is_ok();
            !x.contains(' ') && is_coordinate(y)
                || is_coordinate(x.trim_start_matches('(')) && !y.trim().contains(' ')
        })
}
