//! Bytes to numbered lines, with a limit on their length.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::content::{self, Content};
use super::error::{Problem, ReadError};

pub const MAX_LINE: usize = 1 << 20;
/// The largest JSON or XML document, in bytes. Other formats stream.
pub const MAX_DOCUMENT: usize = 64 << 20;
pub const TOO_LONG: Problem = Problem::Limit("a line longer than 1 MiB");

pub fn too_large() -> Problem {
    let advice = "use a line for each puzzle";
    Problem::Refused(format!("found a document larger than 64 MiB, which is the limit; {advice}"))
}

/// Drops a byte-order mark, and turns UTF-16 into UTF-8.
pub fn decode<R: Read>(input: R) -> DecodeReaderBytes<R, Vec<u8>> {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input)
}

pub struct Source<R> {
    input: BufReader<DecodeReaderBytes<Content<R>, Vec<u8>>>,
    /// The number of the line last taken.
    line: u64,
    /// The last line ended in a carriage return, so a line feed next belongs to it.
    after_return: bool,
    /// A terminal would wait for its input to be ended a second time.
    has_ended: bool,
    /// The lines that were looked at and not taken. A fault can only be the last.
    ahead: VecDeque<Result<String, ReadError>>,
    /// A copy of each line that is read, with its number, if someone wants them as they were.
    pub copies: Option<VecDeque<(u64, String)>>,
}

impl<R: Read> Source<R> {
    pub fn new(input: R) -> Self {
        Self {
            input: BufReader::with_capacity(1 << 17, decode(content::open(input))),
            line: 0,
            after_return: false,
            has_ended: false,
            ahead: VecDeque::new(),
            copies: None,
        }
    }

    /// Makes `line`, the last one taken, the next again.
    pub fn put_back(&mut self, line: String) {
        self.ahead.push_front(Ok(line));
        self.line -= 1;
    }

    pub fn line(&self) -> u64 {
        self.line
    }

    /// The bytes that are read but not yet taken. A line that was looked at has lost its end.
    #[inline]
    pub fn buffered(&self) -> &[u8] {
        match self.ahead.front() {
            None => self.input.buffer(),
            Some(line) => line.as_ref().map_or(&[], String::as_bytes),
        }
    }

    /// Takes whole lines of `length` bytes in all, their ends included, from [`Self::buffered`].
    #[inline]
    pub fn skip_lines(&mut self, lines: u64, length: usize) {
        self.input.consume(length);
        self.line += lines;
        self.after_return = false;
    }

    /// The next line, whether it ends in a line feed, a carriage return, both or nothing.
    /// One that starts a document may be as long as a document, whatever `limit` is.
    pub fn next_line(&mut self, limit: usize) -> Result<Option<String>, ReadError> {
        let line = self
            .ahead
            .pop_front()
            .or_else(|| self.read(limit, self.line + 1).transpose())
            .transpose()?;
        self.line += u64::from(line.is_some());
        Ok(line)
    }

    /// The later line with this number, which is still to be taken.
    pub fn peek(&mut self, number: u64) -> Option<&str> {
        let index = (number - self.line - 1) as usize;
        while self.ahead.len() <= index && self.ahead.back().is_none_or(Result::is_ok) {
            let line = self.read(MAX_LINE, self.line + 1 + self.ahead.len() as u64).transpose()?;
            self.ahead.push_back(line);
        }
        self.ahead.get(index)?.as_deref().ok()
    }

    /// Takes the lines up to `number`, which have been looked at.
    pub fn skip_to(&mut self, number: u64) {
        self.ahead.drain(..(number - self.line) as usize);
        self.line = number;
    }

    /// Drops the copies of the lines before `number`.
    pub fn forget_before(&mut self, number: u64) {
        if let Some(copies) = &mut self.copies {
            copies.drain(..copies.partition_point(|copy| copy.0 < number));
        }
    }

    fn read(&mut self, limit: usize, number: u64) -> Result<Option<String>, ReadError> {
        let mut bytes = Vec::new();
        while !self.has_ended {
            let buffer = match self.input.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                result => result.map_err(Problem::Io)?,
            };
            self.has_ended = buffer.is_empty();
            if self.has_ended && bytes.is_empty() {
                break;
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
            let is_document =
                || matches!(bytes[..100].trim_ascii_start(), [b'{' | b'[' | b'<', ..]);
            if bytes.len() > MAX_DOCUMENT {
                return Err(too_large().at(number));
            } else if bytes.len() > limit && !is_document() {
                return Err(TOO_LONG.at(number));
            }
            if end.is_some() || length == 0 {
                let lossy = |error: std::string::FromUtf8Error| {
                    String::from_utf8_lossy(error.as_bytes()).into_owned()
                };
                let line = String::from_utf8(bytes).unwrap_or_else(lossy);
                if let Some(copies) = &mut self.copies {
                    copies.push_back((number, line.clone()));
                }
                return Ok(Some(line));
            }
        }
        Ok(None)
    }
}
