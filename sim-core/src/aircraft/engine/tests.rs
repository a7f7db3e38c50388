//! How the engines behave.
