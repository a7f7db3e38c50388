//! The macro with which each system's file declares its entries.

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

/// Defines a copyable handle to a row of the catalog, found by the name that users write.
macro_rules! handle {
    ($(#[$doc:meta])* $kind:ident, $spec:ident, $table:ident, $name:ident, $noun:literal, $rows:literal) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $kind {
            group: Group,
            row: u8,
        }

        impl $kind {
            /// How many one system may declare.
            pub(crate) const ROWS_PER_GROUP: usize = $rows;

            pub(super) const fn at(group: Group, row: usize) -> Self {
                assert!(row < Self::ROWS_PER_GROUP, "too many entries in one group");
                Self { group, row: row as u8 }
            }

            /// All of them, system by system.
            pub fn all() -> impl Iterator<Item = Self> + Clone {
                Group::ALL.into_iter().flat_map(|group| {
                    (0..group.entries().$table.len()).map(move |row| Self::at(group, row))
                })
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
                &self.group.entries().$table[self.row()]
            }

            /// The system it belongs to.
            pub const fn group(self) -> Group {
                self.group
            }

            pub(crate) const fn row(self) -> usize {
                self.row as usize
            }
        }

        impl std::fmt::Debug for $kind {
            fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str(self.$name())
            }
        }
    };
}
