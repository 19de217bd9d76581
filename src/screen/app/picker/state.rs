//! The state of the picker, and how keys, the mouse and its two jobs change it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use ratatui::layout::Rect;

use super::layout::PickerLayout;
use super::list::{PickerLine, PickerList, Preselection};
use super::listing::{self, ItemBatch, ItemTarget, PickerItem};
use super::preview::Preview;
use crate::files::bundled::Bundled;
use crate::files::format::ReadError;
use crate::files::source::Source;
use crate::model::maze::Direction;
use crate::screen::app::context::Context;
use crate::screen::app::event::{Gesture, Mouse};
use crate::screen::app::keys::{Action, Hint};
use crate::screen::app::known_readings::KnownReadings;
use crate::screen::app::task::Task;
use crate::screen::app::widgets::edit_text;

/// The screen for choosing a maze, open on one folder.
pub struct Picker {
    pub folder: PathBuf,
    /// What the user has typed: a search, or a path.
    pub filter: String,
    /// Why the folder cannot be listed.
    pub listing_error: Option<String>,
    /// The preview of the highlighted item, once that has been read.
    pub preview: Option<Result<Preview, ReadError>>,
    /// The names of the bundled lessons that the user has finished.
    finished_lessons: Vec<String>,
    list: PickerList,
    preselection: Preselection,
    readings: KnownReadings,
    listing: Task<ItemBatch>,
    /// What `preview` shows, or will show when `previewing` finishes.
    preview_request: Option<PreviewRequest>,
    previewing: Option<Task<Result<Preview, ReadError>>>,
}

/// What a preview depends on. The preview is made again when this changes.
#[derive(PartialEq)]
struct PreviewRequest {
    destination: ItemTarget,
    room: Rect,
}

impl Picker {
    /// Starts listing `folder`, which should be absolute, so that it has a parent to go up to.
    pub fn new(
        folder: PathBuf,
        preselection: Preselection,
        readings: KnownReadings,
        cx: &mut Context,
    ) -> Self {
        let list = PickerList::new(listing::initial_items(&folder));
        let listing = cx.spawn(listing::list(folder.clone(), Arc::clone(&cx.host)));
        let mut picker = Self {
            folder,
            filter: String::new(),
            listing_error: None,
            preview: None,
            finished_lessons: cx.host.finished_lessons(),
            list,
            preselection,
            readings,
            listing,
            preview_request: None,
            previewing: None,
        };
        picker.refresh(cx);
        picker
    }

    /// The keys for the footer.
    pub fn hints(cx: &Context) -> Vec<Hint> {
        let mut hints = vec![
            (Action::Move(Direction::Up), "choose"),
            (Action::Confirm, "open"),
            (Action::Back, "back"),
        ];
        if cx.has_shell {
            hints.push((Action::Move(Direction::Left), "folders"));
        }
        hints
    }

    pub fn is_finished(&self, lesson: &Bundled) -> bool {
        self.finished_lessons.iter().any(|name| name == lesson.name)
    }

    pub fn highlighted(&self) -> Option<&PickerItem> {
        self.list.listed().nth(self.list.selected)
    }

    /// How many listed items come before the highlighted one.
    pub fn highlight_position(&self) -> usize {
        self.list.selected
    }

    pub fn listed_count(&self) -> usize {
        self.list.listed().count()
    }

