//! Which figures share a page, and where on it they go.

use super::figure::{Figure, heading_height};
use super::frame::Frame;
use super::head::Head;
use super::press::Press;
use super::sheet::Sheet;
use super::words::{Paragraph, Words};
use crate::draw::Point;
use crate::print::error::{PrintError, too_small};
use crate::print::wording::Word;

/// A puzzle that has a page to itself shrinks to this share for its words. The rest go overleaf.
const LONE_SHARE: f32 = 0.78;
/// How much a lone grid's small text may be enlarged to reach the floor, and still keep its place.
pub const STRETCH: f32 = 1.25;

/// Pages of figures under one head.
pub struct Run<'r, 'a> {
    pub head: Head<'a>,
    /// A page holds this many figures, or fewer if their cells would be smaller than `smallest_cell`
    /// or their text too small.
    pub per_page: usize,
    pub smallest_cell: f32,
    pub frame: &'r Frame,
    pub press: &'r Press<'r>,
}

#[derive(Default)]
pub struct Laid<'a> {
    pub sheets: Vec<Sheet<'a>>,
    /// For each figure.
    pub places: Vec<Place>,
}

#[derive(Clone, Copy)]
pub struct Place {
    pub sheet: usize,
    pub side: f32,
    /// How many figures its page has room for.
    pub per_page: usize,
}

#[derive(Clone, Copy)]
struct Arrangement {
    count: usize,
    columns: usize,
    rows: usize,
    /// The room for a heading, and the side of a figure that has no words.
    heading: f32,
    side: f32,
}

/// The figures of one page, measured.
struct Plan {
    arrangement: Arrangement,
    side: f32,
    /// The words beneath each figure, and those beneath them all.
    own: Vec<Words>,
    shared: Words,
}

