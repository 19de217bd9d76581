//! An answer as lines: each may have a number and words before its work, or be prose.

use super::collector::Collector;
use super::heading::{Heading, Topic, words};
use super::items::{self, Item};
use super::lines::{lines, without_number, without_round};
use super::notation::{Notation, Slip, take_while};
use super::step_lines::step_words;
use super::table::Table;
use super::{Figure, Work, clauses, drawing};
use crate::files::format::ReadError;

pub fn read(text: &str, collector: &mut Collector) -> Result<(), ReadError> {
    let notation = collector.notation;
    let stretches = drawing::around(text, notation.problem)?;
    let step_words = step_words(stretches.iter().flat_map(|(text, _)| lines(text)), notation);
    let mut reader = Reader {
        collector,
        notation,
        section: Heading::default(),
        table: None,
        step_words,
    };
    for (text, marks) in stretches {
        lines(text).try_for_each(|line| reader.line(line))?;
        if !marks.is_empty() {
            reader
                .collector
                .add(reader.section.start, Work::Drawing(marks));
            reader.section = Heading::default();
        }
    }
    Ok(())
}

pub struct Reader<'c, 'a> {
    pub collector: &'c mut Collector<'a>,
    pub notation: &'a Notation<'a>,
    /// What earlier lines have said about the work that follows.
    pub section: Heading,
    pub table: Option<Table>,
    pub step_words: Option<String>,
}

impl Reader<'_, '_> {
    fn line(&mut self, line: &str) -> Result<(), ReadError> {
        if self.table_line(line)? {
            return Ok(());
        }
        let line = line.trim();
        if let Some(start) = self.notation.labels.titled(line).filter(|_| {
            self.notation
                .parse(line.rsplit(": ").next().unwrap_or(line))
                .is_err()
        }) {
            self.begin_section(Heading {
                start: Some(start),
                topic: None,
            });
            return Ok(());
        }
        let is_name = self.notation.names.is_some() && self.notation.one_place(line).is_some();
        let is_empty_path =
            matches!(line.trim_matches(['[', ']']), "\"\"" | "''") || line.starts_with("[\"");
        let is_blank =
            !line.contains(|c: char| c.is_alphanumeric() || "↑←→↓".contains(c)) && !is_empty_path;
        if !is_name && (is_blank || ["#", "//", "```"].iter().any(|sign| line.starts_with(sign))) {
            // A comment of a word or two is a heading in Markdown.
            let topic = self
                .notation
                .labels
                .heading(line)
                .topic
                .filter(|_| words(line).count() <= 2);
            if topic.is_some() {
                self.begin_section(Heading {
                    start: self.section.start,
                    topic,
                });
            }
            return Ok(());
        }
        let in_round = if is_name {
            line
        } else {
            without_round(line, self.notation)
        };
        let (number, rest) = if is_name {
            (None, line)
        } else {
            without_number(in_round)
        };
        if in_round.len() < line.len() && self.section.topic != Some(Topic::Order) {
            self.section.topic = Some(Topic::Order);
        }
        match items::split(rest, self.notation) {
            items if items.is_empty() => Ok(()),
            items if items.iter().all(|item| matches!(item, Item::Words(_))) => {
                self.words_alone(line, rest, &items)
            }
            items => clauses::read(self, line, number, &items),
        }
    }

    /// Reads `line` if it is a table's header or row.
    fn table_line(&mut self, line: &str) -> Result<bool, ReadError> {
        let row = self
            .table
            .as_ref()
            .map(|table| table.row(line, self.notation));
        if let Some(row) = row
            .transpose()
            .map_err(|slip| self.collector.refusal(slip))?
            .flatten()
        {
            row.step
                .into_iter()
                .for_each(|step| self.collector.number_step(step));
            let heading = Heading {
                start: row.start,
                topic: None,
            }
            .within(self.section);
            row.listed
                .into_iter()
                .for_each(|listed| self.collector.add_place(heading, listed));
            return Ok(true);
        }
        let Some(table) = Table::from_header(line, self.notation) else {
            return Ok(false);
        };
        let is_path = self.section.topic == Some(Topic::Path) && !table.has_steps();
        (self.table, self.section.topic) = (
            Some(table),
            Some(if is_path { Topic::Path } else { Topic::Order }),
        );
        Ok(true)
    }

    fn begin_section(&mut self, heading: Heading) {
        self.collector.end_list();
        self.table
            .take_if(|table| table.has_steps() && heading.topic > Some(Topic::Order));
        self.section = heading;
    }

    /// A heading, prose, or work so misspelt that none of it could be read.
    fn words_alone(&mut self, line: &str, text: &str, items: &[Item]) -> Result<(), ReadError> {
        let heading = self.notation.labels.heading(text);
        let (head, value) = text
            .split_once([':', '='])
            .map_or(("", text), |(head, value)| {
                (head, value.trim_matches([' ', '*']))
            });
        let alone = Figure::whole(value)
            .filter(|_| heading.topic == Some(Topic::Cost))
            .map(|figure| (figure, ""));
        if let Some((figure, rest)) =
            alone.or_else(|| cost_in_sentence(heading, value, !head.is_empty()))
        {
            if rest.contains(|c: char| c.is_ascii_digit()) {
                self.collector.skip(line, None, true);
            }
            self.collector.add_cost(
                heading.start.or(self.section.start),
                figure,
                line,
                !head.is_empty(),
            );
            return Ok(());
        }
        let is_short = head.is_empty()
            && words(text).count() <= 3
            && !text.contains(|c: char| c.is_ascii_digit());
        if heading.is_known() && (value.is_empty() || is_short) {
            self.begin_section(Heading {
                start: heading.start.or(self.section.start),
                ..heading
            });
            return Ok(());
        }
        let is_answer = matches!(heading.topic, Some(Topic::Order | Topic::Path))
            && value.contains(char::is_alphabetic)
            && items.len() > 1;
        let slip = self.notation.parse(value).err();
        let has_word =
            words(value).any(|word| word.chars().filter(|c| c.is_alphabetic()).count() > 2);
        let is_mistake = |slip: &Slip| match &self.notation.names {
            Some(names) if head.is_empty() => {
                self.collector.has_open_list() && (!has_word || names.is_near(value))
            }
            Some(_) => is_answer && words(value).count() == 1 && heading.topic == Some(Topic::Path),
            None => {
                head.is_empty()
                    && (slip.begun && words(value).count() == 1
                        || self.collector.has_work() && !has_word)
            }
        };
        match slip {
            Some(slip) if is_mistake(&slip) => return Err(self.collector.refusal(slip)),
            slip => self.collector.skip(line, slip, is_answer),
        }
        Ok(())
    }
}

/// The number in a sentence about the cost, and the rest. It comes last, or first after a colon, as in `Cost: 10 units`.
fn cost_in_sentence(heading: Heading, text: &str, is_headed: bool) -> Option<(Figure, &str)> {
    let (before, number) = take_while(text, |c| !c.is_ascii_digit());
    let (figure, rest) = Figure::take(number)?;
    let stands_out = words(rest).count() == 0 || is_headed && before.is_empty();
    (heading.topic == Some(Topic::Cost) && stands_out).then_some((figure, rest))
}
