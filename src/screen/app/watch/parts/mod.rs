//! The types that a `Watch` is made of. Each keeps its own state and is passed whatever else it
//! needs; none of them knows `Watch`.
//!
//! | Subject | Files |
//! |---|---|
//! | The searches | [`lane`] is one search and [`lane_set`] all of them. [`search_job`] computes a lane, [`lane_rules`] decides what the lanes search by, and [`tree_size`] measures a lane's tree. [`answer`] is a student's work, and [`earlier_outcomes`] has the results of earlier starts. |
//! | Time | [`playback`] has the speed, the beat and the finale. [`lesson`] says when each note shows, and [`ties`] finds the next tie. |
//! | Space | [`space_view`] says how the problem is drawn, and [`viewport`] which part is in view. A graph's [`drawing`] comes from the [`drawing_cache`]. |
//! | The cursor | [`activity`] says whether the [`inspector`] or the [`quiz`] has the arrow keys. |
//! | What if | [`what_if_prompt`] picks a [`graph_number`] and takes its new value. [`what_if`] keeps the changes, and [`what_if_effect`] says what they did. |
//! | Text | [`passage`] is a paragraph with a tone. |

pub mod activity;
pub mod answer;
pub mod drawing;
pub mod drawing_cache;
pub mod earlier_outcomes;
pub mod graph_number;
pub mod inspector;
pub mod lane;
pub mod lane_rules;
pub mod lane_set;
pub mod lesson;
pub mod passage;
pub mod playback;
pub mod quiz;
pub mod search_job;
pub mod space_view;
pub mod ties;
pub mod tree_size;
pub mod viewport;
pub mod what_if;
pub mod what_if_effect;
pub mod what_if_prompt;
