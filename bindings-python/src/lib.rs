//! `movetext._native`: converts arguments, calls the core and maps its errors.

use pyo3::prelude::*;

#[macro_use]
mod package;
#[macro_use]
mod arguments;
#[macro_use]
mod results;
#[macro_use]
mod guarded;
#[macro_use]
mod members;

mod board;
mod check;
mod command;
mod drawing;
mod epd;
mod errors;
mod exclusive;
mod finding;
mod game;
mod input;
mod interrupts;
mod moves;
mod node;
mod options;
mod parts;
mod pickles;
mod queries;
mod readers;
mod relay;
mod repairs;
mod scan;
mod scan_stream;
mod setup;
mod shortcuts;
mod stream;
mod strings;
mod tags;
mod values;
mod writer;

// Free-threaded Python is not tested, and `GilCell` counts on the GIL.
#[pymodule(gil_used = true)]
mod _native {
    use movetext::{Language, Square};
    use pyo3::prelude::*;

    use crate::results::tuple;
    #[pymodule_export]
    use crate::{
        board::Board,
        check::{_check_pgn, _identify, _needs_path},
        command::_run_command,
        epd::EpdRecord,
        finding::{Filter, Openings, Unique},
        game::Game,
        interrupts::_before_exit,
        moves::Move,
        node::Node,
        pickles::_restore,
        readers::{_parse_pgn, EpdReader, PgnReader},
        scan::PgnScan,
        setup::Setup,
        tags::TagView,
        values::{_check, _piece, _symbol},
        writer::{_compress, _write_epd, Writer},
    };

    #[pymodule_init]
    fn add_constants(module: &Bound<'_, PyModule>) -> PyResult<()> {
        let py = module.py();
        module.add("__version__", movetext::VERSION)?;
        module.add("_classes", crate::package::classes(py))?;
        module.add("STARTING_FEN", movetext::Setup::default().fen())?;
        module.add("SQUARES", tuple(py, Square::all())?)?;
        module.add("LANGUAGES", tuple(py, Language::all())?)?;
        crate::shortcuts::install(py)?;
        // The package says what is public.
        module.delattr("__all__")
    }
}
