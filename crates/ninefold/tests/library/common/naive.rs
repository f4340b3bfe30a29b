//! A slow, plain solver that shares no code with the library, to check the library against.

/// For each cell in reading order, a bit for each digit that it may hold.
pub type Allowed = [u16; 81];

/// What each cell of an 81-character line allows by itself.
pub fn allowed(line: &str) -> Allowed {
    std::array::from_fn(|cell| match line.as_bytes()[cell] {
        digit @ b'1'..=b'9' => 1 << (digit - b'1'),
        _ => 0x1ff,
    })
}

/// Up to `limit` solutions, each as a line.
pub fn solutions(allowed: &Allowed, limit: usize) -> Vec<String> {
    let choices = (0..729).filter(|choice| allowed[choice / 9] >> (choice % 9) & 1 == 1);
    let mut found = Vec::new();
    cover(&choices.collect::<Vec<_>>(), &mut Vec::new(), limit, &mut found);
    found
}

/// The four of the 324 needs that a choice (9 × cell + digit) meets: its cell is filled, and its
/// row, column and box have the digit.
fn needs(choice: usize) -> [usize; 4] {
    let (cell, digit) = (choice / 9, choice % 9);
    let (row, column) = (cell / 9, cell % 9);
    let square = row / 3 * 3 + column / 3;
    [cell, 81 + row * 9 + digit, 162 + column * 9 + digit, 243 + square * 9 + digit]
}

/// Meets the need with the fewest choices left, in each possible way.
fn cover(open: &[usize], chosen: &mut Vec<usize>, limit: usize, found: &mut Vec<String>) {
    const MET: usize = usize::MAX;
    let mut ways = [0; 324];
    open.iter().flat_map(|&choice| needs(choice)).for_each(|need| ways[need] += 1);
    chosen.iter().flat_map(|&choice| needs(choice)).for_each(|need| ways[need] = MET);
    let Some(need) = (0..324).filter(|&need| ways[need] != MET).min_by_key(|&need| ways[need])
    else {
        let mut cells = chosen.clone();
        cells.sort();
        found.push(cells.iter().map(|choice| char::from(b'1' + (choice % 9) as u8)).collect());
        return;
    };
    for &choice in open.iter().filter(|&&choice| needs(choice).contains(&need)) {
        if found.len() == limit {
            return;
        }
        let met = needs(choice);
        let compatible = |&other: &usize| needs(other).iter().zip(met).all(|(&a, b)| a != b);
        let rest: Vec<_> = open.iter().copied().filter(compatible).collect();
        chosen.push(choice);
        cover(&rest, chosen, limit, found);
        chosen.pop();
    }
}
