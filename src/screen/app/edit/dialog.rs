//! The editor's questions: a name, a size, and what to do with edits that are not saved.

use std::path::{Path, PathBuf};

use super::Edit;
use crate::files::format::Target;
use crate::files::recovery;
use crate::model::maze::{Direction, Grid};
use crate::screen::app::App;
use crate::screen::app::keys::{Action, Hint, Mode};
use crate::screen::app::popup::{Menu, Popup, Prompt, Row, edit_text, typed_path, wrapped};
use crate::screen::app::workspace::{Consent, Next};
use crate::screen::editor::{Editor, PointId};
use crate::screen::host::Host;
use crate::support::text::{clipped, excerpt, printable, sentence_case};

pub enum Dialog {
    Choice {
        question: Question,
        selected: usize,
    },
    Text {
        field: Field,
        text: String,
        problem: Option<String>,
    },
}

pub enum Question {
    Unsaved {
        next: Next,
        title: String,
    },
    /// Whether to save in a form that falls short.
    Lossy {
        path: PathBuf,
        consent: Consent,
        warning: String,
        then: Option<Next>,
    },
    /// About the last of these recovery files.
    Recover(Vec<PathBuf>),
}

pub enum Field {
    File { naming: Naming, then: Option<Next> },
    Label(PointId),
    Size,
}

/// What there is to say about a file name.
pub enum Naming {
    Plain,
    /// Why a name is being asked for.
    Why(String),
    /// Going ahead again replaces the file.
    Exists(String),
}

/// A dialog as it is to be drawn.
pub enum Form<'a> {
    Menu(Menu),
    Prompt(Prompt<'a>),
}

/// What the rows of a question do: keep the edits, drop them, or decide later.
const ANSWERS: [Action; 3] = [Action::Save, Action::Discard, Action::Back];

impl From<Dialog> for Popup {
    fn from(dialog: Dialog) -> Self {
        Self::Edit(dialog)
    }
}

impl Dialog {
    pub fn unsaved(next: Next, title: String) -> Self {
        Self::Choice {
            question: Question::Unsaved { next, title },
            selected: 0,
        }
    }

    pub fn lossy(path: PathBuf, consent: Consent, warning: String, then: Option<Next>) -> Self {
        Self::Choice {
            question: Question::Lossy {
                path,
                consent,
                warning,
                then,
            },
            selected: 0,
        }
    }

    pub fn recover(files: Vec<PathBuf>) -> Self {
        Self::Choice {
            question: Question::Recover(files),
            selected: 0,
        }
    }

    pub fn save_as(path: &Path, naming: Naming, then: Option<Next>) -> Self {
        Self::text(Field::File { naming, then }, &path.to_string_lossy())
    }

    pub fn rename(editor: &Editor, point: PointId) -> Self {
        Self::text(
            Field::Label(point),
            &editor.points(point.kind)[point.index].label,
        )
    }

    pub fn resize(grid: &Grid) -> Self {
        Self::text(Field::Size, &format!("{}x{}", grid.width(), grid.height()))
    }

    fn text(field: Field, text: &str) -> Self {
        Self::Text {
            field,
            text: printable(text).into_owned(),
            problem: None,
        }
    }

    /// What is waiting for this dialog.
    pub fn next(&self) -> Option<&Next> {
        match self {
            Self::Choice {
                question: Question::Unsaved { next, .. },
                ..
            } => Some(next),
            Self::Choice {
                question: Question::Lossy { then, .. },
                ..
            }
            | Self::Text {
                field: Field::File { then, .. },
                ..
            } => then.as_ref(),
            _ => None,
        }
    }

    pub fn offers_recovery(&self) -> bool {
        matches!(
            self,
            Self::Choice {
                question: Question::Recover(_),
                ..
            }
        )
    }

    pub fn offers_reload(&self) -> bool {
        matches!(
            self,
            Self::Choice {
                question: Question::Unsaved {
                    next: Next::Reload(_),
                    ..
                },
                ..
            }
        )
    }

    pub fn modes(&self) -> Vec<Mode> {
        match self {
            Self::Choice {
                question: Question::Unsaved { .. },
                ..
            } => vec![Mode::Unsaved, Mode::Menu],
            Self::Choice { .. } => vec![Mode::Menu, Mode::General],
            Self::Text { .. } => vec![Mode::Prompt],
        }
    }

