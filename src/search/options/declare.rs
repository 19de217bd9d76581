//! The macro that turns the blocks of `table.rs` into [`Options`](super::Options) and
//! [`Rules`](super::Rules).
//!
//! The macro holds no logic about any one option. It only repeats a line for each block, wherever
//! Rust needs the fields spelled out. The names in it resolve in `table.rs`, where it is expanded.

/// Declares the search options. The top of `table.rs` explains the parts of a block.
macro_rules! search_options {
    ($(
        $(#[$doc:meta])*
        $visibility:vis $field:ident: $chosen_type:ty as $spec:ident {
            in_force: $rule_type:ty = $in_force:expr,
            applies: $applies:expr,
            $(accessors: $accessors:expr,)?
            flag: $flag:expr,
            title: $title:expr,
            menu: $menu:expr,
        }
    )+) => {
        /// Choices about a search. An option that is left as `None` gets its default.
        ///
        /// Options parse from and display as the form that `--compare` takes: an algorithm and
        /// `name=value` pairs, separated by colons. The names and values are those of the
        /// program's flags. Parsing can set every option, including those that have no public
        /// field: `course`, `repeats`, `corners`, `diagonal-cost`, `depth-limit`, `beam-width`,
        /// `max-steps`, `coordinates`, and a formula as the `heuristic`.
        ///
        /// ```
        /// use mazescope::{Algorithm, Options};
        ///
        /// let options: Options = "astar:weight=2:diagonal".parse()?;
        /// assert_eq!(options.algorithm, Some(Algorithm::AStar));
        ///
        /// let berkeley: Options = "dfs:course=cs188".parse()?;
        /// assert_eq!(berkeley.to_string(), "dfs:course=cs188");
        /// # Ok::<(), mazescope::OptionError>(())
        /// ```
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        #[non_exhaustive]
        pub struct Options {
            $($(#[$doc])* $visibility $field: Option<$chosen_type>,)+
            /// The user's own h. It counts only while `heuristic` is [`Heuristic::Formula`].
            pub(crate) formula: Option<Formula>,
            /// One of the problem's own heuristics. It counts only with [`Heuristic::Given`].
            pub(crate) heuristic_name: Option<HeuristicName>,
            /// The name under which the algorithm was chosen, if that is another course's.
            pub(crate) algorithm_alias: Option<AlgorithmAlias>,
            pub(crate) before_course: BeforeCourse,
        }

        /// Everything that decides the steps of a search: [`Options`] with every default filled in.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Rules {
            $($(#[$doc])* pub $field: $rule_type,)+
            /// The user's own h. It is present exactly when `heuristic` is [`Heuristic::Formula`].
            pub formula: Option<Formula>,
            /// Which of the problem's own heuristics the search uses. `None` stands for the first.
            pub heuristic_name: Option<HeuristicName>,
            /// The name to show for its algorithm. It is kept while another algorithm runs, so that
            /// the name comes back with the algorithm.
            pub algorithm_alias: Option<AlgorithmAlias>,
            pub space_kind: SpaceKind,
        }

        impl OptionSpec {
            $(
                pub const $spec: Self = Self {
                    applies: $applies,
                    accessors: accessors!($field $(, $accessors)?),
                    flag: $flag,
                    title: $title,
                    menu: $menu,
                };
            )+

            /// Every option, in the order of the table.
            pub const ALL: &[Self] = &[$(Self::$spec),+];
        }

        impl Options {
            /// Every option's flag name.
            pub(crate) const NAMES: &[&str] = &[$(OptionSpec::$spec.flag.name),+];

            /// These options, with each one that is unset taken from `base`.
            pub(super) fn with_unset_from(mut self, base: Self) -> Self {
                $(self.$field = self.$field.or(base.$field);)+
                self
            }
        }

        impl Rules {
            /// Asks each option's `in_force` for its value. The formula and the names
            /// that were given are left out.
            fn from_each_option(options: Options, context: DefaultsContext) -> Self {
                Self {
                    $($field: {
                        let in_force: fn(Option<$chosen_type>, DefaultsContext) -> $rule_type =
                            $in_force;
                        in_force(options.$field, context)
                    },)+
                    formula: None,
                    heuristic_name: None,
                    algorithm_alias: None,
                    space_kind: context.space_kind,
                }
            }

            /// The options that apply to these rules and differ from `defaults`.
            pub(in crate::search) fn differences_from(self, defaults: Self) -> Options {
                let mut options = Options::default();
                $(
                    if self.$field != defaults.$field && (OptionSpec::$spec.applies)(self) {
                        options.$field = self.$field.into();
                    }
                )+
                options
            }
        }
    };
}

/// The accessors that a block gives, or else ones that use the field's `Display` and `FromStr`.
macro_rules! accessors {
    ($field:ident, $given:expr) => {
        $given
    };
    ($field:ident) => {
        Accessors {
            get: |options| options.$field.map(|value| value.to_string()),
            set: |options, text| {
                options.$field = Some(text.parse()?);
                Ok(())
            },
            clear: |options| options.$field = None,
        }
    };
}

pub(super) use {accessors, search_options};
