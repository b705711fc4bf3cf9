//! The colour of each contender. It follows from the name alone, so it is the same in every chart.

use crate::bench::baseline::fnv;

/// Okabe and Ito's colours, which stay apart for colour-blind readers, with grey in place of black.
const OURS: [(&str, &str); 7] = [
    ("dijkstra", "#0072b2"),
    ("astar", "#d55e00"),
    ("fast", "#009e73"),
    ("buckets", "#cc79a7"),
    ("bfs", "#e69f00"),
    ("pathfinding", "#56b4e9"),
    ("dp", "#888"),
];

/// For every other name. Each can be seen on a light page and on a dark one.
const OTHERS: [&str; 5] = ["#8a5cf5", "#999933", "#b5174f", "#8c5a2b", "#e040e0"];

/// How a contender is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pen {
    pub colour: &'static str,
    /// The length of its dashes, or 0 for none. They tell apart two contenders of one colour.
    pub dashes: usize,
}

/// A pen for each of a chart's contenders. No two are alike.
pub fn pens<'a>(names: impl Iterator<Item = &'a str>) -> Vec<Pen> {
    let colours: Vec<&str> = names.map(colour).collect();
    let pen = |(index, &colour): (usize, &&'static str)| {
        let earlier: usize = colours[..index].iter().filter(|&&other| other == colour).count();
        Pen { colour, dashes: 4 * earlier }
    };
    colours.iter().enumerate().map(pen).collect()
}

fn colour(name: &str) -> &'static str {
    // An algorithm that races on one part is still that algorithm.
    let name: &str = name.rsplit_once(", part ").map_or(name, |(name, _)| name);
    match OURS.iter().find(|(ours, _)| *ours == name) {
        Some((_, colour)) => colour,
        None => OTHERS[(fnv(name.as_bytes()) % OTHERS.len() as u64) as usize],
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn a_name_keeps_its_colour_in_any_company_and_no_two_pens_are_alike() {
        let names = ["fast", "mine", "astar", "both_ends", "a", "b", "c", "d", "fast, part 1"];
        let together = pens(names.into_iter());
        for (name, pen) in names.into_iter().zip(&together) {
            assert_eq!(pens([name].into_iter()), [Pen { dashes: 0, ..*pen }]);
        }
        assert!(together.iter().map(|pen| (pen.colour, pen.dashes)).all_unique());
        assert_eq!(together[0].colour, together[8].colour);
    }
}
