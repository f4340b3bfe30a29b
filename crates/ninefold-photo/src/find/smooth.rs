//! Paper bends gently, so a crossing that stands out from the rest was caught on a digit's stroke.

use std::array::from_fn;

use ninefold::draw::Point;

/// The crossings of a 9×9, by row and column.
pub type Points = [[Point; 10]; 10];

/// A crossing is a stray if it is this far from the smooth grid, in cells.
const FARTHEST: f32 = 0.08;
/// Strays pull the first smooth grid their way, and each later one less.
const ROUNDS: usize = 12;

/// The same crossings, but each stray where the others suggest it.
pub fn without_strays(found: &Points) -> Points {
    let farthest = FARTHEST * (found[4][4] - found[5][4]).length();
    (0..ROUNDS).fold(*found, |points, _| {
        let rows = points.map(parabola);
        let columns: Points = from_fn(|column| parabola(rows.map(|row| row[column])));
        from_fn(|row| {
            from_fn(|column| {
                let (own, smooth) = (found[row][column], columns[column][row]);
                if (own - smooth).length() < farthest { own } else { smooth }
            })
        })
    })
}

/// The parabola that best fits a line's crossings: their projection on three orthogonal polynomials.
fn parabola(line: [Point; 10]) -> [Point; 10] {
    let slope: [f32; 10] = from_fn(|at| at as f32 - 4.5);
    let terms = [[1.0; 10], slope, slope.map(|it| it * it - 8.25)];
    terms.iter().fold([Point::default(); 10], |fit, term| {
        let sum = (0..10).fold(Point::default(), |sum, at| sum + line[at] * term[at]);
        let share = sum * term.iter().map(|it| it * it).sum::<f32>().recip();
        from_fn(|at| fit[at] + share * term[at])
    })
}

/// The sum of the kinks in all lines, in cells.
pub fn roughness(points: &Points) -> f32 {
    let kink = |[a, b, c]: [Point; 3]| (a + c - b * 2.0).length() / (c - a).length() * 2.0;
    let kinks = (0..10).flat_map(|line| (0..8).map(move |at| (line, at))).map(|(line, at)| {
        kink(from_fn(|step| points[line][at + step]))
            + kink(from_fn(|step| points[at + step][line]))
    });
    kinks.sum()
}