    /// The lines of the list, from the top of the view.
    pub fn lines(&self) -> impl Iterator<Item = PickerLine<'_>> {
        self.list.lines_in_view(&self.filter)
    }

    /// Handles a key, and returns the item to open if the user has chosen one.
    pub fn act(&mut self, action: Action, cx: &mut Context) -> Option<ItemTarget> {
        let page = PickerLayout::new(cx.screen).list.height as isize;
        let destination = self.highlighted().map(|item| item.destination.clone());
        self.preselection = Preselection::Nothing;
        match (action, destination) {
            (
                Action::Confirm | Action::Move(Direction::Right),
                Some(ItemTarget::Folder(folder)),
            ) => self.enter(&folder, cx),
            (Action::Confirm, Some(destination)) => return Some(destination),
            (Action::Move(Direction::Left), _) => self.go_up(cx),
            (Action::Erase, _) if self.filter.is_empty() => self.go_up(cx),
            (Action::Move(direction), _) => {
                let (_, down) = direction.delta();
                self.list.move_highlight(down as isize);
            }
            (Action::Page(sign), _) => self.list.move_highlight(sign as isize * page),
            (Action::ToFirst, _) => self.list.move_highlight(isize::MIN),
            (Action::ToLast, _) => self.list.move_highlight(isize::MAX),
            _ => self.edit_filter(action, cx),
        }
        self.refresh(cx);
        None
    }

    fn edit_filter(&mut self, action: Action, cx: &Context) {
        let was_typing = edit_text(&mut self.filter, action);
        if was_typing {
            let typed_path = PickerItem::of_typed_path(&self.filter, &self.folder, &*cx.host);
            self.list.refilter(&self.filter, typed_path);
        }
    }

    /// The file that pasted text names, if the file exists.
    pub fn dropped_file(&self, text: &str, cx: &Context) -> Option<Source> {
        match PickerItem::of_typed_path(text, &self.folder, &*cx.host)?.destination {
            ItemTarget::File(path) if cx.host.resolve(&path).is_some() => Some(Source::File(path)),
            _ => None,
        }
    }

    /// A click highlights an item, and a second click or a click on its preview opens it.
    /// Returns the item to open.
    pub fn mouse(&mut self, mouse: Mouse, cx: &mut Context) -> Option<ItemTarget> {
        let layout = PickerLayout::new(cx.screen);
        let list_area = layout.list;
        match mouse.gesture {
            Gesture::Scroll(sign) => self.list.scroll(sign as isize),
            Gesture::Press(_) if list_area.contains(mouse.position) => {
                let row = usize::from(mouse.position.y - list_area.y);
                let Some(PickerLine::Item { position, .. }) = self.lines().nth(row) else {
                    return None;
                };
                if position == self.list.selected {
                    return self.act(Action::Confirm, cx);
                }
                self.list.selected = position;
            }
            Gesture::Press(_) if layout.preview_pane.contains(mouse.position) => {
                return self.act(Action::Confirm, cx);
            }
            _ => return None,
        }
        self.preselection = Preselection::Nothing;
        self.refresh(cx);
        None
    }

    /// Takes the items and the preview that the jobs have reported.
    pub fn poll(&mut self, cx: &mut Context) {
        for batch in self.listing.reports() {
            match batch {
                Ok(items) => self.list.add(items, &self.filter),
                Err(error) => self.listing_error = Some(error),
            }
        }
        if let Some(preview) = Task::take_result(&mut self.previewing) {
            self.preview = Some(preview);
        }
        self.refresh(cx);
    }

    fn go_up(&mut self, cx: &mut Context) {
        if let Some(parent) = self.folder.parent().map(Path::to_owned) {
            self.enter(&parent, cx);
        }
    }

    /// Lists another folder. Going up highlights the folder that was just left.
    fn enter(&mut self, folder: &Path, cx: &mut Context) {
        let preselection = if self.folder.parent() == Some(folder) {
            Preselection::On(ItemTarget::Folder(self.folder.clone()))
        } else {
            Preselection::FirstInFolder
        };
        *self = Self::new(folder.to_owned(), preselection, self.readings.clone(), cx);
    }

    /// Brings the highlight, the scroll and the preview up to date.
    pub fn refresh(&mut self, cx: &mut Context) {
        let layout = PickerLayout::new(cx.screen);
        let rows = usize::from(layout.list.height);
        self.list
            .scroll_to_highlight(&self.preselection, &self.filter, rows);

        let request = self.highlighted().map(|item| PreviewRequest {
            destination: item.destination.clone(),
            room: layout.picture,
        });
        if request != self.preview_request {
            self.preview = None;
            self.previewing = request
                .as_ref()
                .and_then(|request| self.spawn_preview(request, cx));
            self.preview_request = request;
        }
    }

    /// Starts the job that makes a preview. A folder has none.
    fn spawn_preview(
        &self,
        request: &PreviewRequest,
        cx: &mut Context,
    ) -> Option<Task<Result<Preview, ReadError>>> {
        let source = request.destination.source()?;
        // A picture is made even where there is no room to show it, and needs some size.
        let room = Rect {
            height: request.room.height.max(1),
            ..request.room
        };
        let options = self.readings.options_for(&source, &*cx.host);
        let appearance = cx.appearance;
        let host = Arc::clone(&cx.host);
        let read = move || Some(Preview::read(&source, &options, room, appearance, &*host));
        Some(cx.spawn_serial(std::iter::once_with(read)))
    }
}
