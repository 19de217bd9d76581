//! One run of the program: its case, how it ended, and what it printed.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Mutex, PoisonError};

use super::case::Case;
use super::drawing::MazeCopy;
use super::path_size::PathSize;
use super::search_name::SearchName;
use crate::classroom::bot::{Ending, Ran};
use crate::classroom::homework::{Answer, Piece, PrintedItem, PrintedValue, Printout};
use crate::files::format::decode;
use crate::search::{Problem, Rules};
use crate::support::platform::is_abnormal_exit;

/// Only so much of the end of the output is read.
const MAX_READ_BYTES: usize = 4 << 20;
/// Thousands of attempts are kept, each with so much of the end of its output.
const MAX_KEPT_BYTES: usize = 64 << 10;
/// Of the items that share a label, so many are kept at each end. The rest are debugging output.
pub const KEPT_ITEMS: usize = 4;

/// The output of one of a program's searches.
#[derive(Default)]
pub struct Section {
    pub printout: Printout,
    pub drawings: Vec<MazeCopy>,
    pub is_blank: bool,
}

/// A case, and what the program made of it.
pub struct Attempt {
    pub case: Case,
    pub ran: Ran,
    /// The output by the search that heads each part. Output that is not parted is all under `None`.
    pub sections: BTreeMap<Option<SearchName>, Section>,
    /// The output as `check` reads it, if the problem has several starts.
    pub pieces: Vec<Piece>,
    /// The best paths found so far, as each is needed under thousands of conventions.
    best_paths: Mutex<Vec<BestPath>>,
}

struct BestPath {
    start: usize,
    rules: Rules,
    size: Option<PathSize>,
}

/// Whether output is parted where it names another search.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Parting {
    Whole,
    BySearch,
}

impl Parting {
    /// Output is parted if its lines name more than one search.
    pub fn of(output: &str) -> Self {
        let mut names = output.lines().filter_map(SearchName::of_line);
        let first = names.next();
        if names.any(|name| Some(name) != first) {
            Self::BySearch
        } else {
            Self::Whole
        }
    }
}

/// The end of a run's output as text, without colours.
pub fn output_text(ran: &Ran) -> String {
    let bytes = &ran.output[ran.output.len().saturating_sub(MAX_READ_BYTES)..];
    let text = decode(bytes).unwrap_or_else(|_| String::from_utf8_lossy(bytes));
    anstream::adapter::strip_str(&text).to_string()
}

impl Attempt {
    pub fn new(case: Case, mut ran: Ran, rules: Rules, parting: Parting) -> Self {
        let text = output_text(&ran);
        let mut lines: BTreeMap<Option<SearchName>, Vec<&str>> = BTreeMap::new();
        let mut name = None;
        for line in text.lines() {
            if parting == Parting::BySearch {
                name = SearchName::of_line(line).or(name);
            }
            lines.entry(name).or_default().push(line);
        }
        lines.entry(None).or_default();
        let sections = lines
            .into_iter()
            .map(|(name, lines)| (name, Section::read(lines, &case.problem, rules)))
            .collect();
        let mut pieces = Vec::new();
        if case.problem.start_count() > 1
            && let Ok(answer) = Answer::read(text.as_bytes(), &case.problem, rules)
        {
            pieces = answer.pieces;
        }
        let kept_from = text.ceil_char_boundary(text.len().saturating_sub(MAX_KEPT_BYTES));
        ran.output = text.as_bytes()[kept_from..].to_vec();
        Self {
            case,
            ran,
            sections,
            pieces,
            best_paths: Mutex::default(),
        }
    }

    /// The size of a best path from a start by what `rules` promise, if there is a way.
    pub fn best(&self, start: usize, rules: Rules) -> Option<PathSize> {
        let mut known = self
            .best_paths
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        if let Some(best) = known
            .iter()
            .find(|best| best.start == start && best.rules == rules)
        {
            return best.size;
        }
        let size = PathSize::best(&self.case.problem, start, rules);
        known.push(BestPath { start, rules, size });
        size
    }

    pub fn has_hung(&self) -> bool {
        self.ran.ending == Ending::Hung
    }

    pub fn has_crashed(&self) -> bool {
        let Ending::Exited(status) = self.ran.ending else {
            return false;
        };
        // A program may exit with 1 to say that there is no way out, and one in C may exit with anything.
        let complains = !self.ran.errors.is_empty() || self.ran.output.is_empty();
        is_abnormal_exit(status) || !status.success() && complains
    }

    /// Whether the program ran to its end and printed something that may be an answer.
    pub fn has_answer(&self) -> bool {
        let has_work =
            |section: &Section| !section.printout.items.is_empty() || !section.drawings.is_empty();
        matches!(self.ran.ending, Ending::Exited(_))
            && !self.has_crashed()
            && self.sections.values().any(has_work)
    }
}

impl Section {
    fn read(mut lines: Vec<&str>, problem: &Problem, rules: Rules) -> Self {
        let is_blank = lines.iter().all(|line| line.trim().is_empty());
        let drawings = match problem.maze() {
            Some(maze) => MazeCopy::all_in(&lines, maze.grid()),
            None => Vec::new(),
        };
        for rows in drawings
            .iter()
            .filter_map(|drawing| drawing.listed_lines.clone())
        {
            lines[rows].fill("");
        }
        let mut printout = Printout::read(&lines.join("\n"), problem, rules);
        drop_repeated_items(&mut printout.items);
        Self {
            printout,
            drawings,
            is_blank,
        }
    }
}

/// Keeps only the first and last few of the items that look alike.
fn drop_repeated_items(items: &mut Vec<PrintedItem>) {
    let mut groups: HashMap<_, Vec<usize>> = HashMap::new();
    for (index, item) in items.iter().enumerate() {
        let shape = std::mem::discriminant::<PrintedValue>(&item.value);
        groups
            .entry((&item.label, shape, item.is_about_end))
            .or_default()
            .push(index);
    }
    let mut is_kept = vec![false; items.len()];
    for group in groups.values() {
        for &index in group
            .iter()
            .take(KEPT_ITEMS)
            .chain(group.iter().rev().take(KEPT_ITEMS))
        {
            is_kept[index] = true;
        }
    }
    let mut is_kept = is_kept.into_iter();
    items.retain(|_| is_kept.next() == Some(true));
    items.shrink_to_fit();
}
