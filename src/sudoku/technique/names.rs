//! What scripts, buttons and messages call each technique. These are released: add to them, never change.

use strum::VariantArray;

use super::Technique::{self, *};

/// What else solvers call them, without spaces or hyphens.
const ALIASES: &[(&str, Technique)] = &[
    ("lastdigit", FullHouse),
    ("single", HiddenSingle),
    ("lockedcandidate", Pointing),
    ("pointingpair", Pointing),
    ("pointingtriple", Pointing),
    ("boxlinereduction", Claiming),
    ("pair", NakedPair),
    ("triple", NakedTriple),
    ("quad", NakedQuad),
    ("fish", XWing),
    ("kite", TwoStringKite),
    ("2stringkite", TwoStringKite),
    ("turbotfish", Skyscraper),
    ("ywing", XyWing),
    ("finnedfish", FinnedXWing),
    ("sashimixwing", FinnedXWing),
    ("ur", UniqueRectangle),
    ("uniquerectangle1", UniqueRectangle),
    ("uniquerectangle2", UniqueRectangle),
    ("uniquerectangle4", UniqueRectangle),
    ("hiddenuniquerectangle", HiddenRectangle),
    ("bug", Bug),
    ("colouring", SimpleColouring),
    ("simplecolour", SimpleColouring),
    ("xcycle", ContinuousLoop),
    ("loop", ContinuousLoop),
    ("niceloop", ContinuousLoop),
    ("aic", AlternatingChain),
    ("groupedaic", GroupedChain),
    ("groupednode", GroupedChain),
    ("alsaic", AlsChain),
    ("lastcell", LastInCage),
    ("uniquesum", SoleCombination),
    ("45", RuleOf45),
    ("45rule", RuleOf45),
    ("ruleof21", RuleOf45),
    ("combination", CageCombinations),
    ("cagecombination", CageCombinations),
    ("innie", InniesAndOuties),
    ("outie", InniesAndOuties),
    ("cagesplitting", InniesAndOuties),
    ("commonpeerelimination", Crossover),
    ("doubleclaiming", DoublePointing),
    ("leftover", LawOfLeftovers),
    ("lol", LawOfLeftovers),
];

impl Technique {
    /// The name that scripts see.
    pub fn name(self) -> &'static str {
        self.names().0
    }

    /// Its name in lower case and with hyphens, such as `finned-x-wing`.
    pub fn slug(self) -> &'static str {
        self.into()
    }

    /// For where there is room for only three characters.
    pub fn code(self) -> &'static str {
        self.names().1
    }

    pub fn from_code(code: &str) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|technique| technique.code() == code)
    }

    /// By any of its names, in any case, with any spaces and hyphens, and in the plural too.
    pub fn from_name(name: &str) -> Option<Self> {
        let bare = |name: &str| {
            let letters: String =
                name.to_lowercase().chars().filter(|symbol| symbol.is_alphanumeric()).collect();
            letters.replace("color", "colour").replace("type", "")
        };
        let own = Self::VARIANTS.iter().map(|&technique| (bare(technique.name()), technique));
        let mut known = own.chain(ALIASES.iter().map(|&(alias, technique)| (alias.to_owned(), technique)));
        let name = bare(name);
        let is_named = |known: &str| matches!(name.strip_prefix(known), Some("" | "s" | "es"));
        known.find(|(known, _)| is_named(known)).map(|(_, technique)| technique)
    }

    fn names(self) -> (&'static str, &'static str) {
        match self {
            FullHouse => ("full house", "fh"),
            HiddenSingle => ("hidden single", "h1"),
            NakedSingle => ("naked single", "n1"),
            LastInCage => ("last in cage", "lic"),
            SoleCombination => ("sole combination", "sc"),
            RuleOf45 => ("rule of 45", "r45"),
            CageCombinations => ("cage combinations", "cc"),
            RequiredDigit => ("required digit", "rd"),
            InniesAndOuties => ("innies and outies", "io"),
            ConfinedDigit => ("confined digit", "cd"),
            InnieOutieDifference => ("innie-outie difference", "iod"),
            ClashingCombination => ("clashing combination", "clc"),
            Crossover => ("crossover", "cro"),
            DoublePointing => ("double pointing", "dp"),
            LawOfLeftovers => ("law of leftovers", "lol"),
            Pointing => ("pointing", "po"),
            Claiming => ("claiming", "cl"),
            NakedPair => ("naked pair", "n2"),
            HiddenPair => ("hidden pair", "h2"),
            NakedTriple => ("naked triple", "n3"),
            HiddenTriple => ("hidden triple", "h3"),
            XWing => ("X-wing", "f2"),
            Swordfish => ("swordfish", "f3"),
            RemotePair => ("remote pair", "rp"),
            Skyscraper => ("skyscraper", "sky"),
            TwoStringKite => ("two-string kite", "kit"),
            XyWing => ("XY-wing", "xy"),
            EmptyRectangle => ("empty rectangle", "er"),
            FinnedXWing => ("finned X-wing", "ff2"),
            XyzWing => ("XYZ-wing", "xyz"),
            UniqueRectangle => ("unique rectangle", "ur"),
            WWing => ("W-wing", "ww"),
            NakedQuad => ("naked quad", "n4"),
            Jellyfish => ("jellyfish", "f4"),
            HiddenQuad => ("hidden quad", "h4"),
            FinnedSwordfish => ("finned swordfish", "ff3"),
            Bug => ("BUG+1", "bug"),
            FinnedJellyfish => ("finned jellyfish", "ff4"),
            SimpleColouring => ("simple colouring", "col"),
            UniqueRectangle3 => ("unique rectangle 3", "ur3"),
            UniqueRectangle5 => ("unique rectangle 5", "ur5"),
            UniqueRectangle6 => ("unique rectangle 6", "ur6"),
            HiddenRectangle => ("hidden rectangle", "hr"),
            WxyzWing => ("WXYZ-wing", "wxy"),
            XChain => ("X-chain", "xc"),
            XyChain => ("XY-chain", "xyc"),
            ContinuousLoop => ("continuous loop", "lp"),
            AlternatingChain => ("alternating inference chain", "aic"),
            SueDeCoq => ("Sue de Coq", "sdc"),
            GroupedChain => ("grouped chain", "gc"),
            AlsXz => ("ALS-XZ", "axz"),
            AlsXyWing => ("ALS-XY-wing", "axy"),
            DeathBlossom => ("death blossom", "db"),
            AlsChain => ("ALS chain", "ac"),
            FinnedChain => ("finned chain", "fnc"),
            ForcingChain => ("forcing chain", "fc"),
            Search => ("search", "se"),
        }
    }
}
