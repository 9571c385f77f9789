//! `EpdRecord`.

use movetext::{Move, Operand};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyFloat, PyInt, PyList, PyString, PyTuple};

use crate::arguments::{Entries, from_python};
use crate::errors::{Raise, missing_key, wrong_type};
use crate::package::Object;
use crate::results::{Dict, ToPython, tuple};
use crate::strings::quoted;

#[derive(Clone)]
pub struct Record {
    pub record: movetext::EpdRecord,
    /// A pickle's source and diagnostics, which reading its line again would not give back.
    pub origin: Option<std::sync::Arc<(Option<String>, Py<PyTuple>)>>,
}

guarded! {
    /// One line of EPD: a position, and operations such as `bm` (the best moves) and `id`.
    EpdRecord(Record)
}

to_python! {
    movetext::EpdRecord => |record, py| EpdRecord::of(Record { record, origin: None });
    Operand => |operand, py| match operand {
        Operand::Text(text) => text.to_python(py),
        Operand::Texts(texts) => texts.to_python(py),
        Operand::Integer(number) => number.to_python(py),
        Operand::Float(number) => number.to_python(py),
        Operand::Move(mv) => mv.to_python(py),
        Operand::Moves(moves) => moves.to_python(py),
        _ => ().to_python(py),
    }?;
}

from_python! {
    Operand => |object| if object.is_none() {
        Ok(Operand::None)
    } else if object.is_instance_of::<PyString>() {
        from_python(object).map(Operand::Text)
    } else if object.is_instance_of::<PyInt>() && !object.is_instance_of::<PyBool>() {
        from_python(object).map(Operand::Integer)
    } else if object.is_instance_of::<PyFloat>() {
        from_python(object).map(Operand::Float)
    } else if let Ok(mv) = from_python(object) {
        Ok(Operand::Move(mv))
    } else if !object.is_instance_of::<PyList>() && !object.is_instance_of::<PyTuple>() {
        Err(wrong_type("None, a str, a number, a Move or a list", object))
    } else if object.get_item(0).is_ok_and(|first| from_python::<Move>(&first).is_ok()) {
        from_python(object).map(Operand::Moves)
    } else {
        from_python(object).map(Operand::Texts)
    };
}

impl EpdRecord {
    pub fn edit<R>(&self, py: Python<'_>, edit: impl FnOnce(&mut movetext::EpdRecord) -> R) -> R {
        self.with(py, |held| edit(&mut held.record))
    }
}

#[pymethods]
impl EpdRecord {
    #[new]
    #[pyo3(signature = (board, operations=None))]
    fn new(board: &Object<'_>, operations: Option<&Object<'_>>) -> PyResult<Self> {
        let mut record = movetext::EpdRecord::new(&from_python(board)?);
        if let Some(Entries::<Operand>(operations)) = operations.map(from_python).transpose()? {
            record.update(operations).raise()?;
        }
        Ok(Self::of(Record { record, origin: None }))
    }

    /// The operations, as a live, mutable mapping.
    #[getter]
    fn operations<'py>(this: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        class!(this.py(), "Operations").call1((this,))
    }

    /// The errors and warnings from reading the record.
    #[getter]
    pub fn diagnostics<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        match self.snapshot(py) {
            Record { origin: Some(origin), .. } => origin.1.bind(py).clone().to_python(py),
            Record { record, .. } => tuple(py, record.diagnostics()),
        }
    }

    /// The line as it was read, or `None` for a record that was built.
    #[getter]
    pub fn source(&self, py: Python<'_>) -> Option<String> {
        self.with(py, |held| match &held.origin {
            Some(origin) => origin.0.clone(),
            None => held.record.source().map(str::to_owned),
        })
    }

    /// An independent record.
    fn copy(&self, py: Python<'_>) -> Self {
        Self::of(self.snapshot(py))
    }

    fn _get<'py>(&self, opcode: &Object<'py>) -> PyResult<Object<'py>> {
        let py = opcode.py();
        let operand =
            opcode.extract().ok().and_then(|name| self.edit(py, |record| record.get(name).cloned()));
        operand.ok_or_else(|| missing_key(opcode))?.to_python(py)
    }

    fn __eq__(&self, py: Python<'_>, other: &Self) -> bool {
        self.snapshot(py).record == other.snapshot(py).record
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        Ok(format!("<EpdRecord {}>", quoted(py, &self.edit(py, |record| record.epd()))?))
    }
}

members!(impl EpdRecord, edit(this, record) {
    /// The rules that its position and moves follow.
    get variant => record.variant();
    /// A new board with the position, and the clocks of `hmvc` and `fmvn`.
    fn board() => record.board();
    /// The record as a line of EPD.
    fn epd() => record.epd();
    fn _operations() => Dict(record.operations().to_vec());
    fn _update(operations: Entries<Operand>) => record.update(operations.0);
    fn _remove(opcode: &str) => record.remove(opcode);
    fn __str__() => record.epd();
    fn _repr_svg_() => record.board().and_then(|board| board.svg(&Default::default())).ok();
});
