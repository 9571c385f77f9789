//! `movetext diagram`.

use std::path::{Path, PathBuf};

use crate::{Arrow, Color, DiagramOptions, Error, Highlight, Kind, MarkColor, Move, Setup, Variant};

use super::output::{Output, STDOUT, print};
use super::status::{Status, Stop};

#[derive(clap::Args)]
pub struct Diagram {
    /// The position, legal or not, as it was pasted; the quotes around it are optional
    #[arg(required = true)]
    fen: Vec<String>,
    /// The image to write, OUT.svg or OUT.png; - prints the SVG in place of the text
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// The rules that the position belongs to
    #[arg(long, value_name = "NAME", default_value = "chess", value_parser = one_of!(Variant))]
    variant: Variant,
    /// The side at the bottom
    #[arg(long, value_name = "SIDE", default_value = "white", value_parser = one_of!(Color))]
    orientation: Color,
    /// Leave the files and ranks unlabelled
    #[arg(long)]
    no_coordinates: bool,
    #[command(flatten)]
    image: Image,
}

#[derive(clap::Args)]
#[command(next_help_heading = "The image")]
#[group(requires = "output")]
struct Image {
    /// Tint the squares of a move, such as e2e4
    #[arg(long, value_name = "UCI")]
    last_move: Option<Move>,
    /// Draw an arrow, such as g1f3 or g1f3:red; may be repeated
    #[arg(long, value_name = "SQUARES[:COLOR]", value_parser = arrow)]
    arrow: Vec<Arrow>,
    /// Colour a square, such as e4 or e4:red; may be repeated
    #[arg(long, value_name = "SQUARE[:COLOR]", value_parser = highlight)]
    highlight: Vec<Highlight>,
    /// The width and height
    #[arg(long, value_name = "PIXELS", default_value_t = DiagramOptions::default().size)]
    size: u32,
    /// The image's name for screen readers
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// The longer text for screen readers
    #[arg(long, value_name = "TEXT")]
    description: Option<String>,
}

impl Diagram {
    pub fn run(&self) -> Result<Status, Stop> {
        let fen = self.fen.join(" ");
        let setup = Setup::new(Some(&fen), self.variant).map_err(|error| {
            let advice = "is a file, and diagram takes a FEN; `movetext convert --to fen` prints a game's";
            if Path::new(&fen).is_file() {
                Stop::Failed(Status::Errors, format!("{fen} {advice}"))
            } else {
                error.into()
            }
        })?;
        let options = self.options();
        if let Some(path) = &self.output {
            Output::save(path, &image(&setup, &options, path)?)?;
            if path.as_os_str() == STDOUT {
                return Ok(Status::Clean);
            }
        }
        print(&format!("{}\n\n{}", setup.text(&options), setup.describe()))?;
        for problem in setup.problems() {
            print(&format!("Problem: {}.", problem.message))?;
        }
        Ok(Status::Clean)
    }

    fn options(&self) -> DiagramOptions {
        let mut options = DiagramOptions::default();
        options.orientation = self.orientation;
        options.coordinates = !self.no_coordinates;
        options.last_move = self.image.last_move;
        options.arrows.clone_from(&self.image.arrow);
        options.highlights.clone_from(&self.image.highlight);
        options.size = self.image.size;
        options.title.clone_from(&self.image.title);
        options.description.clone_from(&self.image.description);
        options
    }
}

fn image(setup: &Setup, options: &DiagramOptions, path: &Path) -> Result<Vec<u8>, Stop> {
    let ends_in = |extension| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension));
    let image = if ends_in("png") {
        setup.png(options)
    } else if ends_in("svg") || path.as_os_str() == STDOUT {
        setup.svg(options).map(String::into_bytes)
    } else {
        return Err(Stop::cannot(
            format_args!("write {}", path.display()),
            "the name must end in .svg or .png",
        ));
    };
    image.map_err(|error| Stop::could_not_run(error.message()))
}

fn arrow(text: &str) -> Result<Arrow, Error> {
    let (squares, color) = colored(text)?;
    let (from, to) = (squares.split_at_checked(2).filter(|_| squares.len() == 4))
        .ok_or_else(|| Error::new(Kind::InvalidArgument, "an arrow is two squares, such as g1f3"))?;
    Ok(Arrow::new(from.parse()?, to.parse()?, color))
}

fn highlight(text: &str) -> Result<Highlight, Error> {
    let (square, color) = colored(text)?;
    Ok(Highlight::new(square.parse()?, color))
}

fn colored(text: &str) -> Result<(&str, MarkColor), Error> {
    match text.split_once(':') {
        Some((squares, color)) => Ok((squares, color.parse()?)),
        None => Ok((text, MarkColor::default())),
    }
}
