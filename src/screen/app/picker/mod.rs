//! Choosing a maze: the lessons, the bundled mazes and a folder's files, with a fuzzy search.

mod listing;
mod preview;
mod spelling;

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use nucleo_matcher::pattern::{AtomKind, CaseMatching, Normalization, Pattern};
use nucleo_matcher::{Config, Matcher, Utf32Str};
use ratatui::layout::Rect;

use listing::Batch;
pub use listing::{Destination, Group, Item};
pub use preview::{Likeness, Preview};

use super::chrome::{self, cut_bottom, cut_left, cut_top};
use super::context::Context;
use super::event::{Gesture, Mouse};
use super::keys::{Action, Hint};
use super::popup::edit_text;
use super::task::Task;
use crate::files::bundled::{self, Shelf};
use crate::files::format::{ReadError, ReadOptions};
use crate::files::source::Source;
use crate::model::maze::Direction;

pub struct Picker {
    pub folder: PathBuf,
    pub filter: String,
    /// Why the folder cannot be listed.
    pub trouble: Option<String>,
    /// Of the highlighted item, once it has been read.
    pub preview: Option<Result<Preview, ReadError>>,
    items: Vec<Item>,
    /// When the filter is a path, it alone is listed.
    typed: Option<Item>,
    /// The items that are listed, each by its score and its index, the best first.
    matches: Vec<(Reverse<u32>, usize)>,
    selected: usize,
    /// The first line shown.
    top: usize,
    landing: Landing,
    options: ReadOptions,
    listing: Task<Batch>,
    previewed: Option<(Destination, Rect)>,
    previewing: Option<Task<Result<Preview, ReadError>>>,
}

/// What to highlight once the folder has been listed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Landing {
    FirstInFolder,
    On(Destination),
    /// The user has chosen.
    Done,
}

pub enum Line<'a> {
    Heading(Group),
    /// With its place among the matches.
    Item(usize, &'a Item),
}

pub struct PickerLayout {
    pub list_pane: Rect,
    pub filter: Rect,
    pub list: Rect,
    pub preview_pane: Rect,
    pub picture: Rect,
    pub facts: Rect,
}

impl PickerLayout {
    pub fn new(screen: Rect) -> Self {
        let [_, mut preview_pane, _] = chrome::split(screen);
        let list_pane = cut_left(&mut preview_pane, (screen.width * 2 / 5).clamp(20, 52));
        let (mut list, mut picture) = (chrome::inside(list_pane), chrome::inside(preview_pane));
        let facts = cut_bottom(&mut picture, if screen.height >= 20 { 5 } else { 2 });
        Self {
            list_pane,
            filter: cut_top(&mut list, 1),
            list,
            preview_pane,
            picture,
            facts,
        }
    }
}

impl Picker {
    pub fn hints(cx: &Context) -> Vec<Hint> {
        let always = [
            (Action::Move(Direction::Up), "choose"),
            (Action::Confirm, "open"),
            (Action::Back, "back"),
        ];
        always
            .into_iter()
            .chain(
                cx.has_shell
                    .then_some((Action::Move(Direction::Left), "folders")),
            )
            .collect()
    }

    /// `folder` should be absolute, so that it has a parent to go up to.
    pub fn new(folder: PathBuf, landing: Landing, options: ReadOptions, cx: &mut Context) -> Self {
        let built_in = bundled::ALL.iter().map(|maze| {
            let group = if maze.shelf == Shelf::Lesson {
                Group::Lessons
            } else {
                Group::Bundled
            };
            Item {
                name: maze.name.into(),
                destination: Destination::Bundled(maze),
                group,
            }
        });
        let up = folder.parent().map(|parent| Item {
            name: "../".into(),
            destination: Destination::Folder(parent.into()),
            group: Group::Folder,
        });
        let mut items: Vec<Item> = built_in.chain(up).collect();
        items.sort_by_key(|item| item.group);
        let listed = folder.clone();
        let mut picker = Self {
            folder,
            filter: String::new(),
            trouble: None,
            preview: None,
            items,
            typed: None,
            matches: Vec::new(),
            selected: 0,
            top: 0,
            landing,
            options,
            listing: cx.spawn(listing::list(listed, Arc::clone(&cx.host))),
            previewed: None,
            previewing: None,
        };
        picker.match_from(0);
        picker.settle(cx);
        picker
    }

