//! Each known hole, in a scenario that has it.
