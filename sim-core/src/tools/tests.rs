//! The tools, called as an agent calls them.
