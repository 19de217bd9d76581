//! The picker's list: fuzzy matching of the items, the highlight and the scroll.

use std::cmp::Reverse;

use nucleo_matcher::pattern::{AtomKind, CaseMatching, Normalization, Pattern};
use nucleo_matcher::{Config, Matcher, Utf32Str};

use super::listing::{ItemGroup, ItemTarget, PickerItem};
use super::summary::BundledSummary;

/// What to highlight once the folder has been listed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Preselection {
    FirstInFolder,
    On(ItemTarget),
    /// The highlight stays where it is, as it does once the user has moved it.
    Nothing,
}

/// One line of the list on the screen.
pub enum PickerLine<'a> {
    Heading(ItemGroup),
    Item {
        /// How many listed items come before this one.
        position: usize,
        item: &'a PickerItem,
    },
}

/// An item that matches the filter. These sort with the best score first, and then by index.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct FuzzyMatch {
    score: Reverse<u32>,
    index: usize,
}

/// The items that have been found so far, and which of them are listed.
pub(super) struct PickerList {
    items: Vec<PickerItem>,
    /// When the filter is a path, only this item is listed.
    typed_path: Option<PickerItem>,
    /// The listed items, sorted.
    matches: Vec<FuzzyMatch>,
    /// The position of the highlight among the listed items.
    pub selected: usize,
    /// The number of lines that are scrolled out above the view.
    top: usize,
}

impl PickerList {
    pub fn new(items: Vec<PickerItem>) -> Self {
        let mut list = Self {
            items,
            typed_path: None,
            matches: Vec::new(),
            selected: 0,
            top: 0,
        };
        list.match_from(0, "");
        list
    }

    /// The items that are listed, in order.
    pub fn listed(&self) -> impl Iterator<Item = &PickerItem> {
        let matching = self.matches.iter().map(|found| &self.items[found.index]);
        self.typed_path.iter().chain(matching)
    }

    /// The lines from the top of the view.
    pub fn lines_in_view(&self, filter: &str) -> impl Iterator<Item = PickerLine<'_>> {
        self.lines(filter).skip(self.top)
    }

    /// All the lines. Each group has a heading until something is typed.
    fn lines(&self, filter: &str) -> impl Iterator<Item = PickerLine<'_>> {
        let has_headings = filter.is_empty();
        let mut previous_group = None;
        self.listed().enumerate().flat_map(move |(position, item)| {
            let begins_group = previous_group != Some(item.group);
            previous_group = Some(item.group);
            let heading = (has_headings && begins_group).then_some(PickerLine::Heading(item.group));
            heading
                .into_iter()
                .chain([PickerLine::Item { position, item }])
        })
    }

    /// Lists what matches a changed filter, or only `typed_path` if the filter is a path.
    pub fn refilter(&mut self, filter: &str, typed_path: Option<PickerItem>) {
        self.matches = Vec::new();
        self.selected = 0;
        self.typed_path = typed_path;
        self.match_from(0, filter);
    }

    /// Adds newly found items. A highlight on the first line stays there, and any other highlight
    /// stays on its item.
    pub fn add(&mut self, items: Vec<PickerItem>, filter: &str) {
        let highlighted = match self.selected {
            0 => None,
            position => self.matches.get(position).copied(),
        };
        let first_new = self.items.len();
        self.items.extend(items);
        self.match_from(first_new, filter);
        self.selected = match highlighted {
            Some(found) => self.matches.binary_search(&found).unwrap_or(0),
            None => 0,
        };
    }

    /// Lists the items from index `first` on that match `filter`.
    fn match_from(&mut self, first: usize, filter: &str) {
        if self.typed_path.is_some() {
            return;
        }
        let pattern = Pattern::new(
            filter,
            CaseMatching::Ignore,
            Normalization::Smart,
            AtomKind::Fuzzy,
        );
        let is_blank = filter.trim().is_empty();
        let mut matcher = Matcher::new(Config::DEFAULT.match_paths());
        let mut scratch = Vec::new();
        for (index, item) in self.items.iter().enumerate().skip(first) {
            let score = if !is_blank && is_called(item, filter) {
                Some(u32::MAX)
            } else if !is_blank {
                let by_name = pattern.score(Utf32Str::new(&item.name, &mut scratch), &mut matcher);
                by_name.max(score_by_words(item, filter))
            } else if item.group == ItemGroup::Nested {
                None
            } else {
                Some(0)
            };
            if let Some(score) = score {
                self.matches.push(FuzzyMatch {
                    score: Reverse(score),
                    index,
                });
            }
        }
        self.matches.sort();
    }

    /// Moves the highlight down by `offset` items, stopping at either end of the list.
    pub fn move_highlight(&mut self, offset: isize) {
        let last = self.matches.len().saturating_sub(1);
        self.selected = self.selected.saturating_add_signed(offset).min(last);
    }

    /// Moves the view as well as the highlight, so that the list follows a finger at once.
    pub fn scroll(&mut self, offset: isize) {
        self.top = self.top.saturating_add_signed(offset);
        self.move_highlight(offset);
    }

    /// Highlights the preselected item if it is listed, and scrolls the highlight into a view that
    /// is `rows` high.
    pub fn scroll_to_highlight(&mut self, preselection: &Preselection, filter: &str, rows: usize) {
        let preselected = self.position_of(preselection);
        if let Some(position) = preselected {
            self.selected = position;
        }
        let is_highlight = |line: PickerLine<'_>| match line {
            PickerLine::Item { position, .. } => position == self.selected,
            PickerLine::Heading(_) => false,
        };
        let line = self.lines(filter).position(is_highlight).unwrap_or(0);
        let line_count = self.lines(filter).count();

        // A preselected item goes a third of the way down. Otherwise the list scrolls only as far
        // as it must to show one line on each side of the highlight.
        let min_top = if preselected.is_some() {
            line.saturating_sub(rows / 3)
        } else {
            (line + 2).saturating_sub(rows)
        };
        let max_top = line.saturating_sub(1).min(line_count.saturating_sub(rows));
        self.top = self.top.max(min_top).min(max_top);
    }

    fn position_of(&self, preselection: &Preselection) -> Option<usize> {
        let is_wanted = |item: &PickerItem| match preselection {
            Preselection::FirstInFolder => item.group == ItemGroup::Folder,
            Preselection::On(destination) => item.destination == *destination,
            Preselection::Nothing => false,
        };
        let mut positions = (0..self.matches.len())
            .filter(|&position| is_wanted(&self.items[self.matches[position].index]));
        // A folder's first item is `../`, so the item after that is preferred.
        let first = positions.next()?;
        Some(positions.next().unwrap_or(first))
    }
}

/// Whether `filter` is the whole name of an item, but for its extension.
fn is_called(item: &PickerItem, filter: &str) -> bool {
    let name = item.name.as_str();
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    stem.eq_ignore_ascii_case(filter.trim())
}

/// How well the title, the description and the algorithms of a bundled file match `filter`.
fn score_by_words(item: &PickerItem, filter: &str) -> Option<u32> {
    match item.destination {
        ItemTarget::Bundled(file) => BundledSummary::of(file)?.score(filter),
        ItemTarget::Blank(_) | ItemTarget::Folder(_) | ItemTarget::File(_) => None,
    }
}
