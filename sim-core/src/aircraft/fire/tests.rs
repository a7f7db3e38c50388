//! How fires are detected and fought.
