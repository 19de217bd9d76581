//! The macro that declares an enum together with the names by which users choose its variants.

/// Declares an enum with `ALL`, `name()`, `FromStr` and `Display`.
///
/// ```text
/// named_enum! {
///     StopOn, "stop rule" {              // the type, and what an error message calls it
///         Taken = "taken" | "popped",    // a variant, its name, and any other accepted spellings
///     }
/// }
/// ```
///
/// Parsing ignores case, and reads `_` and a space as `-`. `OptionError` must be in scope.
macro_rules! named_enum {
    (
        $(#[$enum_doc:meta])*
        $enum_name:ident, $noun:literal {
            $(
                $(#[$variant_doc:meta])*
                $variant:ident = $name:literal $(| $alias:literal)*,
            )+
        }
    ) => {
        $(#[$enum_doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $enum_name {
            $($(#[$variant_doc])* $variant,)+
        }

        impl $enum_name {
            /// Every variant, in the order of declaration.
            #[allow(dead_code, reason = "not every enum is listed somewhere")]
            pub(crate) const ALL: &[Self] = &[$(Self::$variant),+];

            /// The variant's name in flags and files.
            pub(crate) const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)+
                }
            }
        }

        impl std::str::FromStr for $enum_name {
            type Err = OptionError;

            fn from_str(typed: &str) -> Result<Self, OptionError> {
                let normalized = typed.trim().to_lowercase().replace(['_', ' '], "-");
                match normalized.as_str() {
                    $($name $(| $alias)* => Ok(Self::$variant),)+
                    _ => Err(OptionError::unknown($noun, typed, &[$($name),+])),
                }
            }
        }

        impl std::fmt::Display for $enum_name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }
    };
}

pub(super) use named_enum;
