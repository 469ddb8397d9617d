//! A picture as the reader keeps it: in grey, and at a smaller size in red, green and blue.

use image::GrayImage;

use super::pyramid::Pyramid;

/// The colour planes are made smaller until they have no more.
const MAX_COLOUR_PIXELS: u32 = 1_500_000;

type Colour = [u8; 3];

/// Pixels as they were decoded: grey or colour, with or without alpha, at a byte for each channel.
pub struct Samples {
    pub bytes: Vec<u8>,
    width: u32,
    height: u32,
    channels: usize,
}

pub struct Planes {
    pub grey: Pyramid,
    pub colours: [Pyramid; 3],
}

fn luma([red, green, blue]: Colour) -> u8 {
    ((u32::from(red) * 60 + u32::from(green) * 170 + u32::from(blue) * 26) >> 8) as u8
}

/// With its alpha.
fn colour(pixel: &[u8]) -> (Colour, u8) {
    match *pixel {
        [red, green, blue] => ([red, green, blue], u8::MAX),
        [red, green, blue, alpha] => ([red, green, blue], alpha),
        [level, alpha] => ([level; 3], alpha),
        _ => ([pixel[0]; 3], u8::MAX),
    }
}

fn flattened(level: u8, alpha: u8, backdrop: u8) -> u8 {
    ((u32::from(level) * u32::from(alpha) + u32::from(backdrop) * u32::from(255 - alpha)) / 255) as u8
}

impl Samples {
    pub fn new((width, height): (u32, u32), channels: usize) -> Self {
        Self { bytes: vec![0; width as usize * height as usize * channels], width, height, channels }
    }

    pub fn mirror(&mut self) {
        for row in self.bytes.chunks_exact_mut(self.width as usize * self.channels) {
            row.reverse();
            row.chunks_exact_mut(self.channels).for_each(<[u8]>::reverse);
        }
    }

    /// What to show through transparency: of white, black and grey, the one that would hide the least ink.
    fn backdrop(&self) -> u8 {
        let step = 1 + self.bytes.len() / self.channels / 50_000;
        let pixels = self.bytes.chunks_exact(self.channels).step_by(step).map(colour);
        let hidden = |backdrop: &u8| {
            pixels
                .clone()
                .filter(|&(colour, alpha)| alpha > 64 && luma(colour).abs_diff(*backdrop) < 64)
                .count()
        };
        [255, 0, 128].into_iter().min_by_key(hidden).unwrap_or(255)
    }

    /// The number of channels is a constant, so that the loops are vectorised.
    fn planes<const CHANNELS: usize>(self) -> Planes {
        let (backdrop, pixels) = (self.backdrop(), self.bytes.as_chunks::<CHANNELS>().0);
        let seen = |pixel: &[u8; CHANNELS]| {
            let (colour, alpha) = colour(pixel);
            colour.map(|level| flattened(level, alpha, backdrop))
        };
        let mut grey = GrayImage::new(self.width, self.height);
        grey.iter_mut().zip(pixels).for_each(|(level, pixel)| *level = luma(seen(pixel)));

        // Each pixel of a colour plane is the mean of two on the diagonal of its block.
        let scale = colour_scale(pixels.len());
        let [width, height] = [self.width, self.height].map(|length| length / scale);
        let mut colours = [(); 3].map(|()| GrayImage::new(width, height));
        let [red, green, blue] = colours.each_mut().map(|plane| plane.chunks_exact_mut(width as usize));
        for (y, red, green, blue) in itertools::izip!(0.., red, green, blue) {
            let [near, far] = [scale / 4, scale - 1 - scale / 4].map(|offset| {
                let start = (y * scale + offset) as usize * self.width as usize + offset as usize;
                pixels.iter().skip(start).step_by(scale as usize).map(seen)
            });
            for (near, far, red, green, blue) in itertools::izip!(near, far, red, green, blue) {
                [*red, *green, *blue] = [0, 1, 2].map(|plane| near[plane].midpoint(far[plane]));
            }
        }
        // The samples go first, so that they and the pyramids are not held at once.
        drop(self);
        Planes { grey: Pyramid::new(grey, 1), colours: colours.map(|plane| Pyramid::new(plane, scale)) }
    }
}

impl Planes {
    pub fn new(samples: Samples) -> Self {
        match samples.channels {
            1 => samples.planes::<1>(),
            2 => samples.planes::<2>(),
            3 => samples.planes::<3>(),
            _ => samples.planes::<4>(),
        }
    }

    /// The bytes that the colour planes of such a picture hold.
    pub fn colour_memory(pixels: usize) -> usize {
        4 * pixels / colour_scale(pixels).pow(2) as usize
    }
}

fn colour_scale(pixels: usize) -> u32 {
    (pixels as f32 / MAX_COLOUR_PIXELS as f32).sqrt().ceil() as u32
}
