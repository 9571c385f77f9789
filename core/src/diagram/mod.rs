//! Pictures of a position: SVG, PNG and a board in text.

mod artwork;
mod caption;
mod marks;
mod options;
#[cfg(feature = "png")]
mod png;
mod subjects;
mod svg;
mod text;
mod variants;
mod view;

pub use options::DiagramOptions;
