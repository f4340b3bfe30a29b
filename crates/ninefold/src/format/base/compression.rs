//! gzip and Zstandard.

use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use flate2::bufread::MultiGzDecoder;
use flate2::read::GzEncoder;
use ruzstd::decoding::errors::{FrameDecoderError, ReadFrameHeaderError};
use ruzstd::decoding::{BlockDecodingStrategy, FrameDecoder};
use ruzstd::encoding::{CompressionLevel, compress_to_vec};

/// A way to compress a file. A reader undoes either by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Compression {
    /// `.gz`
    Gzip,
    /// `.zst`
    Zstandard,
}

impl Compression {
    /// The compression that the extension of `path` asks for.
    pub fn for_path(path: impl AsRef<Path>) -> Option<Self> {
        match path.as_ref().extension()?.to_ascii_lowercase().to_str()? {
            "gz" => Some(Self::Gzip),
            "zst" => Some(Self::Zstandard),
            _ => None,
        }
    }

    /// `bytes` compressed. A long file can be written in pieces, one after another.
    pub fn pack(self, bytes: &[u8]) -> Vec<u8> {
        match self {
            Self::Gzip => {
                let mut packed = Vec::new();
                let mut encoder = GzEncoder::new(bytes, flate2::Compression::default());
                encoder.read_to_end(&mut packed).expect("reading memory succeeds");
                packed
            }
            Self::Zstandard => compress_to_vec(bytes, CompressionLevel::Fastest),
        }
    }
}

/// The content of a stream that may be compressed.
pub enum Unpacked<R> {
    Plain(BufReader<R>),
    Gzip(Box<MultiGzDecoder<BufReader<R>>>),
    Zstandard(BufReader<R>, Box<FrameDecoder>),
}

impl<R: Read> Unpacked<R> {
    /// `input` holds the first bytes already.
    pub fn new(input: BufReader<R>) -> Self {
        match input.buffer() {
            [0x1f, 0x8b, ..] => Self::Gzip(MultiGzDecoder::new(input).into()),
            [0x28, 0xb5, 0x2f, 0xfd, ..] | [0x50..=0x5f, 0x2a, 0x4d, 0x18, ..] => {
                Self::Zstandard(input, Box::default())
            }
            _ => Self::Plain(input),
        }
    }
}

impl<R: Read> Read for Unpacked<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let result = match self {
            Self::Plain(input) => return input.read(buffer),
            Self::Gzip(decoder) => decoder.read(buffer),
            Self::Zstandard(input, decoder) => read_frames(input, decoder, buffer),
        };
        result.map_err(|error| {
            io::Error::new(
                error.kind(),
                format!("the compressed data is damaged or cut short ({error})"),
            )
        })
    }
}

/// The library's own reader stops after one frame, and checks no sum.
fn read_frames(
    input: &mut impl BufRead,
    decoder: &mut FrameDecoder,
    buffer: &mut [u8],
) -> io::Result<usize> {
    while decoder.can_collect() == 0 {
        if !decoder.is_finished() {
            decoder
                .decode_blocks(&mut *input, BlockDecodingStrategy::UptoBlocks(1))
                .map_err(io::Error::other)?;
        } else if decoder
            .get_checksum_from_data()
            .is_some_and(|sum| Some(sum) != decoder.get_calculated_checksum())
        {
            return Err(io::Error::other("its checksum is wrong"));
        } else if input.fill_buf()?.is_empty() {
            return Ok(0);
        } else {
            match decoder.reset(&mut *input) {
                Err(FrameDecoderError::ReadFrameHeaderError(ReadFrameHeaderError::SkipFrame {
                    length,
                    ..
                })) => {
                    io::copy(&mut input.by_ref().take(length.into()), &mut io::sink())?;
                }
                result => result.map_err(io::Error::other)?,
            }
        }
    }
    decoder.read(buffer)
}
