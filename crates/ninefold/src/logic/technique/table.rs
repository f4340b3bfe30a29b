//! The techniques: a row for each, in the order that a person would try them.

/// Hands the table to the macro `$read`. The finders need the enum that it makes, so the column of
/// finders is read apart, in `finders.rs`. Each row has:
///
/// - the variant, its name and its title;
/// - the level that it gives a variant, which never falls from one row to the next;
/// - its `Scope`, and its finder;
/// - its `Orders`, for the classic generator;
/// - the legend of its diagram, and its summary;
/// - what to look for, with gaps that `AnyStep::nudge` fills.
macro_rules! table { ($read:ident) => { $read! {
    FullHouse, "full-house", "Full House", Easy, Any(pattern::full_house), Quick(10, 10), SINGLE,
        "The last empty cell of a house takes the missing digit.",
        "Find {a house} with only one empty cell.";
    HiddenSingle, "hidden-single", "Hidden Single", Easy, Any(pattern::hidden_single), Quick(12, 15), SINGLE,
        "A digit has only one place left in a house.",
        "Try the {digit}s: find {a house} where {digit} fits only once.";
    NakedSingle, "naked-single", "Naked Single", Easy, Any(pattern::naked_single), Quick(17, 23), SINGLE,
        "A cell has only one candidate left.",
        "Find a cell where every digit but one is ruled out.";
    LastInSum, "last-in-sum", "Last Cell of a Sum", Easy, Variants(rule::last_cell), Never, CLUE,
        "A cage, arrow or other sum has one empty cell, which takes what is left.",
        "Find {a clue} with only one empty cell, and subtract.";
    MarkedCell, "marked-cell", "Marked Cell", Easy, Variants(rule::marked_cell), Never, CLUE,
        "A mark in a cell, such as odd or even, rules some digits out.",
        "Find a marked cell that still has a candidate against its mark.";
    RisingDigits, "rising-digits", "Rising Digits", Easy, Variants(rule::rising_digits), Never, CLUE,
        "Where digits must rise, each needs room for those below and above it.",
        "Find digits that must rise, and count the room below and above each.";
    NoPartner, "no-partner", "No Partner", Easy, Variants(rule::no_partner), Never, CLUE,
        "A dot, line or other rule ties two cells, and a digit of one has no partner in the other.",
        "Take the two cells of {a clue}: does each digit of one have a partner in the other?";
    CageCombinations, "cage-combinations", "Cage Combinations", Easy, Variants(rule::cage_combinations), Never, CLUE,
        "Only a few sets of different digits make a cage's sum.",
        "Find a cage whose sum can be made in only a few ways.";
    RenbanRuns, "renban-runs", "Renban Runs", Easy, Variants(rule::renban_runs), Never, CLUE,
        "Only a few runs of consecutive digits fit a renban line.",
        "Find a renban line that only a few runs fit.";
    SumBounds, "sum-bounds", "Sum Bounds", Easy, Variants(rule::bounds), Never, CLUE,
        "The least and the most that the rest of a sum can make leave a cell only so much.",
        "Take {a clue}, and add up the least or the most that its cells can hold.";
    ClueCases, "clue-cases", "Cases of a Clue", Easy, Variants(rule::clue_cases), Never, CLUE,
        "A sandwich or the like can lie in only a few ways.",
        "Take {a clue}, and list the ways in which it can lie.";
    RuleOf45, "rule-of-45", "Rule of 45", Easy, Variants(rule::rule_of_45), Never, CLUE,
        "Houses have a known total, so their cages give away the one cell that is left in or sticks out.",
        "Find houses that their sums fill but for one cell, and add up.";
    Pointing, "pointing", "Pointing", Medium, Any(pattern::pointing), Quick(17, 26), PATTERN,
        "A box has a digit in one line only, so the rest of that line loses it.",
        "Try the {digit}s: find {a house} where {digit} fits in only one line.";
    Claiming, "claiming", "Claiming", Medium, Any(pattern::claiming), Quick(17, 28), PATTERN,
        "A line has a digit in one box only, so the rest of that box loses it.",
        "Try the {digit}s: find {a house} where {digit} fits in only one box.";
    DirectPointing, "direct-pointing", "Direct Pointing", Medium, Ratings(pattern::direct_pointing), Never, PATTERN,
        "Pointing that leaves a hidden single at once.",
        "Try the {digit}s: find a box where {digit} fits in only one line, and follow that line.";
    DirectClaiming, "direct-claiming", "Direct Claiming", Medium, Ratings(pattern::direct_claiming), Never, PATTERN,
        "Claiming that leaves a hidden single at once.",
        "Try the {digit}s: find {a house} where {digit} fits in only one box, and look in that box.";
    CommonPeer, "common-peer", "Common Peer", Medium, Variants(rule::common_peer), Never, PATTERN,
        "Each of a digit's places in a house would rule out the same candidate.",
        "Find {a house} whose few places for a digit all rule out the same candidate.";
    NeededDigit, "needed-digit", "Needed Digit", Medium, Variants(rule::needed_digit), Never, CLUE,
        "Every way to fill a clue has a certain digit, so a cell that sees its places loses it.",
        "Find {a clue} that cannot do without {a digit}.";
    WaysToFill, "ways-to-fill", "Ways to Fill", Medium, Variants(rule::ways_to_fill), Never, CLUE,
        "No way to fill a cage, line or other clue uses a certain candidate.",
        "Take {a clue} with few empty cells, and list the ways to fill it.";
    LockedPair, "locked-pair", "Locked Pair", Hard, Any(pattern::locked_set::<2, _>), Quick(20, 30), PATTERN,
        "A naked pair lies in a line and a box at once, so both lose its digits.",
        "Find two cells of one line and one box that hold only {digits}.";
    NakedPair, "naked-pair", "Naked Pair", Hard, Any(pattern::naked_set::<2>), Quick(20, 30), PATTERN,
        "Two cells of a house hold only two digits, so its other cells lose them.",
        "Find two cells of {a house} that hold only {digits}.";
    HiddenPair, "hidden-pair", "Hidden Pair", Hard, Any(pattern::hidden_set::<2>), Quick(20, 34), PATTERN,
        "Two digits fit only two cells of a house, so those cells hold nothing else.",
        "Find {a house} where {digits} fit only in the same two cells.";
    DirectHiddenPair, "direct-hidden-pair", "Direct Hidden Pair", Hard, Ratings(pattern::direct_hidden_set::<2>), Never, PATTERN,
        "A hidden pair that leaves a hidden single in its house.",
        "Find {a house} where {digits} fit only in the same two cells.";
    Leftovers, "leftovers", "Leftovers", Hard, Variants(rule::leftovers), Never, SIDES,
        "Where regions nearly cover as many lines, what is left over on each side holds the same digits.",
        "Find some lines that as many regions nearly cover, and compare what is left over.";
    InniesAndOuties, "innies-and-outies", "Innies and Outies", Hard, Variants(rule::innies_and_outies), Never, CLUE,
        "The rule of 45 gives the sum of a few cells, which then act as a cage.",
        "Find houses that their sums fill but for a few cells, and add up.";
    LockedTriple, "locked-triple", "Locked Triple", Hard, Any(pattern::locked_set::<3, _>), Rare(20, 36), PATTERN,
        "A naked triple lies in a line and a box at once, so both lose its digits.",
        "Find three cells of one line and one box that hold only {digits}.";
    NakedTriple, "naked-triple", "Naked Triple", Hard, Any(pattern::naked_set::<3>), Quick(25, 36), PATTERN,
        "Three cells of a house hold only three digits, so its other cells lose them.",
        "Find three cells of {a house} that hold only {digits}.";
    HiddenTriple, "hidden-triple", "Hidden Triple", Hard, Any(pattern::hidden_set::<3>), Quick(25, 40), PATTERN,
        "Three digits fit only three cells of a house, so those cells hold nothing else.",
        "Find {a house} where {digits} fit only in the same three cells.";
    DirectHiddenTriple, "direct-hidden-triple", "Direct Hidden Triple", Hard, Ratings(pattern::direct_hidden_set::<3>), Never, PATTERN,
        "A hidden triple that leaves a hidden single in its house.",
        "Find {a house} where {digits} fit only in the same three cells.";
    XWing, "x-wing", "X-Wing", Hard, Any(pattern::fish::<2>), Quick(32, 40), CASES,
        "Two lines have a digit only in the same two crossing lines, which lose it elsewhere.",
        "Try the {digit}s: find two {house}s where {digit} fits only twice.";
    NakedQuad, "naked-quad", "Naked Quad", Hard, Any(pattern::naked_set::<4>), Quick(38, 53), PATTERN,
        "Four cells of a house hold only four digits, so its other cells lose them.",
        "Find four cells of {a house} that hold only {digits}.";
    Skyscraper, "skyscraper", "Skyscraper", Hard, Any(chain::skyscraper), Quick(38, 66), CHAIN,
        "Two parallel lines have two places each for a digit, and one of each is in the same crossing line.",
        "Try the {digit}s: find two {house}s where {digit} fits only twice, with one pair of ends in line.";
    TwoStringKite, "two-string-kite", "Two-String Kite", Hard, Any(chain::two_string_kite), Quick(38, 66), CHAIN,
        "A row and a column have two places each for a digit, and meet in a box.",
        "Try the {digit}s: find a row and a column where {digit} fits only twice, and that meet in a box.";
    XyWing, "xy-wing", "XY-Wing", Hard, Any(pattern::xy_wing), Quick(38, 66), WING,
        "Either digit of a two-candidate cell forces the same digit into one of two others.",
        "Find a cell with two candidates that sees two others, which both have {a digit}.";
    UniqueRectangle, "unique-rectangle", "Unique Rectangle", Hard, Unique(deadly::unique_rectangle), Quick(38, 89), DEADLY,
        "Four cells in two boxes cannot all come down to the same two digits.",
        "Find four cells in two boxes that nearly come down to {digits}.";
    Swordfish, "swordfish", "Swordfish", Hard, Any(pattern::fish::<3>), Quick(38, 89), CASES,
        "An X-Wing on three lines.",
        "Try the {digit}s: find three {house}s where {digit} keeps to the same three crossing lines.";
    XyzWing, "xyz-wing", "XYZ-Wing", Hard, Any(pattern::xyz_wing), Quick(44, 89), WING,
        "An XY-Wing whose middle cell can hold the forced digit too.",
        "Find a cell with three candidates that sees two cells with two, where all have {a digit}.";
    InnieOutieDifference, "innie-outie-difference", "Innie-Outie Difference", Expert, Variants(rule::innie_outie_difference), Never, CLUE,
        "The rule of 45 says by how much the cells left in exceed those that stick out.",
        "Find houses with a few cells left in and a few that stick out, and compare them.";
    AddedSums, "added-sums", "Added Sums", Expert, Variants(rule::added_sums), Never, CLUE,
        "Sums that are added together, or taken from houses, have tighter bounds than each alone.",
        "Find sums that share a house, and add them together.";
    CrowdedClues, "crowded-clues", "Crowded Clues", Expert, Variants(rule::crowded_clues), Never, CLUE,
        "A way to fill one clue would leave nothing for a clue, cell or house beside it.",
        "Take {a clue}, and see what each way to fill it leaves for its neighbours.";
    RemotePair, "remote-pair", "Remote Pair", Expert, Any(chain::remote_pair), Quick(45, 89), GROUPS,
        "Cells with the same two candidates alternate along a chain.",
        "Find a chain of cells that all hold only {digits}.";
    WWing, "w-wing", "W-Wing", Expert, Any(chain::w_wing), Quick(45, 89), CHAIN,
        "Two cells with the same two candidates are tied by a digit with two places.",
        "Find two cells with the same two candidates, one of them {digit}, and a house that ties the other digit.";
    TurbotFish, "turbot-fish", "Turbot Fish", Expert, Any(chain::turbot_fish), Quick(45, 89), CHAIN,
        "Two houses have two places each for a digit, and a place of one sees a place of the other.",
        "Try the {digit}s: find two houses where {digit} fits only twice, with ends that see each other.";
    EmptyRectangle, "empty-rectangle", "Empty Rectangle", Expert, Any(chain::empty_rectangle), Quick(45, 89), CHAIN,
        "A box has a digit only in one row and one column, and a line elsewhere has two places for it.",
        "Try the {digit}s: find a box where {digit} keeps to one row and one column.";
    HiddenQuad, "hidden-quad", "Hidden Quad", Expert, Any(pattern::hidden_set::<4>), Rare(45, 89), PATTERN,
        "Four digits fit only four cells of a house, so those cells hold nothing else.",
        "Find {a house} where {digits} fit only in the same four cells.";
    Bug, "bug", "BUG", Expert, Unique(deadly::bug), Quick(45, 89), DEADLY,
        "The open cells cannot all come down to two candidates, with each digit twice in a house.",
        "Nearly every empty cell has two candidates. Find those that have more.";
    HiddenRectangle, "hidden-rectangle", "Hidden Rectangle", Expert, Unique(deadly::hidden_rectangle), Quick(45, 89), DEADLY,
        "A unique rectangle that shows through a digit's places, not through its cells' candidates.",
        "Find a cell with only {digits}, and a rectangle from it whose corners have both.";
    AvoidableRectangle, "avoidable-rectangle", "Avoidable Rectangle", Expert, Unique(deadly::avoidable_rectangle), Quick(45, 89), DEADLY,
        "A unique rectangle of which the solver has filled some corners already.",
        "Find a rectangle in two boxes with no given, where your own digits start a pattern that could be swapped.";
    FinnedXWing, "finned-x-wing", "Finned X-Wing", Expert, Any(pattern::finned_fish::<2>), Quick(45, 89), FIN,
        "An X-Wing but for extra places in one box; it still works within that box.",
        "Try the {digit}s: find two {house}s that would be an X-Wing, but for one box.";
    Jellyfish, "jellyfish", "Jellyfish", Expert, Any(pattern::fish::<4>), Rare(45, 89), CASES,
        "An X-Wing on four lines.",
        "Try the {digit}s: find four {house}s where {digit} keeps to the same four crossing lines.";
    SimpleColouring, "simple-colouring", "Simple Colouring", Expert, Any(chain::simple_colouring), Quick(45, 89), GROUPS,
        "A digit's pairs of places split its cells into two colours, of which one is true.",
        "Try the {digit}s: wherever a house has two places for {digit}, give them opposite colours.";
    WxyzWing, "wxyz-wing", "WXYZ-Wing", Expert, Classic(pattern::wxyz_wing), Quick(45, 89), WING,
        "Four cells hold four digits, and only one of those could be there twice, so it is there.",
        "Find four cells close together that hold only four digits, one of them {digit}.";
    MultiColouring, "multi-colouring", "Multi-Colouring", Expert, Classic(chain::multi_colouring), Quick(45, 89), GROUPS,
        "Two colourings of one digit meet, so that a colour of each cannot both be true.",
        "Try the {digit}s: colour two separate chains of places, and see where they meet.";
    FinnedSwordfish, "finned-swordfish", "Finned Swordfish", Expert, Any(pattern::finned_fish::<3>), Quick(45, 89), FIN,
        "A Swordfish but for extra places in one box.",
        "Try the {digit}s: find three {house}s that would be a Swordfish, but for one box.";
    FinnedJellyfish, "finned-jellyfish", "Finned Jellyfish", Expert, Any(pattern::finned_fish::<4>), Quick(45, 89), FIN,
        "A Jellyfish but for extra places in one box.",
        "Try the {digit}s: find four {house}s that would be a Jellyfish, but for one box.";
    XChain, "x-chain", "X-Chain", Expert, Any(chain::x_chain), Quick(45, 89), CHAIN,
        "A chain through one digit's places shows that one of its ends holds the digit.",
        "Try the {digit}s: go from house to house where {digit} fits only twice.";
    UniqueLoop, "unique-loop", "Unique Loop", Expert, Unique(deadly::unique_loop), Quick(45, 89), DEADLY,
        "A unique rectangle with six or more cells.",
        "Find a ring of six or more cells that nearly come down to {digits}.";
    XyChain, "xy-chain", "XY-Chain", Expert, Any(chain::xy_chain), Quick(45, 89), CHAIN,
        "A chain through two-candidate cells shows that one of its ends holds a digit.",
        "Go from cell to cell of two candidates, and start and end with {a digit}.";
    Medusa, "medusa", "3D Medusa", Extreme, Classic(chain::medusa), Quick(56, 89), GROUPS,
        "Colouring that also passes from one digit to another, in cells with two candidates.",
        "Colour candidates in two colours, through cells with two and through digits with two places.";
    SueDeCoq, "sue-de-coq", "Sue de Coq", Extreme, Classic(pattern::sue_de_coq), Quick(56, 89), SHARED,
        "Cells where a line crosses a box share all their digits with a few cells of each.",
        "Find where a line crosses a box in cells that have two digits more than they need.";
    AlsXz, "als-xz", "ALS-XZ", Extreme, Any(pattern::als_xz), Quick(56, 89), GROUPS,
        "Two groups of cells, each with one digit to spare, share a digit that only one can have.",
        "Find two groups of cells that each have one digit to spare, and both have {a digit}.";
    AlsXyWing, "als-xy-wing", "ALS-XY-Wing", Extreme, Classic(chain::als_xy_wing), Quick(56, 93), CHAIN,
        "An XY-Wing of three groups of cells, each with one digit to spare.",
        "Find three groups of cells that each have one digit to spare, with {a digit} in the outer two.";
    Aic, "aic", "Alternating Inference Chain", Extreme, Any(chain::aic), Quick(56, 93), CHAIN,
        "A chain through cells, places and groups shows that one of its ends is true.",
        "Follow a chain through cells with two candidates and digits with two places. It removes {a digit}.";
    AlsChain, "als-chain", "ALS Chain", Extreme, Asked(chain::als_chain), Never, CHAIN,
        "A chain through groups of cells that each have one digit to spare.",
        "Go from group to group of cells with one digit to spare. The chain removes {a digit}.";
    DeathBlossom, "death-blossom", "Death Blossom", Extreme, Classic(pattern::death_blossom), Rare(56, 93), WING,
        "Each candidate of a cell forces the same digit into a different group of cells.",
        "Find a cell whose every candidate forces {a digit} somewhere near.";
    RuleChain, "rule-chain", "Rule Chain", Extreme, Variants(rule::rule_chain), Never, CHAIN,
        "Each candidate of a cell, or place in a house, leads through the rules to the same result.",
        "Try each case of a cell or a digit, and follow it through the rules. All remove {a digit}.";
    Contradiction, "contradiction", "Contradiction", Extreme, Variants(rule::contradiction), Never, CHAIN,
        "A few simple steps from a supposition end in a broken rule.",
        "Suppose that some cell is {digit}, and follow it until a rule breaks.";
    AlignedPairExclusion, "aligned-pair-exclusion", "Aligned Pair Exclusion", Extreme, Classic(pattern::aligned_exclusion::<2>), Rated(62), ALIGNED,
        "Every way to fill two cells with a certain digit would leave another cell empty.",
        "Take two cells, and list the ways to fill them. None works with a certain {digit}.";
    AlignedTripletExclusion, "aligned-triplet-exclusion", "Aligned Triplet Exclusion", Extreme, Classic(pattern::aligned_exclusion::<3>), Rated(75), ALIGNED,
        "Every way to fill three cells with a certain digit would leave another cell empty.",
        "Take three cells, and list the ways to fill them. None works with a certain {digit}.";
    Nishio, "nishio", "Nishio", Extreme, Classic(forcing::nishio), Rare(75, 93), CHAIN,
        "Following one digit alone from a supposition ends in a contradiction.",
        "Try the {digit}s: suppose one, and place the others that it forces.";
    FrankenFish, "franken-fish", "Franken Fish", Extreme, Asked(pattern::franken_fish), Never, FIN,
        "A fish in which boxes stand in for some of the lines.",
        "Try the {digit}s: find a fish that has a box among its houses.";
    MutantFish, "mutant-fish", "Mutant Fish", Extreme, Asked(pattern::mutant_fish), Never, FIN,
        "A fish that mixes rows, columns and boxes freely.",
        "Try the {digit}s: find some houses of any kind whose places lie in as many others.";
    Template, "template", "Template", Extreme, Asked(pattern::template), Never, CASES,
        "Of all the ways to place every copy of a digit, none uses a certain cell, or all do.",
        "Try the {digit}s: list every way to place them all.";
    ForcingChain, "forcing-chain", "Forcing Chain", Extreme, Classic(forcing::multiple), Rare(75, 93), CHAIN,
        "Every candidate of a cell, or place in a house, leads to the same result.",
        "Try each case of a cell or a digit, and follow it. All agree about {a digit}.";
    DynamicForcingChain, "dynamic-forcing-chain", "Dynamic Forcing Chain", Extreme, Classic(forcing::dynamic), Rare(85, 99), CHAIN,
        "A forcing chain that builds on its own earlier removals.",
        "Follow a supposition, and keep what it removes on the way. It settles {a digit}.";
    NestedForcingChain, "nested-forcing-chain", "Nested Forcing Chain", Extreme, Classic(forcing::nested), Rare(94, 119), CHAIN,
        "A dynamic forcing chain with patterns or further chains inside it.",
        "Follow a supposition, and use other techniques on the way. It settles {a digit}.";
} } }

pub(crate) use table;
