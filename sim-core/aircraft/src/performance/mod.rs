//! The performance tables, which the physics, the STATUS page and the handbook share.
//!
//! They come from secondary sources, which `docs/systems/performance.md` names. They are not for real flight.

pub mod speeds;
