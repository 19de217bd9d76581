//! What goes into the drawing of a lane and what comes out, whatever the kind of space.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::present::scene::{CostRange, Look, Scene};
use crate::screen::app::camera::Camera;
use crate::screen::app::watch::{Lane, Watch, captions};
use crate::screen::ui::prose;
use crate::screen::ui::watch::border::fits_in_border;
use crate::search::{Place, Way};

/// Everything that one lane shows in one frame.
pub struct LaneFrame<'a> {
    /// The lane's index among the lanes.
    pub index: usize,
    pub pane: Rect,
    pub camera: Camera,
    pub scene: Scene<'a>,
    /// A student's path, as far as it can be walked.
    pub answer_way: Option<&'a Way>,
    pub highlights: Highlights,
    pub title: String,
    /// Texts for the bottom border, the longest first. The first that fits is drawn.
    pub footnotes: Vec<String>,
    pub border: Style,
}

impl LaneFrame<'_> {
    /// The longest footnote that fits in the border.
    pub fn fitting_footnote(&self) -> &str {
        let mut footnotes = self.footnotes.iter().map(String::as_str);
        footnotes
            .find(|text| fits_in_border(text, self.pane))
            .unwrap_or_default()
    }
}

/// The places that are pointed out on top of the search.
pub struct Highlights {
    /// The wrong answer in a quiz, or the place at which a student's answer goes wrong.
    pub mistake: Option<Place>,
    /// The breakpoints, and the places that a note names.
    pub flags: Vec<Place>,
    /// The user's cursor, and the neighbour that a beat is looking at.
    pub cursors: Vec<Place>,
}

impl Highlights {
    pub fn of(watch: &Watch, lane: &Lane, scene: &Scene<'_>) -> Self {
        let mistake = match (watch.activity.quiz(), &lane.answer) {
            (Some(quiz), _) => quiz.mistake,
            (None, Some(answer)) => answer.mistake_by(watch.step()),
            (None, None) => None,
        };
        let notices = captions::notices(watch);
        let mut flags: Vec<Place> = prose::noted_places(&notices).collect();
        flags.extend(&watch.breakpoints);
        let mut cursors = Vec::from_iter(scene.looked_at);
        cursors.extend(watch.cursor());
        Self {
            mistake,
            flags,
            cursors,
        }
    }
}

/// The colours that a lane was drawn in, which the legend has to explain.
#[derive(Default)]
pub struct LaneColours {
    /// The look of each block or node. A test holds the legend to these.
    #[cfg_attr(not(test), allow(dead_code))]
    pub looks: Vec<Look>,
    /// The least and the greatest value that the lane is shaded by, if it is shaded by a number.
    pub shading_range: Option<CostRange>,
}
