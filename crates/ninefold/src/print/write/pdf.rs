//! Pages as a PDF file.

use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::types::{PageLayout, PageMode};
use pdf_writer::writers::Resources;
use pdf_writer::{Filter, Name, Pdf, Rect, Ref, TextStr};

use super::content::draw;
use super::subset::Subsets;
use crate::print::error::PrintError;
use crate::print::page::Page;
use crate::print::text::Fonts;

pub struct Document<'a> {
    pub title: &'a str,
    pub author: &'a str,
    /// Whether a viewer should show its pages side by side, as they will be bound.
    pub is_book: bool,
}

/// Pages are taken one at a time, so that a long booklet needs little memory.
pub fn write(
    document: &Document,
    pages: impl Iterator<Item = Page>,
    fonts: &Fonts,
) -> Result<Vec<u8>, PrintError> {
    let (mut pdf, mut next_id) = (Pdf::new(), Ref::new(1));
    let (tree, resources, mut subsets) = (next_id.bump(), next_id.bump(), Subsets::default());
    let (mut page_ids, mut bookmarks) = (Vec::new(), Vec::new());
    for page in pages {
        let (id, content) = (next_id.bump(), next_id.bump());
        let drawn = compress_to_vec_zlib(&draw(&page, fonts, &mut subsets), 2);
        pdf.stream(content, &drawn).filter(Filter::FlateDecode);
        pdf.page(id)
            .parent(tree)
            .media_box(Rect::new(0.0, 0.0, page.width, page.height))
            .contents(content)
            .pair(Name(b"Resources"), resources);
        page_ids.push(id);
        bookmarks.extend(page.bookmark.map(|title| (title, id)));
    }
    pdf.pages(tree).count(page_ids.len() as i32).kids(page_ids);
    let embedded = subsets.embed(&mut pdf, &mut next_id, fonts)?;
    let embedded = embedded.iter().map(|(name, id)| (Name(name.as_bytes()), *id));
    pdf.indirect(resources).start::<Resources>().fonts().pairs(embedded);

    let outline = outline(&mut pdf, &mut next_id, &bookmarks);
    let mut catalog = pdf.catalog(next_id.bump());
    catalog.pages(tree).outlines(outline);
    if document.is_book {
        catalog.page_layout(PageLayout::TwoPageRight).page_mode(PageMode::UseOutlines);
    }
    drop(catalog);
    let mut info = pdf.document_info(next_id.bump());
    info.title(TextStr(document.title)).creator(TextStr("Ninefold"));
    if !document.author.is_empty() {
        info.author(TextStr(document.author));
    }
    drop(info);
    Ok(pdf.finish())
}

/// Writes bookmarks, each a title and its page, and gives their root.
fn outline(pdf: &mut Pdf, next_id: &mut Ref, bookmarks: &[(String, Ref)]) -> Ref {
    let (root, ids) = (next_id.bump(), Vec::from_iter(bookmarks.iter().map(|_| next_id.bump())));
    let mut outline = pdf.outline(root);
    if let Some((&first, &last)) = ids.first().zip(ids.last()) {
        outline.first(first).last(last).count(ids.len() as i32);
    }
    drop(outline);
    for (index, (title, page)) in bookmarks.iter().enumerate() {
        let mut item = pdf.outline_item(ids[index]);
        item.title(TextStr(title)).parent(root);
        if let Some(&before) = ids[..index].last() {
            item.prev(before);
        }
        if let Some(&after) = ids.get(index + 1) {
            item.next(after);
        }
        item.dest().page(*page).fit();
    }
    root
}
