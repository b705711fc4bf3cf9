//! A plain search of a valley that needs little memory, and shares no code with its day.

use common::Outcome;

/// Crosses a generated valley with a flag for each cell. It must have a route.
pub fn simulate(valley: &str) -> [Outcome; 2] {
    let rows: Vec<&[u8]> = valley.lines().map(str::as_bytes).collect();
    let (width, height) = (rows[0].len() - 2, rows.len() - 2);
    let mut minute = 0;
    let mut cross = |(from_x, from_y): (usize, usize), (to_x, to_y): (usize, usize)| {
        let mut reached = vec![vec![false; width + 2]; height + 2];
        reached[from_y][from_x] = true;
        while !reached[to_y.clamp(1, height)][to_x] {
            minute += 1;
            let (before, across, down) = (reached.clone(), minute % width, minute % height);
            for y in 1..=height {
                let (above, below) =
                    (rows[(y - 1 + height - down) % height + 1], rows[(y - 1 + down) % height + 1]);
                let twice = rows[y][1..=width].repeat(2);
                for x in 1..=width {
                    let is_near = before[y][x - 1..=x + 1].contains(&true)
                        || before[y - 1][x]
                        || before[y + 1][x];
                    let is_hit = (above[x] == b'v')
                        | (below[x] == b'^')
                        | (twice[x - 1 + width - across] == b'>')
                        | (twice[x - 1 + across] == b'<');
                    reached[y][x] = is_near & !is_hit;
                }
            }
        }
        minute += 1;
        Outcome::Solved(minute as u64)
    };
    let (entrance, exit) = ((1, 0), (width, height + 1));
    let [there, _, again] = [cross(entrance, exit), cross(exit, entrance), cross(entrance, exit)];
    [there, again]
}