impl<'a> Run<'_, 'a> {
    pub fn lay_out(&self, mut figures: &[Figure<'a>]) -> Result<Laid<'a>, PrintError> {
        let is_wanted =
            |it: &Arrangement| it.count == self.per_page || it.count == it.columns * it.rows;
        let ladder =
            Vec::from_iter((2..=self.per_page).rev().map(|it| self.arrange(it)).filter(is_wanted));
        let mut laid = Laid::default();
        while let Some(first) = figures.first() {
            let (plan, overleaf) = match ladder.iter().find_map(|&it| self.together(figures, it)) {
                Some(plan) => (plan, Vec::new()),
                None => self.alone(first)?,
            };
            let (taken, rest) = figures.split_at(plan.own.len());
            let place = Place {
                sheet: laid.sheets.len(),
                side: plan.side,
                per_page: plan.arrangement.count,
            };
            laid.places.extend(taken.iter().map(|_| place));
            laid.sheets.push(self.draw(taken, &plan));
            laid.sheets.extend(overleaf);
            figures = rest;
        }
        Ok(laid)
    }

    /// The room for figures, each with a gap to its right and beneath it.
    fn room(&self) -> Point {
        let gap = self.frame.gap();
        Point::new(self.frame.width() + gap, self.frame.height() - self.head.height + gap)
    }

    /// The columns and rows in which `count` figures are largest.
    fn arrange(&self, count: usize) -> Arrangement {
        let with = |columns: usize| {
            let (rows, room, gap) = (count.div_ceil(columns), self.room(), self.frame.gap());
            let (width, height) = (room.x / columns as f32 - gap, room.y / rows as f32 - gap);
            let heading = heading_height(width.min(height), self.press.floor);
            Arrangement { count, columns, rows, heading, side: width.min(height - heading) }
        };
        (2..=count).map(with).fold(with(1), |best, it| if it.side > best.side { it } else { best })
    }

    /// A page of the first figures, if they fit.
    fn together(&self, figures: &[Figure], arrangement: Arrangement) -> Option<Plan> {
        let figures = &figures[..figures.len().min(arrangement.count)];
        let least = |Figure { drawing, .. }: &Figure| {
            let for_text =
                drawing.side_for_text(self.press.floor.text).max(drawing.side_for_marks());
            for_text.max(self.smallest_cell * drawing.span())
        };
        let least = figures.iter().map(least).fold(0.0, f32::max);
        let plan = (least <= arrangement.side).then(|| self.plan(figures, arrangement, least))?;
        (self.side(&plan) >= plan.side).then_some(plan)
    }

    /// A page for one figure, and those that its words run on to.
    fn alone(&self, figure: &Figure) -> Result<(Plan, Vec<Sheet<'a>>), PrintError> {
        let Self { frame, press, head, .. } = self;
        let (arrangement, width) = (self.arrange(1), frame.width());
        let least = figure
            .drawing
            .side_for_text(press.floor.text / STRETCH)
            .max(LONE_SHARE * arrangement.side);
        let mut plan = self.plan(std::slice::from_ref(figure), arrangement, least);

        let bold = |text: &str, size| Words::new([&Paragraph::bold(text)], size, width, press);
        let notice = bold(press.wording.get(Word::Continued), 10.0).spaced();
        let heading =
            bold(&press.wording.with(Word::RulesContinued, &[("number", &figure.label)]), 14.0);
        let height = frame.height() - head.height;
        let (first, rest) =
            (height - arrangement.heading - plan.side, height - heading.height() - 7.0);
        let mut parts = plan.own.remove(0).split(first, rest, &notice).into_iter();
        plan.own.extend(parts.next());
        let overflows = plan.own[0].height() > first + 0.01
            || parts.as_slice().iter().any(|it| it.height() > rest + 0.01);
        if overflows || !(f32::EPSILON..=arrangement.side).contains(&least) {
            return Err(self.no_room(figure));
        }
        let overleaf = |words: Words| {
            let mut sheet = head.sheet.clone();
            heading.draw(&mut sheet, Point::new(0.0, head.height), width);
            words.draw(&mut sheet, Point::new(0.0, frame.height() - rest), width);
            sheet
        };
        Ok((plan, parts.map(overleaf).collect()))
    }

    fn no_room(&self, figure: &Figure) -> PrintError {
        let (label, size) = (&figure.label, figure.drawing.size());
        let text = match self.press.floor.text {
            0.0 => String::new(),
            floor => format!(" with all its text at {floor} pt"),
        };
        too_small(format!(
            "{label}, a {size}×{size} grid, does not fit the page{text}; use larger paper or smaller margins"
        ))
    }

    /// The figures are as large as their words allow, but no smaller than `least`.
    fn plan(&self, figures: &[Figure], arrangement: Arrangement, least: f32) -> Plan {
        let first = &figures[0];
        let shares_key = figures.len() > 1 && figures.iter().all(|figure| figure.has_key_of(first));
        let shares_prose = shares_key && figures.iter().all(|figure| figure.prose == first.prose);
        let shared = first
            .key
            .iter()
            .filter(|_| shares_key)
            .chain(first.prose.iter().filter(|_| shares_prose));
        let width = self.frame.width();
        let shared =
            Words::new(shared, (width / 48.0).clamp(9.0, 11.0), width, self.press).spaced();
        let size = (arrangement.side / 36.0).clamp(8.0, 10.0);
        let measure = |side, width| {
            let own = |figure: &Figure| {
                let key = figure.key.iter().filter(|_| !shares_key);
                let rules = key.chain(figure.prose.iter().filter(|_| !shares_prose));
                figure.words(rules, [side, width], size, self.press)
            };
            Plan {
                arrangement,
                side,
                own: figures.iter().map(own).collect(),
                shared: shared.clone(),
            }
        };
        let width = self.room().x / arrangement.columns as f32 - self.frame.gap();
        let mut plan = measure(arrangement.side, width);
        // What a heading cannot hold joins the words, which leaves still less room.
        while self.side(&plan).max(least) < plan.side {
            plan = measure(self.side(&plan).max(least), width);
        }
        // Words look best when no wider than their grid, and it may shrink a little for that.
        let sides = [1.0, 0.96, 0.92, 0.88].map(|share| share * plan.side);
        let mut flush =
            sides.into_iter().filter(|&side| side >= least).map(|side| measure(side, side));
        flush.find(|flush| self.side(flush) >= flush.side).unwrap_or(plan)
    }

    /// The height that the words leave for the rows of figures. A last page that is not full leaves
    /// as much as the others.
    fn height(&self, plan: &Plan) -> f32 {
        let rows = plan.own.chunks(plan.arrangement.columns).map(tallest);
        let absent =
            rows.clone().fold(f32::MAX, f32::min) * (plan.arrangement.rows - rows.len()) as f32;
        self.room().y - plan.shared.height() - rows.sum::<f32>() - absent
    }

    fn side(&self, plan: &Plan) -> f32 {
        let Arrangement { rows, heading, side, .. } = plan.arrangement;
        side.min(self.height(plan) / rows as f32 - self.frame.gap() - heading)
    }

    fn draw(&self, figures: &[Figure<'a>], plan: &Plan) -> Sheet<'a> {
        let (Arrangement { columns, rows, heading, .. }, side) = (plan.arrangement, plan.side);
        let (mut sheet, height, gap) =
            (self.head.sheet.clone(), self.height(plan), self.frame.gap());
        let widest = plan.own.iter().map(Words::width).fold(side, f32::max);
        // Spare room widens the gaps a little, and the rest goes round the block.
        let across = (self.room().x / columns as f32).min(widest + 2.0 * gap);
        let down = (height / rows as f32).min(side + heading + 2.5 * gap);
        let block = side + across * (columns - 1) as f32;
        let left = (self.frame.width() - block) / 2.0;
        let spare = height - gap - heading - side - down * (rows - 1) as f32;
        let mut top = self.head.height + heading + spare / 4.0;
        let mut bottom = top;
        for (figures, words) in figures.chunks(columns).zip(plan.own.chunks(columns)) {
            for (column, (figure, words)) in figures.iter().zip(words).enumerate() {
                let corner = Point::new(left + across * column as f32, top);
                figure.draw(&mut sheet, corner, side, self.press);
                let beneath = Point::new((side - widest) / 2.0, figure.drawing.height(side));
                words.draw(&mut sheet, corner + beneath, widest);
            }
            bottom = top + side + tallest(words);
            top += down + tallest(words);
        }
        let width = block.max(plan.shared.width());
        plan.shared.draw(&mut sheet, Point::new((self.frame.width() - width) / 2.0, bottom), width);
        sheet
    }
}

fn tallest(row: &[Words]) -> f32 {
    row.iter().map(Words::height).fold(0.0, f32::max)
}
