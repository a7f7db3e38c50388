//! Behaviour over time.
