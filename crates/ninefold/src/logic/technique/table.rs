//! The techniques: a row for each, in the order that a person would try them.

/// Hands the table to the macro `$read`. The finders need the enum that it makes, so the column of
/// finders is read apart, in `finders.rs`. Each row has:
///
/// - the variant, its name and its title;
/// - the level that it gives a variant, which never falls from one row to the next;
/// - its `Scope`, and its finder;
/// - its `Orders`, for the classic generator;
/// - the legend of its diagram, and its summary.
macro_rules! table { ($read:ident) => { $read! {
    FullHouse, "full-house", "Full House", Easy, Any(pattern::full_house), Quick(10, 10), SINGLE,
        "The last empty cell of a house takes the missing digit.";
    HiddenSingle, "hidden-single", "Hidden Single", Easy, Any(pattern::hidden_single), Quick(12, 15), SINGLE,
        "A digit has only one place left in a house.";
    NakedSingle, "naked-single", "Naked Single", Easy, Any(pattern::naked_single), Quick(17, 23), SINGLE,
        "A cell has only one candidate left.";
    LastInSum, "last-in-sum", "Last Cell of a Sum", Easy, Variants(rule::last_cell), Never, CLUE,
        "A cage, arrow or other sum has one empty cell, which takes what is left.";
    MarkedCell, "marked-cell", "Marked Cell", Easy, Variants(rule::marked_cell), Never, CLUE,
        "A mark in a cell, such as odd or even, rules some digits out.";
    RisingDigits, "rising-digits", "Rising Digits", Easy, Variants(rule::rising_digits), Never, CLUE,
        "Where digits must rise, each needs room for those below and above it.";
    NoPartner, "no-partner", "No Partner", Easy, Variants(rule::no_partner), Never, CLUE,
        "A dot, line or other rule ties two cells, and a digit of one has no partner in the other.";
    CageCombinations, "cage-combinations", "Cage Combinations", Easy, Variants(rule::cage_combinations), Never, CLUE,
        "Only a few sets of different digits make a cage's sum.";
    RenbanRuns, "renban-runs", "Renban Runs", Easy, Variants(rule::renban_runs), Never, CLUE,
        "Only a few runs of consecutive digits fit a renban line.";
    SumBounds, "sum-bounds", "Sum Bounds", Easy, Variants(rule::bounds), Never, CLUE,
        "The least and the most that the rest of a sum can make leave a cell only so much.";
    ClueCases, "clue-cases", "Cases of a Clue", Easy, Variants(rule::clue_cases), Never, CLUE,
        "A sandwich or the like can lie in only a few ways.";
    RuleOf45, "rule-of-45", "Rule of 45", Easy, Variants(rule::rule_of_45), Never, CLUE,
        "Houses have a known total, so their cages give away the one cell that is left in or sticks out.";
    Pointing, "pointing", "Pointing", Medium, Any(pattern::pointing), Quick(17, 26), PATTERN,
        "A box has a digit in one line only, so the rest of that line loses it.";
    Claiming, "claiming", "Claiming", Medium, Any(pattern::claiming), Quick(17, 28), PATTERN,
        "A line has a digit in one box only, so the rest of that box loses it.";
    DirectPointing, "direct-pointing", "Direct Pointing", Medium, Ratings(pattern::direct_pointing), Never, PATTERN,
        "Pointing that leaves a hidden single at once.";
    DirectClaiming, "direct-claiming", "Direct Claiming", Medium, Ratings(pattern::direct_claiming), Never, PATTERN,
        "Claiming that leaves a hidden single at once.";
    CommonPeer, "common-peer", "Common Peer", Medium, Variants(rule::common_peer), Never, PATTERN,
        "Each of a digit's places in a house would rule out the same candidate.";
    NeededDigit, "needed-digit", "Needed Digit", Medium, Variants(rule::needed_digit), Never, CLUE,
        "Every way to fill a clue has a certain digit, so a cell that sees its places loses it.";
    WaysToFill, "ways-to-fill", "Ways to Fill", Medium, Variants(rule::ways_to_fill), Never, CLUE,
        "No way to fill a cage, line or other clue uses a certain candidate.";
    NakedPair, "naked-pair", "Naked Pair", Hard, Any(pattern::naked_set::<2>), Quick(20, 30), PATTERN,
        "Two cells of a house hold only two digits, so its other cells lose them.";
    HiddenPair, "hidden-pair", "Hidden Pair", Hard, Any(pattern::hidden_set::<2>), Quick(20, 34), PATTERN,
        "Two digits fit only two cells of a house, so those cells hold nothing else.";
    DirectHiddenPair, "direct-hidden-pair", "Direct Hidden Pair", Hard, Ratings(pattern::direct_hidden_set::<2>), Never, PATTERN,
        "A hidden pair that leaves a hidden single in its house.";
    Leftovers, "leftovers", "Leftovers", Hard, Variants(rule::leftovers), Never, SIDES,
        "Where regions nearly cover as many lines, what is left over on each side holds the same digits.";
    InniesAndOuties, "innies-and-outies", "Innies and Outies", Hard, Variants(rule::innies_and_outies), Never, CLUE,
        "The rule of 45 gives the sum of a few cells, which then act as a cage.";
    NakedTriple, "naked-triple", "Naked Triple", Hard, Any(pattern::naked_set::<3>), Quick(25, 36), PATTERN,
        "Three cells of a house hold only three digits, so its other cells lose them.";
    HiddenTriple, "hidden-triple", "Hidden Triple", Hard, Any(pattern::hidden_set::<3>), Quick(25, 40), PATTERN,
        "Three digits fit only three cells of a house, so those cells hold nothing else.";
    DirectHiddenTriple, "direct-hidden-triple", "Direct Hidden Triple", Hard, Ratings(pattern::direct_hidden_set::<3>), Never, PATTERN,
        "A hidden triple that leaves a hidden single in its house.";
    XWing, "x-wing", "X-Wing", Hard, Any(pattern::fish::<2>), Quick(32, 40), PATTERN,
        "Two lines have a digit only in the same two crossing lines, which lose it elsewhere.";
    NakedQuad, "naked-quad", "Naked Quad", Hard, Any(pattern::naked_set::<4>), Quick(38, 53), PATTERN,
        "Four cells of a house hold only four digits, so its other cells lose them.";
    Skyscraper, "skyscraper", "Skyscraper", Hard, Any(chain::skyscraper), Quick(38, 66), CHAIN,
        "Two parallel lines have two places each for a digit, and one of each is in the same crossing line.";
    TwoStringKite, "two-string-kite", "Two-String Kite", Hard, Any(chain::two_string_kite), Quick(38, 66), CHAIN,
        "A row and a column have two places each for a digit, and meet in a box.";
    XyWing, "xy-wing", "XY-Wing", Hard, Any(pattern::xy_wing), Quick(38, 66), WING,
        "Either digit of a two-candidate cell forces the same digit into one of two others.";
    UniqueRectangle, "unique-rectangle", "Unique Rectangle", Hard, Unique(deadly::unique_rectangle), Quick(38, 119), DEADLY,
        "Four cells in two boxes cannot all come down to the same two digits.";
    Swordfish, "swordfish", "Swordfish", Hard, Any(pattern::fish::<3>), Quick(38, 119), PATTERN,
        "An X-Wing on three lines.";
    XyzWing, "xyz-wing", "XYZ-Wing", Hard, Any(pattern::xyz_wing), Quick(44, 119), WING,
        "An XY-Wing whose middle cell can hold the forced digit too.";
    InnieOutieDifference, "innie-outie-difference", "Innie-Outie Difference", Expert, Variants(rule::innie_outie_difference), Never, CLUE,
        "The rule of 45 says by how much the cells left in exceed those that stick out.";
    AddedSums, "added-sums", "Added Sums", Expert, Variants(rule::added_sums), Never, CLUE,
        "Sums that are added together, or taken from houses, have tighter bounds than each alone.";
    CrowdedClues, "crowded-clues", "Crowded Clues", Expert, Variants(rule::crowded_clues), Never, CLUE,
        "A way to fill one clue would leave nothing for a clue, cell or house beside it.";
    RemotePair, "remote-pair", "Remote Pair", Expert, Any(chain::remote_pair), Quick(45, 119), GROUPS,
        "Cells with the same two candidates alternate along a chain.";
    WWing, "w-wing", "W-Wing", Expert, Any(chain::w_wing), Quick(45, 119), CHAIN,
        "Two cells with the same two candidates are tied by a digit with two places.";
    EmptyRectangle, "empty-rectangle", "Empty Rectangle", Expert, Any(chain::empty_rectangle), Quick(45, 119), CHAIN,
        "A box has a digit only in one row and one column, and a line elsewhere has two places for it.";
    HiddenQuad, "hidden-quad", "Hidden Quad", Expert, Any(pattern::hidden_set::<4>), Rare(45, 119), PATTERN,
        "Four digits fit only four cells of a house, so those cells hold nothing else.";
    Bug, "bug", "BUG", Expert, Unique(deadly::bug), Quick(45, 119), DEADLY,
        "The open cells cannot all come down to two candidates, with each digit twice in a house.";
    HiddenRectangle, "hidden-rectangle", "Hidden Rectangle", Expert, Unique(deadly::hidden_rectangle), Quick(45, 119), DEADLY,
        "A unique rectangle that shows through a digit's places, not through its cells' candidates.";
    FinnedXWing, "finned-x-wing", "Finned X-Wing", Expert, Any(pattern::finned_fish::<2>), Quick(45, 119), FIN,
        "An X-Wing but for extra places in one box; it still works within that box.";
    Jellyfish, "jellyfish", "Jellyfish", Expert, Any(pattern::fish::<4>), Rare(45, 119), PATTERN,
        "An X-Wing on four lines.";
    SimpleColouring, "simple-colouring", "Simple Colouring", Expert, Any(chain::simple_colouring), Quick(45, 119), GROUPS,
        "A digit's pairs of places split its cells into two colours, of which one is true.";
    FinnedSwordfish, "finned-swordfish", "Finned Swordfish", Expert, Any(pattern::finned_fish::<3>), Quick(45, 119), FIN,
        "A Swordfish but for extra places in one box.";
    FinnedJellyfish, "finned-jellyfish", "Finned Jellyfish", Expert, Any(pattern::finned_fish::<4>), Quick(45, 119), FIN,
        "A Jellyfish but for extra places in one box.";
    XChain, "x-chain", "X-Chain", Expert, Any(chain::x_chain), Quick(45, 119), CHAIN,
        "A chain through one digit's places shows that one of its ends holds the digit.";
    UniqueLoop, "unique-loop", "Unique Loop", Expert, Unique(deadly::unique_loop), Quick(45, 119), DEADLY,
        "A unique rectangle with six or more cells.";
    XyChain, "xy-chain", "XY-Chain", Expert, Any(chain::xy_chain), Quick(45, 119), CHAIN,
        "A chain through two-candidate cells shows that one of its ends holds a digit.";
    AlsXz, "als-xz", "ALS-XZ", Extreme, Any(pattern::als_xz), Quick(45, 119), GROUPS,
        "Two groups of cells, each with one digit to spare, share a digit that only one can have.";
    Aic, "aic", "Alternating Inference Chain", Extreme, Any(chain::aic), Quick(45, 119), CHAIN,
        "A chain through cells, places and groups shows that one of its ends is true.";
    RuleChain, "rule-chain", "Rule Chain", Extreme, Variants(rule::rule_chain), Never, CHAIN,
        "Each candidate of a cell, or place in a house, leads through the rules to the same result.";
    Contradiction, "contradiction", "Contradiction", Extreme, Variants(rule::contradiction), Never, CHAIN,
        "A few simple steps from a supposition end in a broken rule.";
    AlignedPairExclusion, "aligned-pair-exclusion", "Aligned Pair Exclusion", Extreme, Classic(pattern::aligned_exclusion::<2>), Rare(45, 119), ALIGNED,
        "Every way to fill two cells with a certain digit would leave another cell empty.";
    AlignedTripletExclusion, "aligned-triplet-exclusion", "Aligned Triplet Exclusion", Extreme, Classic(pattern::aligned_exclusion::<3>), Rare(45, 119), ALIGNED,
        "Every way to fill three cells with a certain digit would leave another cell empty.";
    Nishio, "nishio", "Nishio", Extreme, Classic(forcing::nishio), Rare(75, 119), CHAIN,
        "Following one digit alone from a supposition ends in a contradiction.";
    ForcingChain, "forcing-chain", "Forcing Chain", Extreme, Classic(forcing::multiple), Rare(75, 119), CHAIN,
        "Every candidate of a cell, or place in a house, leads to the same result.";
    DynamicForcingChain, "dynamic-forcing-chain", "Dynamic Forcing Chain", Extreme, Classic(forcing::dynamic), Rare(85, 119), CHAIN,
        "A forcing chain that builds on its own earlier removals.";
    NestedForcingChain, "nested-forcing-chain", "Nested Forcing Chain", Extreme, Classic(forcing::nested), Rare(90, 119), CHAIN,
        "A dynamic forcing chain with patterns or further chains inside it.";
} } }

pub(crate) use table;
