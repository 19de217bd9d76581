//! UNUSED

pub use crate::screen::app::dialog::{Dialog, DialogView as Form, FileNameNote as Naming};
