//! The performance tables, which the physics, the STATUS page and the handbook share.
//!
//! They come from secondary sources, which `docs/systems/performance.md` names. They are not for real flight.

pub mod capability;
pub(crate) mod fuel;
pub mod landing_distance;
pub(crate) mod landing_failures;
pub(crate) mod speeds;
#[cfg(test)]
mod tests;
