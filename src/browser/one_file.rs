//! The copy of the app that is one HTML file.

use super::{address, document, transfer};

const FILE: &str = "dungeon-game.html";
/// As `scripts/build` writes it.
const BLANK_HOME: &str = r#"<meta name="home" content="">"#;

/// `Some` in that copy: the site that it came from, or nothing if it was taken straight from a build.
pub(crate) fn home() -> Option<String> {
    document().query_selector("meta[name=home]").ok()??.get_attribute("content")
}

/// Where shared links lead.
pub(crate) fn site() -> String {
    home().filter(|home| !home.is_empty()).unwrap_or_else(address::page)
}

/// Downloads the copy with this site's address written into it.
pub(crate) async fn download() -> Option<()> {
    let page = transfer::fetch_text(FILE).await?;
    let (before, after) = page.split_once(BLANK_HOME)?;
    let home = site().replace('&', "&amp;").replace('"', "%22");
    transfer::download(
        FILE,
        &transfer::text_blob(&format!(r#"{before}<meta name="home" content="{home}">{after}"#))?,
    )
}
