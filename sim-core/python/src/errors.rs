//! The exceptions, which `a320_bench/errors.py` declares.

use pyo3::{PyErr, PyTypeInfo, import_exception};

import_exception!(a320_bench.errors, ArgumentError);
import_exception!(a320_bench.errors, ScenarioError);
import_exception!(a320_bench.errors, SimError);
import_exception!(a320_bench.errors, ToolError);
import_exception!(a320_bench.errors, TrajectoryError);

/// An exception of the class `E`, in the words of `cause`.
pub fn raise<E: PyTypeInfo>(cause: impl ToString) -> PyErr {
    PyErr::new::<E, _>(cause.to_string())
}

/// For a result whose error is to be raised in its own words.
pub trait OrRaise<T> {
    fn or_raise<E: PyTypeInfo>(self) -> Result<T, PyErr>;
}

impl<T, Cause: ToString> OrRaise<T> for Result<T, Cause> {
    fn or_raise<E: PyTypeInfo>(self) -> Result<T, PyErr> {
        self.map_err(raise::<E>)
    }
}
