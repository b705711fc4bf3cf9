//! The colours of pictures. Routes take the yellow, sky blue and vermilion of Okabe and Ito's
//! palette, which differ in lightness as well as hue, and so stay apart under every common kind of
//! colour blindness.

use common::scene::{Ink, Key};

/// A colour, as its position in the palette that [`colours`] returns.
pub type Colour = u8;

/// The colour of a picture's background.
pub const PAPER: Colour = 0;
/// The colour of titles and markers.
pub const TEXT: Colour = 1;
/// The colour of captions.
pub const FAINT_TEXT: Colour = 2;
/// The transparent colour of a GIF: a pixel that has it stays as it was in the frame before.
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

/// The colour gradients for the map, for the map where a search has been, and for blizzards. Each
/// is the red, green and blue of its shade 0 and of its shade 8; the shades between are mixed.
const RAMPS: [[[u8; 3]; 2]; 3] = [
    [[20, 24, 38], [72, 80, 104]],
    [[44, 26, 84], [116, 84, 176]],
    [[34, 44, 66], [120, 140, 176]],
];
const SHADES: u8 = 9;

/// The whole palette as PNG and GIF need it: three bytes (red, green and blue) for each colour.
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

/// The palette's colour for an `ink`, which names a role such as a wall or a route.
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

/// The colour that ground of this `ink` turns where a search has been, if the picture with this
/// `legend` shows a search. Its key needs both colours, since the whole map may have turned.
pub fn once_searched(ink: Ink, legend: &[Key]) -> Option<Colour> {
    let Ink::Ground(shade) = ink else { return None };
    let shows_a_search: bool = legend.iter().any(|key| matches!(key.look.ink, Ink::Searched(_)));
    shows_a_search.then(|| colour(Ink::Searched(shade)))
}

/// The colour for a character that is written on a cell filled with `ink`, so that it can be read.
pub fn text_on(ink: Ink) -> Colour {
    match ink {
        Ink::Frontier => PAPER,
        Ink::Weather(_) | Ink::Searched(_) => TEXT,
        _ => FAINT_TEXT,
    }
}
