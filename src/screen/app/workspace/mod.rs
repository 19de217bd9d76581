//! The one owner of the open document: where it came from, its edits and their history.
//!
//! The editor draws on the [`Workspace`], and the watch screen searches a [`Snapshot`] of it that
//! shares its cells. Each compares revisions to tell that it is behind, and keeps its own cursor
//! and viewport. The graph of a maze's junctions is only a snapshot, so the maze and its edits
//! stay here. Nothing in this folder opens a popup: that is left to `update`.
//!
//! | File | Its job |
//! |---|---|
//! | `state` | The workspace, and the ways to change it. Begin here. |
//! | `snapshot` | What the watch screen is given. |
//! | `notes` | Whether a lesson's notes are still true. |
//! | `saving`, `save_job` | Where and in what format to save; the job that writes the file. |
//! | `recovering` | To a recovery file and back. |
//! | `pending` | An action that waits for edits to be saved or discarded. |

mod notes;
mod pending;
mod recovering;
mod save_job;
mod saving;
mod snapshot;
mod state;

pub use pending::PendingAction;
pub use save_job::{Overwrite, SaveOutcome, SaveRequest, Saving};
pub use saving::edited_copy_path;
pub use snapshot::Snapshot;
pub use state::{DocumentKind, Workspace};
