//! What JavaScript knows of text. `lib/host-text.ts` is the other side.

/// A question about some bytes, whose answer is a text.
#[repr(u32)]
pub enum Question {
    /// The lower-case name of the encoding that has this label, or nothing.
    Label,
    /// Starts decoder `id` for the encoding of this name.
    Open,
    Decode,
    DecodeLast,
    Close,
    Nfc,
    Nfkd,
    /// The text's combining marks.
    Marks,
}

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// Returns the length of the answer in UTF-8, which `take` then writes.
    fn ask_text(question: Question, id: u32, from: *const u8, length: usize) -> usize;
    fn take_text(to: *mut u8);
}

pub fn ask(question: Question, id: u32, bytes: &[u8]) -> String {
    // SAFETY: the host reads only `bytes`, and writes only as much as it has said.
    let answer = unsafe {
        let mut answer = vec![0; ask_text(question, id, bytes.as_ptr(), bytes.len())];
        take_text(answer.as_mut_ptr());
        answer
    };
    String::from_utf8(answer).expect("the host writes UTF-8")
}
