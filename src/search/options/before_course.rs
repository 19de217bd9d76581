//! Remembers which options a course may override.

/// Which of the options that a course sets were chosen in an earlier layer than the course.
///
/// The later choice wins: `--course` overrides a file's `order`, and `--order` overrides a file's
/// course. But a course's values depend on the algorithm, which a still later layer may change. So
/// merging only records who came first, and the course is applied when the rules are resolved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BeforeCourse {
    pub repeats: bool,
    pub order: bool,
    pub ties: bool,
    pub stop_on: bool,
}

impl BeforeCourse {
    /// The course overrides all four options.
    pub const ALL: Self = Self {
        repeats: true,
        order: true,
        ties: true,
        stop_on: true,
    };
}