    pub fn hints(&self) -> Vec<Hint> {
        let (choose, cancel) = (
            (Action::Move(Direction::Up), "choose"),
            (Action::Back, "cancel"),
        );
        match self {
            Self::Choice {
                question: Question::Unsaved { .. },
                ..
            } => {
                vec![
                    (Action::Save, "save"),
                    (Action::Discard, "discard"),
                    cancel,
                    choose,
                    (Action::Confirm, "go ahead"),
                ]
            }
            Self::Choice {
                question: Question::Lossy { .. },
                ..
            } => {
                vec![choose, (Action::Confirm, "go ahead"), cancel]
            }
            Self::Choice { .. } => vec![
                choose,
                (Action::Confirm, "go ahead"),
                (Action::Back, "later"),
            ],
            Self::Text { field, .. } => {
                let verb = match field {
                    Field::File { .. } => "save",
                    Field::Label(_) => "rename",
                    Field::Size => "resize",
                };
                vec![
                    (Action::Confirm, verb),
                    cancel,
                    (Action::EraseAll, "erase all"),
                ]
            }
        }
    }

    pub fn form(&self) -> Form<'_> {
        match self {
            Self::Choice { question, selected } => Form::Menu(question.menu(*selected)),
            Self::Text {
                field,
                text,
                problem,
            } => {
                let (title, about) = match field {
                    Field::File { naming: Naming::Why(why) | Naming::Exists(why), .. } => ("Save as", Err(why.clone())),
                    Field::File { .. } => {
                        ("Save as", Ok("A .json file holds the maze with its title and notes.".into()))
                    }
                    Field::Label(point) => ("Rename", Ok(format!("A name for this {}.", point.kind))),
                    Field::Size => (
                        "Resize",
                        Ok("Width x height. The right and bottom edges move, and undo brings back what is cut off."
                            .into()),
                    ),
                };
                Form::Prompt(Prompt {
                    title,
                    text,
                    about: problem.clone().map_or(about, Err),
                })
            }
        }
    }
}

impl Question {
    fn menu(&self, selected: usize) -> Menu {
        let (title, rows, about) = match self {
            Self::Unsaved { next, title } => {
                let title = clipped(title, 30);
                let (about, discard) = match next {
                    Next::Quit => (
                        format!("Your edits to {title} are not saved."),
                        "quit without them",
                    ),
                    Next::Reload(_) => (
                        "The file has changed on disk, and your edits are not saved.".into(),
                        "load the file as it is",
                    ),
                    Next::Show(_) | Next::Reread => (
                        format!("Going on would replace {title}, and your edits are not saved."),
                        "go on without them",
                    ),
                };
                (
                    "Unsaved edits",
                    [
                        ("Save", "keep the edits"),
                        ("Discard", discard),
                        ("Cancel", "stay here"),
                    ],
                    about,
                )
            }
            Self::Lossy { warning, .. } => {
                let rows = [
                    ("Save as JSON", "keep everything"),
                    ("Save anyway", "keep the file's own form"),
                    ("Cancel", "stay here"),
                ];
                ("Before saving", rows, excerpt(warning, 200))
            }
            Self::Recover(files) => {
                let name = files
                    .last()
                    .map(|file| recovery::name(file))
                    .unwrap_or_default();
                let about = format!(
                    "mazescope ended with edits to {} not saved, and kept them.",
                    excerpt(&name, 30)
                );
                let rows = [
                    ("Restore", "open them in the editor"),
                    ("Discard", "delete them for good"),
                    ("Later", "ask again next time"),
                ];
                ("Recovered edits", rows, about)
            }
        };
        let rows = rows
            .into_iter()
            .enumerate()
            .map(|(row, (name, gist))| Row::Choice {
                name,
                gist,
                chosen: row == selected,
            });
        Menu {
            title: title.into(),
            rows: rows.collect(),
            selected,
            about: Err(about),
        }
    }
}

