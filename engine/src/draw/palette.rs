//! The colours. Routes take Okabe and Ito's yellow, sky blue and vermilion, which differ in
//! lightness as well as hue, and so stay apart under every common kind of colour blindness.

use common::scene::Ink;

/// An index into [`colours`].
pub type Colour = u8;

/// The background.
pub const PAPER: Colour = 0;
/// Titles and markers.
pub const TEXT: Colour = 1;
/// Captions.
pub const FAINT_TEXT: Colour = 2;
/// In an animation: the same as in the frame before.
pub const UNCHANGED: Colour = 3;

const FLAT: [[u8; 3]; 10] = [
    [13, 15, 24],    // paper
    [255, 255, 255], // text and markers
    [160, 168, 190], // faint text
    [0, 0, 0],       // unchanged
    [225, 215, 255], // frontier
    [96, 102, 122],  // wall
    [240, 228, 66],  // routes
    [86, 180, 233],
    [230, 97, 0],
    [255, 60, 160], // fault
];

/// From shade 0 to shade 8: the ground, the searched ground, and the weather.
const RAMPS: [[[u8; 3]; 2]; 3] = [
    [[20, 24, 38], [72, 80, 104]],
    [[44, 26, 84], [116, 84, 176]],
    [[34, 44, 66], [120, 140, 176]],
];
const SHADES: u8 = 9;

/// Red, green and blue for every colour.
pub fn colours() -> Vec<u8> {
    let shades = RAMPS.into_iter().flat_map(|[open, dense]| {
        let mix = move |shade: u8, channel: usize| {
            let (open, dense) = (u32::from(open[channel]), u32::from(dense[channel]));
            (open + (dense - open) * u32::from(shade) / u32::from(SHADES - 1)) as u8
        };
        (0..SHADES).map(move |shade| [0, 1, 2].map(|channel| mix(shade, channel)))
    });
    FLAT.into_iter().chain(shades).flatten().collect()
}

/// The colour that plays a role.
pub fn colour(ink: Ink) -> Colour {
    let shaded = |ramp: u8, shade: u8| FLAT.len() as u8 + ramp * SHADES + shade.min(SHADES - 1);
    match ink {
        Ink::Ground(shade) => shaded(0, shade),
        Ink::Searched(shade) => shaded(1, shade),
        Ink::Weather(shade) => shaded(2, shade),
        Ink::Frontier => 4,
        Ink::Wall => 5,
        Ink::Route(kind) => 6 + kind % 3,
        Ink::Fault => 9,
        _ => TEXT,
    }
}

/// The colour of a glyph on a cell in this `ink`.
pub fn text_on(ink: Ink) -> Colour {
    match ink {
        Ink::Frontier => PAPER,
        Ink::Weather(_) | Ink::Searched(_) => TEXT,
        _ => FAINT_TEXT,
    }
}
