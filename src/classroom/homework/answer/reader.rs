//! Goes through an answer's drawings, tables and lines, and makes clauses of them.

use super::characters::unescaped;
use super::clauses::LineReader;
use super::context::tokenise;
use super::drawing;
use super::findings::{Clause, Concern, Content, Quote, Role, Step};
use super::heading::{Heading, Topic, meanings};
use super::lines::{lines, without_number};
use super::notation::Notation;
use super::table::{Row, Table};
use super::table_header::missing_axis;
use super::tokens::TokenKind;
use super::visit_grid::{self, NumberGrid};
use super::vocabulary::Meaning;
use super::work::{Listed, Work};
use crate::model::maze::Maze;

pub struct Reader<'a> {
    text: &'a str,
    pub notation: &'a Notation<'a>,
    /// What earlier lines say about the work that follows.
    section: Heading,
    table: Option<Table>,
    pub clauses: Vec<Clause>,
}

/// What `rows` hold, if they are a copy of the maze.
fn maze_copy(rows: &[&str], maze: &Maze) -> Option<Content> {
    let grid = visit_grid::read(rows, maze);
    if let Some(NumberGrid::Order(order)) = grid {
        return Some(Content::Places(
            order.into_iter().map(Listed::from).collect(),
        ));
    }
    Some(match drawing::marks(rows, maze) {
        Some(Ok(marks)) if marks.is_empty() => Content::Break,
        Some(Ok(marks)) => Content::Work(Work::Drawing(marks)),
        Some(Err(reason)) => Content::Leftover(Concern::Broken(reason)),
        None => grid.map(|_| Content::Leftover(Concern::LooseWork))?,
    })
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str, notation: &'a Notation<'a>) -> Self {
        Self {
            text,
            notation,
            section: Heading::default(),
            table: None,
            clauses: Vec::new(),
        }
    }

    fn offset(&self, part: &str) -> usize {
        part.as_ptr().addr() - self.text.as_ptr().addr()
    }

    pub fn push(&mut self, quote: &Quote, heading: Heading, content: Content) {
        let is_bare = matches!(content, Content::Step(_));
        self.clauses.push(Clause {
            quote: quote.clone(),
            heading,
            role: Role::Stated,
            is_bare,
            content,
        });
    }

    /// Reads the whole text: the copies of the maze in it, and the lines between them.
    pub fn read_text(&mut self) {
        let text = self.text;
        let mut from = 0;
        if let Some(maze) = self
            .notation
            .problem
            .maze()
            .filter(|maze| maze.grid().width() > 2)
        {
            let height = maze.grid().height() as usize;
            let is_rule = |line: &&str| {
                line.contains("---") && line.contains(['|', '+']) && !line.contains('*')
            };
            let all: Vec<&str> = text
                .split_inclusive('\n')
                .filter(|line| !is_rule(line))
                .collect();
            let mut first = 0;
            while let Some(rows) = all.get(first..first + height) {
                let Some(content) = maze_copy(rows, maze) else {
                    first += 1;
                    continue;
                };
                let offset = self.offset(rows[0]);
                self.read_lines(&text[from..offset]);
                let topic = matches!(content, Content::Places(_)).then_some(Topic::Order);
                self.push(
                    &Quote::new(offset, rows[0]),
                    Heading {
                        topic,
                        ..self.section
                    },
                    content,
                );
                self.section = Heading::default();
                first += height;
                from = all.get(first).map_or(text.len(), |line| self.offset(line));
            }
        }
        self.read_lines(&text[from..]);
    }

    fn read_lines(&mut self, text: &'a str) {
        for line in lines(text) {
            let quote = Quote::new(self.offset(line), line);
            if !self.read_row(line, &quote) {
                self.read_line(line, &quote);
            }
        }
    }

    /// Reads one value of a JSON object, as a line under `heading`.
    pub fn read_value(&mut self, text: &str, heading: Heading) {
        let quote = Quote::new(0, text);
        let tokens = tokenise(text, self.notation);
        LineReader::new(&tokens, self.notation, &quote, heading, &mut self.clauses).read();
        self.push(&quote, heading, Content::Break);
    }

    /// Reads `line` if it is a row of the open table.
    fn read_row(&mut self, line: &str, quote: &Quote) -> bool {
        let Some(table) = &mut self.table else {
            return false;
        };
        let goal = table.goal;
        let own_topic = table.topic;
        match table.row(line, self.notation) {
            Ok(Some(Row {
                taken, step, start, ..
            })) => {
                let topic = self.section.topic.or(own_topic);
                let heading = Heading { start, topic, goal }.within(self.section);
                for listed in taken {
                    let step = Step {
                        listed,
                        pattern: String::new(),
                        number: step,
                    };
                    self.push(quote, heading, Content::Step(step));
                }
            }
            Ok(None) => return false,
            Err(reason) => self.push(
                quote,
                self.section,
                Content::Leftover(Concern::Broken(reason)),
            ),
        }
        true
    }

    fn read_line(&mut self, whole_line: &str, quote: &Quote) {
        let notation = self.notation;
        let line = whole_line.trim();
        if line.starts_with("```") {
            return;
        }
        if let Some(start) = self.title(line) {
            self.section = Heading {
                start: Some(start),
                ..Heading::default()
            };
            return self.push(quote, self.section, Content::Break);
        }
        let is_name = notation
            .names
            .as_ref()
            .is_some_and(|names| names.find(line).is_some());
        let (number, rest) = if is_name || self.begins_with_a_state(line) {
            (None, line)
        } else {
            without_number(line)
        };
        let (label, rest) = self.without_label(rest);
        let rest = rest.split_once(" # ").map_or(rest, |(work, _comment)| work);
        let tokens = tokenise(rest, notation);
        if let Some(table) = Table::from_header(whole_line, &tokens, notation) {
            let is_path = self.section.topic == Some(Topic::Path) && !table.has_steps();
            if !is_path && table.topic.is_some() {
                self.section.topic = table.topic;
            }
            self.table = Some(table);
            return;
        }
        if let Some(reason) = missing_axis(whole_line, notation) {
            return self.push(
                quote,
                self.section,
                Content::Leftover(Concern::Broken(reason)),
            );
        }
        self.section.start = label.or(self.section.start);
        let first_new = self.clauses.len();
        let mut reader = LineReader::new(&tokens, notation, quote, self.section, &mut self.clauses);
        reader.number = number;
        reader.has_label = label.is_some();
        let section = reader.read();
        let is_comment = !is_name
            && (line.starts_with("//") || line.starts_with('#') && !line.starts_with("##"));
        if is_comment {
            self.make_comment(first_new);
        }
        let is_path = |clause: &Clause| clause.heading.topic == Some(Topic::Path);
        if self.clauses[first_new..].iter().any(is_path) {
            self.table.take_if(|table| table.has_steps());
        }
        self.section = section;
    }

    /// Whether the `(1)` that `line` may begin with is a state, and not the number of a part of the answer.
    fn begins_with_a_state(&self, line: &str) -> bool {
        let first_meaning = meanings(line).next();
        self.notation.has_one_variable()
            && line.starts_with('(')
            && Heading::of_meanings(first_meaning.as_slice())
                .topic
                .is_none()
    }

    /// A comment is never marked, but what it holds may send the answer to review.
    fn make_comment(&mut self, first: usize) {
        let mut comment = self.clauses.split_off(first);
        comment.retain(|clause| !matches!(clause.content, Content::Step(_) | Content::Leftover(_)));
        for clause in &mut comment {
            clause.role = Role::Possible;
        }
        self.clauses.extend(comment);
    }

    /// The start whose table `line` heads, as `trace` prints it.
    fn title(&self, line: &str) -> Option<usize> {
        let start = self.notation.title(line)?;
        let (_, search) = line.rsplit_once(": ")?;
        let search = unescaped(search);
        let first = tokenise(&search, self.notation).into_iter().next()?;
        first.is_word().then_some(start)
    }

    /// Takes the label of a start off the front of a line, as in `B: 4L2D` and `B,4L2D`.
    fn without_label<'t>(&self, line: &'t str) -> (Option<usize>, &'t str) {
        let notation = self.notation;
        // A puzzle's one start has no label but its state.
        if notation.states.is_some() {
            return (None, line);
        }
        let has_cells = notation.is_maze();
        let (head, rest) = line.split_once([':', '=']).unwrap_or((line, ""));
        let head = head.trim_matches([' ', '*']);
        let is_topic = Heading::of_meanings(Meaning::of(head).as_slice())
            .topic
            .is_some();
        let Some(start) = notation
            .label(head)
            .filter(|_| !is_topic && !rest.starts_with('>'))
        else {
            let (word, rest) = line.split_once([' ', ',']).unwrap_or((line, ""));
            let is_counted = rest.trim_start().starts_with(|c: char| c.is_ascii_digit());
            let start = notation
                .exact_label(word)
                .filter(|_| has_cells && is_counted);
            return (start, if start.is_some() { rest } else { line });
        };
        let is_label = if !line.contains([':', '=']) {
            has_cells && tokenise(line, notation).iter().all(|token| token.is_word())
        } else if has_cells {
            true
        } else {
            // In `S: 0` and `S: A, B` the node is a step.
            let own = notation.problem.start(start).place();
            let first = tokenise(rest, notation)
                .into_iter()
                .find(|token| !token.is_gap());
            first.is_none_or(|token| {
                token.place() == Some(own)
                    || token.kind == TokenKind::NoWayOut
                    || token.meaning() == Some(Meaning::Path)
            })
        };
        if is_label {
            (Some(start), rest)
        } else {
            (None, line)
        }
    }
}
