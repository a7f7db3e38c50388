//! Enums that files, flags and tool results spell as words.

/// Declares an enum with the word for each variant, and gives it `ALL`, `name`, `named` and `Display`.
///
/// The noun after `as` is what an error calls it. With `: serde` after the noun, files spell it the same way.
/// The crate that uses this must depend on `strum`.
#[macro_export]
macro_rules! named_enum {
    (
        $(#[$attribute:meta])*
        $visibility:vis enum $kind:ident as $noun:literal: serde {
            $($(#[$variant_attribute:meta])* $variant:ident = $word:literal),+ $(,)?
        }
    ) => {
        $crate::named_enum! {
            #[derive(serde::Serialize, serde::Deserialize)]
            $(#[$attribute])*
            $visibility enum $kind as $noun {
                $($(#[$variant_attribute])* #[serde(rename = $word)] $variant = $word),+
            }
        }
    };
    (
        $(#[$attribute:meta])*
        $visibility:vis enum $kind:ident as $noun:literal {
            $($(#[$variant_attribute:meta])* $variant:ident = $word:literal),+ $(,)?
        }
    ) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
        $(#[$attribute])*
        $visibility enum $kind {
            $($(#[$variant_attribute])* #[strum(serialize = $word)] $variant),+
        }

        #[allow(dead_code, reason = "not every enum is both listed and looked up")]
        impl $kind {
            /// All of them, in the order of their declaration.
            pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

            /// The word that files and the command line have for it.
            pub fn name(self) -> &'static str {
                self.into()
            }

            /// Finds one by its exact name.
            pub fn named(name: &str) -> Result<Self, $crate::UnknownName> {
                let all = Self::ALL.iter().copied();
                let found = all.clone().find(|one| one.name() == name);
                found.ok_or_else(|| $crate::UnknownName::new($noun, name, all.map(Self::name)))
            }
        }
    };
}
