//! The trajectory module.
