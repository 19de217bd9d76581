//! Weighing which of the tables in a text is the maze.

use std::collections::{BTreeMap, HashSet};

use super::block::Table;
use super::cut::{self, Cut};
use super::prose::{PROBE, has_both_marks};
use super::surroundings::Surroundings;
use super::{bare, drawn, embedded, heading};
use crate::files::format::input::{Line, Span, gather, numbered_lines};
use crate::files::format::maze::symbols::DRAWING;
use crate::files::format::reading::Lines;
use crate::files::format::weighing::evidence::layout::{
    ONE_SYMBOL, OWN_MARKS, POINT_OUTSIDE, SCRAP, UNEXPLAINED,
};
use crate::files::format::weighing::{Candidate, Evidence, weigh};
use crate::files::format::{Format, Locator, ReadError, ReadOptions};
use crate::support::text::{counted, listed};

/// A table with this many rows and columns may be a maze, however large the others are.
const MIN_SIDE: usize = 3;

/// How a table shows its maze.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TableStyle {
    Cells,
    ThinWalls,
}

/// The table that holds the maze, and what stands round it.
pub struct Found<'a> {
    pub table: Table<'a>,
    pub style: TableStyle,
    pub title: Option<String>,
    /// The lines with other text on them, as the first and the last on each side of the table.
    pub passed_over: Vec<Lines>,
}

impl Found<'_> {
    /// The remark on the text that was passed over, if any was, when the maze is in the lines `read`.
    pub fn remark(&self, read: Lines) -> Option<String> {
        let own = self.table.filled_lines();
        let mut passed_over = self.passed_over.clone();
        if own.first < read.first {
            passed_over.push(Lines {
                first: own.first,
                last: read.first - 1,
            });
        }
        if read.last < own.last {
            passed_over.push(Lines {
                first: read.last + 1,
                last: own.last,
            });
        }
        if passed_over.is_empty() {
            return None;
        }
        passed_over.sort_by_key(|lines| lines.first);
        let others = listed(passed_over.iter().map(|lines| lines.in_words()), "and");
        Some(format!(
            "read the maze in {} and passed over {others}; --lines chooses",
            read.in_words()
        ))
    }
}

/// Finds the table that is the maze, or asks which it is.
pub fn find<'a>(text: &'a str, options: &ReadOptions) -> Result<Found<'a>, ReadError> {
    let lines = gather(numbered_lines(text))?;
    let mut contenders = contenders(text, &lines, options)?;
    // Lines that were given choose among lists that share a line.
    if contenders
        .iter()
        .any(|one| Some(one.lines) == options.lines)
    {
        contenders.retain(|one| Some(one.lines) == options.lines);
    }
    let chosen = match &contenders[..] {
        [] => return Err(ReadError::new("there are no rows of cells in the file")),
        [only] if !only.table.is_embedded => 0,
        _ => choose(&contenders, options)?,
    };
    let Contender { table, style, .. } = contenders.swap_remove(chosen);
    let Surroundings { title, passed_over } = Surroundings::of(&table, &lines, options);
    Ok(Found {
        table,
        style,
        title,
        passed_over,
    })
}

/// A table that may be the maze.
struct Contender<'a> {
    table: Table<'a>,
    style: TableStyle,
    /// The lines that choose the table, with the brackets of its rows.
    lines: Lines,
}

/// Every table in the text, from the top. Where two finders see the same lines, thin walls come
/// before lists, and lists before bare lines.
fn contenders<'a>(
    text: &'a str,
    lines: &[Line<'a>],
    options: &ReadOptions,
) -> Result<Vec<Contender<'a>>, ReadError> {
    let contender = |table: Table<'a>, style| Contender {
        lines: covering_lines(&table, text, lines),
        table,
        style,
    };
    let mut drawings = Vec::new();
    if drawn::allows_rooms(options, Format::ThinWalls) {
        drawings = drawn::tables(text, lines, options);
    }
    let mut tables = Vec::new();
    if drawings.is_empty() || options.format.is_none() {
        tables = tables_of_cells(text, lines, options)?;
        let drawn_lines: Vec<Lines> = drawings.iter().map(Table::lines).collect();
        tables.retain(|table| !overlaps_any(table, &drawn_lines));
    }
    let mut all: Vec<Contender> = drawings
        .into_iter()
        .map(|table| contender(table, TableStyle::ThinWalls))
        .chain(
            tables
                .into_iter()
                .map(|table| contender(table, TableStyle::Cells)),
        )
        .collect();
    all.sort_by_key(|one| one.lines.first);
    Ok(all)
}

