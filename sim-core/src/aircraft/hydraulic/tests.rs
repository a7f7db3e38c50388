//! How it behaves in a whole aircraft.
