//! What is inside a file that is compressed, or is an array.

use std::io::{self, BufRead, BufReader, Read};

use super::compression::Unpacked;
use super::npy::Text;

/// A stream's text. Nothing is read before it is asked for.
pub struct Content<R> {
    unread: Option<BufReader<R>>,
    text: Option<Text<Unpacked<R>>>,
}

pub fn open<R: Read>(input: R) -> Content<R> {
    Content { unread: Some(BufReader::new(input)), text: None }
}

impl<R: Read> Read for Content<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if let Some(input) = &mut self.unread {
            // A terminal would wait for its input to be ended a second time.
            let is_empty = input.fill_buf()?.is_empty();
            let input = self.unread.take().filter(|_| !is_empty);
            self.text = input.map(|input| Text::new(Unpacked::new(input))).transpose()?;
        }
        self.text.as_mut().map_or(Ok(0), |text| text.read(buffer))
    }
}
