//! The macros with which each system's file declares its entries.

/// Declares one system's entries. Each row becomes a constant (`Control::BAT_1`) and a row of `ENTRIES`.
macro_rules! catalog {
    (
        group: $group:ident;
        controls { $($control:ident = $control_spec:expr;)* }
        failures { $($failure:ident = $failure_spec:expr;)* }
        alerts { $($alert:ident = $alert_spec:expr;)* }
    ) => {
        pub(super) static ENTRIES: super::group::Entries = super::group::Entries {
            controls: &[$($control_spec),*],
            failures: &[$($failure_spec),*],
            alerts: &[$($alert_spec),*],
        };
        catalog!(@constants Control, $group, $($control)*);
        catalog!(@constants Failure, $group, $($failure)*);
        catalog!(@constants Alert, $group, $($alert)*);
    };
    (@constants $kind:ident, $group:ident,) => {};
    (@constants $kind:ident, $group:ident, $($name:ident)+) => {
        const _: () = {
            #[allow(non_camel_case_types, clippy::upper_case_acronyms, reason = "numbers the constants")]
            enum Row { $($name),+ }

            impl super::$kind {
                $(pub const $name: Self = Self::at(super::Group::$group, Row::$name as usize);)+
            }
        };
    };
}

/// Lists a control's positions with the number of each, as in `positions![Off = 0.0, On = 1.0]`.
macro_rules! positions {
    ($($position:ident = $value:expr),*) => {
        const {
            super::position::Positions {
                typed: &[$(super::Position::$position),*],
                numbered: &[$(($value, super::Position::$position.into_str())),*],
            }
        }
    };
}

/// Defines a copyable handle to a row of the catalog, found by the name that users write.
///
/// The rows of all systems are numbered in one sequence at compile time, so a system may declare any number of them.
macro_rules! handle {
    ($(#[$doc:meta])* $kind:ident, $spec:ident, $table:ident, $name:ident, $noun:literal) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $kind(u16);

        impl $kind {
            /// The index of each system's first row, and then the number of rows.
            const FIRST_ROWS: [usize; Group::ALL.len() + 1] = {
                let mut first_rows = [0; Group::ALL.len() + 1];
                let mut group = 0;
                while group < Group::ALL.len() {
                    first_rows[group + 1] = first_rows[group] + Group::ALL[group].entries().$table.len();
                    group += 1;
                }
                assert!(first_rows[group] <= u16::MAX as usize, "the handle needs a wider integer");
                first_rows
            };

            /// How many the catalog has.
            pub(crate) const COUNT: usize = Self::FIRST_ROWS[Group::ALL.len()];

            pub(super) const fn at(group: Group, row: usize) -> Self {
                Self((Self::FIRST_ROWS[group as usize] + row) as u16)
            }

            /// All of them, system by system.
            pub fn all() -> impl Iterator<Item = Self> + Clone {
                (0..Self::COUNT).map(Self::from_index)
            }

            /// Finds one by its exact name.
            pub fn named(name: &str) -> Result<Self, UnknownName> {
                Self::all()
                    .find(|entry| entry.$name() == name)
                    .ok_or_else(|| UnknownName::new($noun, name, Self::all().map(Self::$name)))
            }

            /// The name that users write.
            pub fn $name(self) -> &'static str {
                self.spec().$name
            }

            /// What the catalog says of it.
            pub fn spec(self) -> &'static $spec {
                let group = self.group();
                &group.entries().$table[self.index() - Self::FIRST_ROWS[group as usize]]
            }

            /// The system it belongs to.
            pub fn group(self) -> Group {
                static GROUPS: [Group; $kind::COUNT] = Group::of_each_row(&$kind::FIRST_ROWS);
                GROUPS[self.index()]
            }
        }

        impl Entry for $kind {
            #[inline]
            fn index(self) -> usize {
                self.0.into()
            }

            #[inline]
            fn from_index(index: usize) -> Self {
                Self(index as u16)
            }
        }

        impl std::fmt::Debug for $kind {
            fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str(self.$name())
            }
        }
    };
}
