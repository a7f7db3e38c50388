//! How the fuel system behaves.