    pub fn highlighted(&self) -> Option<&Item> {
        self.listed().nth(self.selected)
    }

    /// The place of the highlighted item, and how many are listed.
    pub fn place(&self) -> (usize, usize) {
        (self.selected, self.listed().count())
    }

    /// The list from the first line shown. It has headings until something is typed.
    pub fn lines(&self) -> impl Iterator<Item = Line<'_>> {
        self.all_lines().skip(self.top)
    }

    fn listed(&self) -> impl Iterator<Item = &Item> {
        self.typed
            .iter()
            .chain(self.matches.iter().map(|&(_, index)| &self.items[index]))
    }

    fn all_lines(&self) -> impl Iterator<Item = Line<'_>> {
        let mut group = None;
        self.listed().enumerate().flat_map(move |(place, item)| {
            let begins_group =
                self.filter.is_empty() && group.replace(item.group) != Some(item.group);
            begins_group
                .then_some(Line::Heading(item.group))
                .into_iter()
                .chain([Line::Item(place, item)])
        })
    }

    /// Gives the maze that the user has chosen to open, if they have.
    pub fn act(&mut self, action: Action, cx: &mut Context) -> Option<Source> {
        let page = PickerLayout::new(cx.screen).list.height as isize;
        let destination = self.highlighted().map(|item| item.destination.clone());
        self.landing = Landing::Done;
        match (action, destination) {
            (
                Action::Confirm | Action::Move(Direction::Right),
                Some(Destination::Folder(folder)),
            ) => self.enter(&folder, cx),
            (Action::Confirm, Some(destination)) => return source_of(destination),
            (Action::Move(Direction::Left), _) => self.go_up(cx),
            (Action::Erase, _) if self.filter.is_empty() => self.go_up(cx),
            (Action::Move(direction), _) => self.select(direction.delta().1 as isize),
            (Action::Leap(sign), _) => self.select(sign as isize * page),
            (Action::ToFirst, _) => self.select(isize::MIN),
            (Action::ToLast, _) => self.select(isize::MAX),
            _ if edit_text(&mut self.filter, action) => {
                (self.matches, self.selected) = (Vec::new(), 0);
                self.typed = Item::typed(&self.filter, &self.folder, &*cx.host);
                self.match_from(0);
            }
            _ => {}
        }
        self.settle(cx);
        None
    }

    /// The file that pasted text names, if there is one.
    pub fn dropped_file(&self, text: &str, cx: &Context) -> Option<Source> {
        match Item::typed(text, &self.folder, &*cx.host)?.destination {
            Destination::File(path) if cx.host.resolve(&path).is_some() => Some(Source::File(path)),
            _ => None,
        }
    }

    /// A click highlights an item, and a second one opens it.
    pub fn mouse(&mut self, Mouse { gesture, spot }: Mouse, cx: &mut Context) -> Option<Source> {
        let list = PickerLayout::new(cx.screen).list;
        match gesture {
            Gesture::Scroll(sign) => self.select(sign as isize),
            Gesture::Press(_) if list.contains(spot) => {
                let Some(Line::Item(place, _)) = self.lines().nth(usize::from(spot.y - list.y))
                else {
                    return None;
                };
                if std::mem::replace(&mut self.selected, place) == place {
                    return self.act(Action::Confirm, cx);
                }
            }
            _ => return None,
        }
        self.landing = Landing::Done;
        self.settle(cx);
        None
    }

    pub fn poll(&mut self, cx: &mut Context) {
        for batch in self.listing.reports().collect::<Vec<_>>() {
            let (known, chosen) = (
                self.items.len(),
                self.matches
                    .get(self.selected)
                    .copied()
                    .filter(|_| self.selected > 0),
            );
            match batch {
                Ok(items) => self.items.extend(items),
                Err(trouble) => self.trouble = Some(trouble),
            }
            self.match_from(known);
            self.selected = chosen
                .and_then(|chosen| self.matches.binary_search(&chosen).ok())
                .unwrap_or(0);
        }
        if let Some(preview) = Task::finish(&mut self.previewing) {
            self.preview = Some(preview);
        }
        self.settle(cx);
    }

    fn select(&mut self, by: isize) {
        self.selected = self
            .selected
            .saturating_add_signed(by)
            .min(self.matches.len().saturating_sub(1));
    }

    fn go_up(&mut self, cx: &mut Context) {
        if let Some(parent) = self.folder.parent().map(Path::to_owned) {
            self.enter(&parent, cx);
        }
    }

    fn enter(&mut self, folder: &Path, cx: &mut Context) {
        let going_up = self.folder.parent() == Some(folder);
        let landing = if going_up {
            Landing::On(Destination::Folder(self.folder.clone()))
        } else {
            Landing::FirstInFolder
        };
        *self = Self::new(folder.to_owned(), landing, self.options.clone(), cx);
    }

    /// Lists those of the items from `first` on that match what was typed.
    fn match_from(&mut self, first: usize) {
        if self.typed.is_some() {
            return;
        }
        let pattern = Pattern::new(
            &self.filter,
            CaseMatching::Ignore,
            Normalization::Smart,
            AtomKind::Fuzzy,
        );
        let (mut matcher, mut scratch) = (Matcher::new(Config::DEFAULT.match_paths()), Vec::new());
        let scored =
            self.items
                .iter()
                .enumerate()
                .skip(first)
                .filter_map(|(index, item)| match self.filter.trim() {
                    "" => (item.group != Group::Nested).then_some((Reverse(0), index)),
                    _ => Some((
                        Reverse(
                            pattern.score(Utf32Str::new(&item.name, &mut scratch), &mut matcher)?,
                        ),
                        index,
                    )),
                });
        self.matches.extend(scored);
        self.matches.sort();
    }

    /// Brings the highlight, the scroll and the preview up to date.
    pub fn settle(&mut self, cx: &mut Context) {
        let layout = PickerLayout::new(cx.screen);
        let lands_on = |item: &Item| match &self.landing {
            Landing::FirstInFolder => item.group == Group::Folder,
            Landing::On(destination) => item.destination == *destination,
            Landing::Done => false,
        };
        let mut landings = self
            .matches
            .iter()
            .enumerate()
            .filter(|(_, (_, index))| lands_on(&self.items[*index]));
        // The first of a folder is `../`; what comes after it is more use.
        let landed = landings.by_ref().take(2).last().map(|(place, _)| place);
        self.selected = landed.unwrap_or(self.selected);
        let line = self
            .all_lines()
            .position(|line| matches!(line, Line::Item(place, _) if place == self.selected))
            .unwrap_or(0);
        let (rows, total) = (usize::from(layout.list.height), self.all_lines().count());
        let least = if landed.is_some() {
            line.saturating_sub(rows / 3)
        } else {
            (line + 2).saturating_sub(rows)
        };
        self.top = self
            .top
            .max(least)
            .min(line.saturating_sub(1))
            .min(total.saturating_sub(rows));

        let wanted = self
            .highlighted()
            .map(|item| (item.destination.clone(), layout.picture));
        if wanted != self.previewed {
            let (options, appearance, host) =
                (self.options.clone(), cx.appearance, Arc::clone(&cx.host));
            let source = wanted
                .clone()
                .and_then(|(destination, _)| source_of(destination));
            self.previewing = source.map(|source| {
                let preview = move || {
                    Some(Preview::new(
                        &source,
                        &options,
                        layout.picture,
                        appearance,
                        &*host,
                    ))
                };
                cx.spawn_in_turn(std::iter::once_with(preview))
            });
            (self.previewed, self.preview) = (wanted, None);
        }
    }
}

fn source_of(destination: Destination) -> Option<Source> {
    match destination {
        Destination::Bundled(maze) => Some(Source::Bundled(maze)),
        Destination::File(path) => Some(Source::File(path)),
        Destination::Folder(_) => None,
    }
}