impl App {
    pub(in crate::screen::app) fn act_in_dialog(&mut self, action: Action) {
        let Some(Popup::Edit(dialog)) = self.popup.take() else {
            return;
        };
        let still_open = match (dialog, action) {
            (Dialog::Choice { question, selected }, Action::Move(direction)) => {
                Some(Dialog::Choice {
                    question,
                    selected: wrapped(selected, direction.delta().1, ANSWERS.len()),
                })
            }
            (Dialog::Choice { question, selected }, Action::Confirm) => {
                return self.answer(question, ANSWERS[selected]);
            }
            (Dialog::Choice { question, .. }, Action::Save | Action::Discard) => {
                return self.answer(question, action);
            }
            (
                Dialog::Text {
                    field: Field::File { naming, then },
                    text,
                    ..
                },
                Action::Confirm,
            ) => match file_named(&text, self.workspace.file_with_form(), &*self.cx.host) {
                Ok(path) => {
                    let consent = if matches!(naming, Naming::Exists(_)) {
                        Consent::Anything
                    } else {
                        Consent::Nothing
                    };
                    return self.write(path, consent, None, then);
                }
                Err(problem) => Some(Dialog::Text {
                    field: Field::File { naming, then },
                    text,
                    problem: Some(problem.into()),
                }),
            },
            (Dialog::Text { field, text, .. }, Action::Confirm) => {
                let problem = self
                    .edit
                    .enter(&field, &text, &mut self.workspace.editor)
                    .err();
                problem.map(|problem| Dialog::Text {
                    field,
                    text,
                    problem: Some(sentence_case(&problem)),
                })
            }
            (
                Dialog::Text {
                    mut field,
                    mut text,
                    mut problem,
                },
                _,
            ) => {
                if edit_text(&mut text, action) {
                    problem = None;
                    if let Field::File { naming, .. } = &mut field {
                        *naming = Naming::Plain;
                    }
                }
                Some(Dialog::Text {
                    field,
                    text,
                    problem,
                })
            }
            (dialog, _) => Some(dialog),
        };
        self.popup = still_open.map(Popup::from);
    }

    fn answer(&mut self, question: Question, answer: Action) {
        match (question, answer) {
            (Question::Unsaved { next, .. }, Action::Save) => self.save(Some(next)),
            (Question::Unsaved { next, .. }, Action::Discard) => self.discard(next),
            (Question::Lossy { then, .. }, Action::Save) => {
                self.popup = Some(
                    Dialog::save_as(&self.workspace.suggested_file(), Naming::Plain, then).into(),
                );
            }
            (
                Question::Lossy {
                    path,
                    consent,
                    warning,
                    then,
                },
                Action::Discard,
            ) => {
                self.write(path, consent, Some(warning), then);
            }
            (Question::Recover(mut files), Action::Save) => {
                if let Some(file) = files.pop() {
                    self.recover(file);
                }
            }
            (Question::Recover(mut files), Action::Discard) => {
                if let Some(file) = files.pop() {
                    self.forget(&file);
                }
                self.offer_recovery(files);
            }
            _ => {}
        }
    }
}

impl Edit {
    /// Applies a label or a size, or says what is wrong with it.
    fn enter(&mut self, field: &Field, text: &str, editor: &mut Editor) -> Result<(), String> {
        if let Field::Label(point) = *field {
            let renamed = editor
                .rename(point, text)
                .map_err(|error| error.to_string())?;
            self.focus_on(renamed);
        } else {
            let numbers = text
                .split(['x', 'X', '×', '*', ',', ' '])
                .filter(|part| !part.is_empty())
                .map(str::parse);
            let Ok(&[width, height]) = numbers.collect::<Result<Vec<u32>, _>>().as_deref() else {
                return Err("type a width and a height, such as 41x21".into());
            };
            editor
                .resize(width, height)
                .map_err(|error| error.to_string())?;
        }
        editor.commit();
        Ok(())
    }
}

/// The file that a typed name means. `.json` may be left off, unless the name ends as that of the `sample` does.
fn file_named(text: &str, sample: Option<&Path>, host: &dyn Host) -> Result<PathBuf, &'static str> {
    let typed = Path::new(text.trim());
    let is_like = |sample: &Path| match sample.extension() {
        None => sample.file_name() == typed.file_name(),
        extension => extension == typed.extension(),
    };
    match (typed_path(text, host), Target::of(typed)) {
        _ if typed.file_name().is_none() || text.ends_with(std::path::is_separator) => {
            Err("Type a name for the file.")
        }
        (path, _) if sample.is_some_and(is_like) => Ok(path),
        (path, Some(Target::Json)) => Ok(path),
        (path, None) => Ok(path.with_added_extension("json")),
        _ => Err("End the name in .json. `mazescope convert` makes other formats from that."),
    }
}
