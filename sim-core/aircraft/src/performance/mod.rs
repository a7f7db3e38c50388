//! The performance tables, which the physics, the STATUS page and the handbook share.
//!
//! They come from secondary sources, which `docs/systems/performance.md` names. They are not for real flight.

pub mod capability;
pub mod fuel;
pub mod landing_distance;
pub mod landing_failures;
pub mod speeds;
#[cfg(test)]
mod tests;
