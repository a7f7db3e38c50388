//! The two ECAM screens.
