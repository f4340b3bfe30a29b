//! Bytes to numbered lines, with a limit on their length.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::error::{Problem, ReadError};

const MAX_LINE: usize = 1 << 20;

pub(super) struct Source<R> {
    input: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    /// The number of the line last taken.
    line: u64,
    /// The last line ended in a carriage return, so a line feed next belongs to it.
    after_return: bool,
}

impl<R: Read> Source<R> {
    pub fn new(input: R) -> Self {
        let decoded =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
        Self { input: BufReader::with_capacity(1 << 17, decoded), line: 0, after_return: false }
    }

    pub fn line(&self) -> u64 {
        self.line
    }

    /// The bytes that are read but not yet taken.
    #[inline]
    pub fn buffered(&self) -> &[u8] {
        self.input.buffer()
    }

    /// Takes a whole line of `length` bytes, its end included, from [`Self::buffered`].
    #[inline]
    pub fn skip_line(&mut self, length: usize) {
        self.input.consume(length);
        self.line += 1;
        self.after_return = false;
    }

    /// The next line, whether it ends in a line feed, a carriage return, both or nothing.
    pub fn next_line(&mut self) -> Result<Option<String>, ReadError> {
        let mut bytes = Vec::new();
        loop {
            let buffer = match self.input.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                result => result.map_err(Problem::Io)?,
            };
            if buffer.is_empty() && bytes.is_empty() {
                return Ok(None);
            }
            if std::mem::take(&mut self.after_return) && buffer.first() == Some(&b'\n') {
                self.input.consume(1);
                continue;
            }
            let end = memchr::memchr2(b'\n', b'\r', buffer);
            let length = end.unwrap_or(buffer.len());
            bytes.extend_from_slice(&buffer[..length]);
            let ending = match buffer[length..] {
                [] => 0,
                [b'\r', b'\n', ..] => 2,
                _ => 1,
            };
            self.after_return = buffer[length..] == *b"\r";
            self.input.consume(length + ending);
            if bytes.len() > MAX_LINE {
                let refusal = "found a line longer than 1 MiB, which is the limit";
                return Err(Problem::Refused(refusal.into()).at(self.line + 1));
            }
            if end.is_some() || length == 0 {
                self.line += 1;
                return Ok(Some(String::from_utf8_lossy(&bytes).into_owned()));
            }
        }
    }
}
