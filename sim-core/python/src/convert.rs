//! Values on their way in and out.

use pyo3::IntoPyObjectExt;
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict, PyFloat, PyInt, PyList, PyMapping, PyString, PyTuple};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::errors::{ArgumentError, OrRaise, raise};

/// Deeper than an episode accepts, and shallow enough for the stack and for a pickle.
const MAX_NESTING: usize = 32;

/// Text that may come from a model. Half a surrogate pair, which `json.loads` lets through, is replaced.
#[derive(Default)]
pub struct Text(pub String);

impl FromPyObject<'_, '_> for Text {
    type Error = PyErr;

    fn extract(text: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        Ok(Self(text.cast::<PyString>()?.to_string_lossy().into_owned()))
    }
}

pub struct Seed(pub u64);

impl FromPyObject<'_, '_> for Seed {
    type Error = PyErr;

    fn extract(seed: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let problem =
            || format!("seed must be a whole number from 0 to {}, not {seed:?}", u64::MAX);
        seed.extract().map(Self).map_err(|_| raise::<ArgumentError>(problem()))
    }
}

/// JSON data that may come from a model, and so must never be refused before the episode has recorded it.
///
/// NaN and the infinities become `null`, as in JavaScript. What nests too deeply, or contains itself, is cut short.
pub struct Json {
    pub value: Value,
    is_cut_short: bool,
}

impl FromPyObject<'_, '_> for Json {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let mut is_cut_short = false;
        let value = read(&object, MAX_NESTING, &mut is_cut_short)?;
        Ok(Self { value, is_cut_short })
    }
}

impl Json {
    /// For what the caller's own program wrote. `what` names it in an error.
    pub fn parse<T: DeserializeOwned>(self, what: &str) -> PyResult<T> {
        if self.is_cut_short {
            return Err(raise::<ArgumentError>(format!("{what}: nested too deeply")));
        }
        parse(what, &self.value)
    }
}

pub fn parse<T: DeserializeOwned>(what: &str, value: &Value) -> PyResult<T> {
    T::deserialize(value).map_err(|why| raise::<ArgumentError>(format!("{what}: {why}")))
}

fn read(object: &Bound<'_, PyAny>, depth: usize, is_cut_short: &mut bool) -> PyResult<Value> {
    *is_cut_short |= depth == 0;
    if *is_cut_short || object.is_none() {
        Ok(Value::Null)
    } else if let Ok(text) = object.cast::<PyString>() {
        Ok(text.to_string_lossy().into())
    } else if let Ok(flag) = object.cast::<PyBool>() {
        Ok(flag.is_true().into())
    } else if let Ok(number) = object.cast::<PyFloat>() {
        Ok(number.value().into())
    } else if object.is_instance_of::<PyInt>() {
        let whole = object.extract::<i64>().map(Value::from);
        let whole = whole.or_else(|_| object.extract::<u64>().map(Value::from));
        Ok(whole.or_else(|_| object.extract::<f64>().map(Value::from)).unwrap_or_default())
    } else if object.is_instance_of::<PyList>() || object.is_instance_of::<PyTuple>() {
        object.try_iter()?.map(|item| read(&item?, depth - 1, is_cut_short)).collect()
    } else if let Ok(mapping) = object.cast::<PyMapping>() {
        let field = |item: Bound<'_, PyAny>| {
            let (key, value): (Bound<'_, PyAny>, Bound<'_, PyAny>) = item.extract()?;
            Ok((key.str()?.to_string_lossy().into_owned(), read(&value, depth - 1, is_cut_short)?))
        };
        mapping.items()?.iter().map(field).collect::<PyResult<Map<_, _>>>().map(Value::Object)
    } else if object.hasattr("tolist")? {
        // The numbers and arrays of NumPy and PyTorch.
        read(&object.call_method0("tolist")?, depth - 1, is_cut_short)
    } else {
        let kind = object.get_type().name()?;
        Err(PyTypeError::new_err(format!("an object of type {kind} is not JSON data")))
    }
}

pub fn to_json(data: &impl Serialize) -> PyResult<Value> {
    serde_json::to_value(data).or_raise::<PyValueError>()
}

/// Plain dicts, lists and `None`, exactly as `json.loads` would give them.
pub fn to_python<'py>(py: Python<'py>, value: &Value) -> PyResult<Bound<'py, PyAny>> {
    match value {
        Value::Null => Ok(py.None().into_bound(py)),
        Value::Bool(flag) => flag.into_bound_py_any(py),
        Value::Number(number) => match number.as_i128() {
            Some(whole) => whole.into_bound_py_any(py),
            None => number.as_f64().into_bound_py_any(py),
        },
        Value::String(text) => text.into_bound_py_any(py),
        Value::Array(items) => {
            let items = items.iter().map(|item| to_python(py, item));
            items.collect::<PyResult<Vec<_>>>()?.into_bound_py_any(py)
        }
        Value::Object(fields) => {
            let dict = PyDict::new(py);
            for (key, item) in fields {
                dict.set_item(key, to_python(py, item)?)?;
            }
            Ok(dict.into_any())
        }
    }
}
