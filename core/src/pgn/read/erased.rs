//! One copy of the reader for every sink, in the browser's build, where each copy would be 15 KB to download.

use super::{Ending, Head, Sink};
use crate::game::commands::Command;
use crate::{Move, Position};

macro_rules! forward {
    ($($name:ident($($argument:ident: $type:ty),*) $(-> $answer:ty)?;)+) => {$(
        fn $name(&mut self $(, $argument: $type)*) $(-> $answer)? {
            (**self).$name($($argument),*)
        }
    )+};
}

macro_rules! forward_questions {
    ($($name:ident),+) => {$(
        fn $name(&self) -> bool {
            (**self).$name()
        }
    )+};
}

// A method that was left to its default would never reach the sink.
#[deny(clippy::missing_trait_methods)]
impl Sink for &mut (dyn Sink + '_) {
    type Batch = ();

    forward_questions!(wants_text, wants_comments, wants_moves, wants_winner, has_enough);

    forward! {
        begin(head: &Head<'_>) -> bool;
        play(mv: Move, reached: &Position);
        open_variation();
        close_variation();
        command(command: Command);
        nag(nag: u8);
        comment(text: &[u8]);
        starting_comment(text: &str);
        unread(text: &str);
        raw_movetext(text: &str);
        end(ending: Ending<'_>);
        abandon();
    }

    fn take(&mut self) {}
}
