//! Makes the app that an address or a saved page asks for.

use std::sync::Arc;

use ratatui::layout::Rect;

use super::link::{self, LinkError, SharedAs};
use crate::files::bundled;
use crate::screen::app::popup::Popup;
use crate::screen::app::{App, AppDefaults, Appearance, Charset, ColourDepth, Context, Theme};
use crate::screen::host::MemoryHost;
use crate::support::text::sentence_case;

/// The one folder of the page's in-memory file system.
pub const FOLDER: &str = "/";

/// What the page is asked to show. Either fragment may be empty.
#[derive(Clone, Copy)]
pub struct Fragments<'a> {
    /// The fragment of the address.
    pub link: &'a str,
    /// The fragment that the page was saved with.
    pub saved: &'a str,
}

/// An app that shows the link, or else what the page was saved with, or else the first bundled
/// maze. That maze also stands behind the error about a fragment that will not open.
pub fn app_for(
    fragments: Fragments<'_>,
    host: &Arc<MemoryHost>,
    screen: Rect,
    seed: u32,
) -> Result<App, String> {
    let default_fragment = bundled::ALL[0].name;
    let (fragment, shared_as) = match (fragments.link, fragments.saved) {
        ("", "") => (default_fragment, SharedAs::Link),
        ("", saved) => (saved, SharedAs::SavedPage),
        (link, _) => (link, SharedAs::Link),
    };

    let mut failure = None;
    let (opened, setup) = match link::decode(fragment, shared_as, host) {
        Ok(decoded) => decoded,
        Err(error) => {
            failure = Some(error);
            link::decode(default_fragment, shared_as, host)
                .map_err(|_| "the first bundled maze would not open")?
        }
    };

    let defaults = AppDefaults {
        folder: FOLDER.into(),
        seed: seed.into(),
        ..AppDefaults::default()
    };
    let mut app = App::new(opened, setup, defaults, page_context(screen, host.clone()));
    match failure {
        Some(LinkError::Invalid(cause)) => app.popup = Some(bad_fragment_popup(shared_as, &cause)),
        Some(LinkError::NeedsChoice(question)) => app.show_open_error(question),
        None if fragments.link.is_empty() && fragments.saved.is_empty() => app.offer_next_lesson(),
        None => {}
    }
    Ok(app)
}

/// The app's context in a page, which has true colour and no shell.
fn page_context(screen: Rect, host: Arc<MemoryHost>) -> Context {
    let appearance = Appearance {
        theme: Theme::Dark,
        charset: Charset::Unicode,
        depth: ColourDepth::True,
    };
    let mut cx = Context::new(screen, appearance, host);
    cx.has_shell = false;
    cx
}

fn bad_fragment_popup(shared_as: SharedAs, error: &str) -> Popup {
    let title = match shared_as {
        SharedAs::Link => "This link would not open",
        SharedAs::SavedPage => "This page would not open",
    };
    Popup::Message {
        title,
        text: sentence_case(error),
    }
}