fn tables_of_cells<'a>(
    text: &'a str,
    lines: &[Line<'a>],
    options: &ReadOptions,
) -> Result<Vec<Table<'a>>, ReadError> {
    let mut tables = embedded::tables(text, lines, options)?;
    let lists: Vec<Lines> = tables
        .iter()
        .filter(|list| list.rows.len() > 1)
        .map(|list| covering_lines(list, text, lines))
        .collect();
    let mut bare = if options.lines.is_some() {
        bare::stated_tables(lines, options)
    } else {
        bare::tables(lines, options)
    };
    if bare.is_empty() && lists.is_empty() {
        bare = bare::tables_in(lines, options);
    }
    bare.retain(|table| !table.rows.is_empty() && !overlaps_any(table, &lists));
    tables.extend(bare);
    Ok(tables)
}

/// Whether a table shares a line with one of `others`, which are in the order of the text.
fn overlaps_any(table: &Table, others: &[Lines]) -> bool {
    let own = table.lines();
    let next = others.partition_point(|other| other.last < own.first);
    others
        .get(next)
        .is_some_and(|other| other.first <= own.last)
}

/// The lines of a table. A list's brackets may stand on other lines than its cells.
fn covering_lines(table: &Table, text: &str, lines: &[Line]) -> Lines {
    let (true, Some(top), Some(bottom)) =
        (table.is_embedded, table.rows.first(), table.rows.last())
    else {
        return table.filled_lines();
    };
    let line_of = |at: usize| {
        let after = lines.partition_point(|line| line.span.at <= at);
        lines[after.saturating_sub(1)].number
    };
    let before = text[..top.span.at].trim_end();
    let after =
        text[bottom.span.end()..].trim_start_matches(|c: char| c.is_whitespace() || c == ',');
    Lines {
        first: line_of(before.len().saturating_sub(1)),
        last: line_of(text.len() - after.len()),
    }
}

/// The size and the symbols of a table, judged by a sample of its rows.
struct Profile {
    height: usize,
    /// The commonest number of cells in a row.
    width: usize,
    max_width: usize,
    /// Whether most rows are of that width.
    is_even: bool,
    /// About how many cells are numbers, or symbols that have a meaning.
    known_cells: usize,
    has_one_symbol: bool,
    /// Whether some cell is a number above 1, as coordinates are.
    has_large_number: bool,
    has_marks: bool,
}

impl Profile {
    fn of(contender: &Contender, options: &ReadOptions) -> Self {
        let mut rows = contender.table.filled();
        if !contender.table.is_embedded {
            rows = heading::body(&rows);
        }
        let sample = cut::sample(&rows);
        let cut = match contender.style {
            TableStyle::Cells => Cut::of(&sample, options.separator),
            TableStyle::ThinWalls => Cut::Drawn,
        };
        let mut widths = BTreeMap::new();
        for &row in &sample {
            *widths.entry(cut.measure(row).filled).or_insert(0) += 1;
        }
        let commonest = widths.into_iter().max_by_key(|&(_, count)| count);
        let (width, rows_of_width) = commonest.unwrap_or_default();
        let cells = || sample.iter().flat_map(|&row| cut.cells(row).take(PROBE));
        let is_known =
            |cell: &Span| contender.style == TableStyle::ThinWalls || is_known(*cell, options);
        let known = cells()
            .filter(|cell| !cell.is_blank())
            .filter(is_known)
            .count();
        let symbols: HashSet<&str> = cells().map(|cell| cell.text).collect();
        let written = sample.iter().map(|&row| cut.measure(row).written);
        Self {
            height: rows.len(),
            width,
            max_width: written.max().unwrap_or(0),
            is_even: 2 * rows_of_width > sample.len(),
            known_cells: known * rows.len() / sample.len().max(1),
            has_large_number: symbols
                .iter()
                .any(|name| name.parse::<u32>().is_ok_and(|number| number > 1)),
            has_one_symbol: symbols.len() == 1 && sample.len() == rows.len(),
            has_marks: has_both_marks(&rows)
                && symbols.iter().all(|name| name.chars().count() <= 1),
        }
    }

    /// Whether the table is one row, or pairs.
    fn is_narrow(&self) -> bool {
        self.height < 2 || self.max_width < MIN_SIDE
    }

    /// Whether the table is too slight to be the maze, beside one of `largest` known cells.
    fn is_scrap(&self, largest: usize) -> bool {
        let is_block = self.is_even && self.height >= MIN_SIDE && self.width >= MIN_SIDE;
        let is_marked_maze = self.is_even && self.has_marks && self.height > 1;
        2 * self.known_cells < largest && !is_block && !is_marked_maze
    }
}

