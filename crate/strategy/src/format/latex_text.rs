//! A name as text that pdfLaTeX compiles without any package.

/// Signs that only mathematics has, each with its command.
const COMMANDS: &str = "αalpha βbeta γgamma δdelta εvarepsilon ϵepsilon ζzeta ηeta θtheta ιiota κkappa \
    λlambda μmu µmu νnu ξxi πpi ρrho σsigma ςvarsigma τtau υupsilon \
    φvarphi ϕphi χchi ψpsi ωomega ΓGamma ΔDelta ΘTheta ΛLambda ΞXi ΠPi \
    ΣSigma ΥUpsilon ΦPhi ΨPsi ΩOmega ≥geq ≤leq ≠neq ≈approx ±pm ×times \
    ÷div ·cdot ∞infty ∈in ∅emptyset ∧wedge ∨vee ¬neg →rightarrow ←leftarrow ↑uparrow \
    ↓downarrow ↔leftrightarrow ⇒Rightarrow √surd ∖setminus ♠spadesuit ♥heartsuit ♦diamondsuit ♣clubsuit ★star «ll \
    »gg";
/// Those that LaTeX takes as they are, beside ASCII and the accented letters of Latin-1.
const TEXT_SIGNS: &str = "œŒŸšŠžŽčČćĆěĚřŘłŁńŃśŚźŹżŻğĞşŞıİőŐűŰ‘’“”–—…€£¥°§¡¿½¼¾¹²³";
/// These letters of Latin-1 need another font encoding.
const UNSET_LETTERS: &str = "ðÐþÞ";
const SUBSCRIPTS: std::ops::RangeInclusive<char> = '₀'..='₉';

pub(super) fn escaped(text: &str) -> String {
    text.chars().map(escape).collect()
}

/// A sign that LaTeX can't set is written as its code, such as `U+4E2D`.
fn escape(character: char) -> String {
    if let Some(command) = COMMANDS.split(' ').find_map(|entry| entry.strip_prefix(character)) {
        return format!("$\\{command}$");
    }
    match character {
        '&' | '%' | '$' | '#' | '_' | '{' | '}' => format!("\\{character}"),
        '\\' => "\\textbackslash{}".into(),
        '~' => "\\textasciitilde{}".into(),
        '^' => "\\textasciicircum{}".into(),
        '<' | '>' | '|' => format!("${character}$"),
        '[' | ']' | '*' => format!("{{{character}}}"),
        '−' => "$-$".into(),
        '′' => "$'$".into(),
        _ if character.is_whitespace() || character.is_control() => " ".into(),
        _ if SUBSCRIPTS.contains(&character) => format!("$_{}$", u32::from(character) - u32::from(*SUBSCRIPTS.start())),
        'À'..='ÿ' if !UNSET_LETTERS.contains(character) => character.into(),
        _ if character.is_ascii() || TEXT_SIGNS.contains(character) => character.into(),
        _ => format!("\\texttt{{U+{:04X}}}", u32::from(character)),
    }
}
