//! What a JPEG's headers say that its decoder does not tell.

const PROGRESSIVE_FRAME: u8 = 0xC2;
const FRAMES: [u8; 3] = [0xC0, 0xC1, PROGRESSIVE_FRAME];
const START_OF_SCAN: u8 = 0xDA;
/// Four channels at full resolution, of four bytes each.
const MAX_SCRATCH_PER_PIXEL: usize = 16;

pub struct Jpeg<'a> {
    /// The markers and contents of the segments that describe a frame. A sound file has one.
    frames: Vec<(u8, &'a [u8])>,
    /// From the first scan on.
    body: &'a [u8],
}

impl<'a> Jpeg<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        let mut frames = Vec::new();
        let mut body = bytes.get(2..).unwrap_or_default();
        while let [0xFF, marker @ 0xC0..=0xFE, high, low, ..] = *body
            && marker != START_OF_SCAN
        {
            let end = 2 + usize::from(u16::from_be_bytes([high, low]));
            if FRAMES.contains(&marker) {
                frames.push((marker, body.get(4..end).unwrap_or_default()));
            }
            body = body.get(end..).unwrap_or_default();
        }
        Self { frames, body }
    }

    /// The decoder would fill in what is missing with grey. The headers are passed over, since they may
    /// hold a thumbnail with an ending of its own.
    pub fn is_whole(&self) -> bool {
        memchr::memmem::find(self.body, &[0xFF, 0xD9]).is_some()
    }

    /// The bytes that decoding holds beside its output. A picture that comes in several scans is kept
    /// whole until the last.
    pub fn scratch(&self, pixels: usize) -> usize {
        let (
            &[(marker, [_, _, _, _, _, channel_count, channels @ ..])],
            &[0xFF, START_OF_SCAN, _, _, in_first_scan, ..],
        ) = (self.frames.as_slice(), self.body)
        else {
            return pixels * MAX_SCRATCH_PER_PIXEL;
        };
        let eighths_per_sample = match marker {
            PROGRESSIVE_FRAME => 17,
            _ if in_first_scan == *channel_count => 0,
            _ => 32,
        };
        // Each channel says how many samples it has, across and down, in one block of the picture.
        let samples = channels
            .as_chunks()
            .0
            .iter()
            .map(|&[_, both, _]| usize::from(both >> 4) * usize::from(both & 15));
        let block = samples.clone().max().unwrap_or(1).max(1);
        (pixels / block / 8).saturating_mul(samples.sum::<usize>() * eighths_per_sample)
    }
}
