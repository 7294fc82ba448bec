//! The file that Gambit's own window saves, which wraps a game of either form in XML.

use duelab_input::Problem;

use crate::code::GameCode;

/// The ampersand comes last, so that nothing is unescaped twice.
const ENTITIES: [(&str, &str); 5] = [("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&apos;", "'"), ("&amp;", "&")];

/// The game in a workspace, on the same lines as in the file. Any other text gives nothing.
pub(super) fn game_inside(text: &str) -> Result<Option<String>, Problem> {
    if !text.trim_start().starts_with('<') || !text.contains("<gambit:document") {
        return Ok(None);
    }
    let within = |tag: &str| {
        let (before, rest) = text.split_once(&format!("<{tag}>"))?;
        let (game, _) = rest.split_once(&format!("</{tag}>"))?;
        Some("\n".repeat(before.matches('\n').count()) + game)
    };
    let game = within("efgfile").or_else(|| within("nfgfile")).ok_or_else(|| Problem::new(GameCode::EmptyWorkspace))?;
    Ok(Some(ENTITIES.iter().fold(game, |game, (entity, character)| game.replace(entity, character))))
}