fn is_known(cell: Span, options: &ReadOptions) -> bool {
    options.symbols().any(|named| named.contains(cell.text))
        || DRAWING.meaning(cell.text).is_some()
        || cell.text.parse::<f64>().is_ok()
}

/// Whether the points that the options give as `X,Y` may lie in this table.
fn has_room_for_points(contender: &Contender, profile: &Profile, options: &ReadOptions) -> bool {
    let line_count = contender.lines.last - contender.lines.first + 1;
    let height = contender.table.rows.len().max(line_count);
    // A line of box drawing may make two rows of cells, and a character two columns.
    let scale = match contender.style {
        TableStyle::Cells => 1,
        TableStyle::ThinWalls => 2,
    };
    options
        .starts
        .iter()
        .chain(&options.ends)
        .all(|point| match point {
            Locator::At(at) => {
                (at.x as usize) < scale * profile.max_width && (at.y as usize) < scale * height
            }
            Locator::Named(_) => true,
        })
}

/// The evidence on each of the contenders.
fn evidence(
    contenders: &[Contender],
    profiles: &[Profile],
    options: &ReadOptions,
) -> Vec<Vec<Evidence>> {
    let has_wide = profiles.iter().any(|profile| !profile.is_narrow());
    let is_too_narrow = |profile: &Profile| has_wide && profile.is_narrow() && !profile.has_marks;
    let sizes = profiles.iter().filter(|profile| !is_too_narrow(profile));
    let largest = sizes.map(|profile| profile.known_cells).max().unwrap_or(0);
    let is_scrap = |profile: &Profile| is_too_narrow(profile) || profile.is_scrap(largest);
    let both = || contenders.iter().zip(profiles);
    let rivals = || both().filter(|(_, profile)| !is_scrap(profile));
    let has_rivals = rivals().count() > 1;
    let one_has_room = rivals().any(|(one, profile)| has_room_for_points(one, profile, options));

    let mut all = Vec::new();
    for (contender, profile) in both() {
        let mut evidence = Vec::new();
        if is_scrap(profile) {
            all.push(vec![SCRAP]);
            continue;
        }
        if profile.has_marks {
            evidence.push(OWN_MARKS);
        }
        if has_rivals && profile.has_one_symbol {
            evidence.push(ONE_SYMBOL);
        }
        if one_has_room && !has_room_for_points(contender, profile, options) {
            evidence.push(POINT_OUTSIDE);
        }
        // A flat list of a program, or a list of pairs, is seldom the rows of its maze.
        let is_list = profile.height == 1 || profile.is_narrow() && profile.has_large_number;
        if is_list && contender.table.is_embedded && options.lines.is_none() {
            evidence.push(UNEXPLAINED);
        }
        all.push(evidence);
    }
    all
}

/// The index of the contender that is the maze.
fn choose(contenders: &[Contender], options: &ReadOptions) -> Result<usize, ReadError> {
    let profiles: Vec<Profile> = contenders
        .iter()
        .map(|one| Profile::of(one, options))
        .collect();
    let mut candidates = Vec::new();
    for (index, evidence) in evidence(contenders, &profiles, options)
        .into_iter()
        .enumerate()
    {
        if evidence == [SCRAP] && candidates.len() > PROBE {
            continue;
        }
        let Contender { lines, style, .. } = contenders[index];
        let Profile { height, width, .. } = profiles[index];
        let shape = match style {
            TableStyle::Cells => {
                format!("{} of {}", counted(height, "row"), counted(width, "cell"))
            }
            TableStyle::ThinWalls => "drawing".to_owned(),
        };
        let claim = format!("the maze is the {shape} in {}", lines.in_words());
        let candidate = Candidate::new(claim, move || Ok(index)).with_flag("lines", lines);
        candidates.push(candidate.with_evidence(evidence));
    }
    let texts = |index: usize| contenders[index].table.rows.iter().map(|row| row.span.text);
    match weigh(candidates, |&a, &b| texts(a).eq(texts(b))) {
        Ok(decision) => Ok(decision.value),
        Err(question) if has_repeated_choice(&question) => Err(ReadError::new(
            "several tables share a line, so --lines cannot choose the maze; give it lines of its own",
        )),
        Err(question) => Err(question),
    }
}

fn has_repeated_choice(question: &ReadError) -> bool {
    let choices = question.choices();
    let flags: HashSet<String> = choices.iter().map(|choice| choice.typed_flags()).collect();
    flags.len() < choices.len()
}
