//! Episodes, flown through their tools.
