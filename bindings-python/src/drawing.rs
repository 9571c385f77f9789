//! The diagrams of boards, setups and nodes.

use movetext::DiagramOptions;
use pyo3::prelude::*;

use crate::board::Board;
use crate::errors::Raise;
use crate::node::Node;
use crate::options::{Keywords, parse};
use crate::package::Object;
use crate::results::ToPython;
use crate::setup::Setup;

macro_rules! drawing {
    ($($Class:ident: |$this:ident, $py:ident| $copy:ident = $snapshot:expr => $subject:expr;)+) => {$(
        #[pymethods]
        impl $Class {
            /// The position as an SVG image, with any last move, arrows and highlights that it has.
            #[pyo3(signature = (**options))]
            fn svg(&self, py: Python<'_>, options: Option<&Keywords>) -> PyResult<String> {
                let options = parse(options)?;
                self.with(py, |subject| subject.svg(&options)).raise()
            }

            /// Like `svg`, as a PNG image.
            #[pyo3(signature = (**options))]
            fn png(&self, py: Python<'_>, options: Option<&Keywords>) -> PyResult<Vec<u8>> {
                let options = parse(options)?;
                let ($this, $py) = (self, py);
                let $copy = $snapshot;
                py.detach(|| $subject.png(&options)).raise()
            }

            /// The position drawn in text.
            #[pyo3(signature = (**options))]
            fn text<'py>(&self, py: Python<'py>, options: Option<&Keywords>) -> PyResult<Object<'py>> {
                let options: DiagramOptions = parse(options)?;
                self.with(py, |subject| subject.text(&options)).to_python(py)
            }

            fn _repr_svg_(&self, py: Python<'_>) -> Option<String> {
                self.svg(py, None).ok()
            }
        }
    )+};
}

// A PNG is drawn without the GIL, and so from a snapshot.
drawing! {
    Board: |this, py| board = this.snapshot(py) => board;
    Setup: |this, py| setup = this.snapshot(py) => setup;
    Node: |this, py| copy = (this.game.get().snapshot(py), this.id) => copy.0.node(copy.1)?;
}
