//! Any bytes give the same records however they are cut, and a good record reads back as written.

#![no_main]

use movetext::{Diagnostic, EpdParser, EpdRecord, OnError, Operand, ReadOptions};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((&roll, bytes)) = input.split_first() else { return };
    let mut options = ReadOptions::default();
    (options.on_error, options.strict) = (OnError::Keep, roll >= 0xc0);
    movetext::identify(bytes);

    let records = read(bytes, usize::MAX, &options);
    let seen = |records: &[EpdRecord]| format!("{records:?}");
    assert_eq!(seen(&read(bytes, 1 + usize::from(roll % 16), &options)), seen(&records));
    for mut record in records {
        if record.diagnostics().iter().any(Diagnostic::is_error) {
            assert!(!record.epd().contains(['\n', '\r']));
            continue;
        }
        assert_reads_back(&record);
        let text = record.source().unwrap().chars().skip(usize::from(roll)).collect();
        if record.set("c0", Operand::Text(text)).is_ok() {
            assert_reads_back(&record);
        }
    }
});

fn read(bytes: &[u8], chunk: usize, options: &ReadOptions) -> Vec<EpdRecord> {
    let (mut parser, mut records) = (EpdParser::new(options), Vec::new());
    for chunk in bytes.chunks(chunk) {
        parser.feed(chunk);
        records.extend((&mut parser).map(Result::unwrap));
    }
    parser.finish();
    records.extend(parser.map(Result::unwrap));
    records
}

fn assert_reads_back(record: &EpdRecord) {
    let line = record.epd();
    let copy = EpdRecord::parse(&line, &ReadOptions::default()).expect(&line);
    assert_eq!(copy.epd(), line);
    assert_eq!(copy.board().unwrap().fen(), record.board().unwrap().fen(), "{line}");
    assert_eq!(copy.operations().len(), record.operations().len(), "{line}");
    for (opcode, operand) in record.operations() {
        assert_eq!(copy.get(opcode), Some(operand), "{line}");
    }
}
