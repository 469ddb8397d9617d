## Steps. `$reason` begins with one of the `single-` or `pattern-` messages, which follow a colon.

step = <b>{ CAPITALISE($technique) }:</b> { $reason }
step-number = Step { $number } of { $count }
hint-groundwork = First, { $count } steps remove candidates ({ $techniques }): Why? shows each.
hint-from-notes = That relies on your notes.
hint-long = Why? shows each link.
capitalised = { CAPITALISE($sentence) }

## Why a digit goes where it does. `$count` is how many `$blockers` there are.

single-full-house = { $cell } is the last empty cell in { $house }, and { $digit } is the digit that it lacks.
single-hidden = in { $house }, { $digit } fits only in { $cell }.
hidden-by-removal = It has been removed from { $cells }.
hidden-by-blockers =
    { $count ->
        [one] The { $digit } at { $blockers } rules out the other empty cells.
       *[other] The { $digit }s at { $blockers } rule out the other empty cells.
    }
hidden-by-both =
    { $count ->
        [one] It has been removed from { $cells }, and the { $digit } at { $blockers } rules out the rest.
       *[other] It has been removed from { $cells }, and the { $digit }s at { $blockers } rule out the rest.
    }
single-naked = only { $digit } fits in { $cell }. Its row, column and box hold every other digit.
single-naked-by-removal = only { $digit } fits in { $cell }. It has lost { $digits }, and its row, column and box hold the rest.
single-search = no technique decides a cell here, so this comes from the solver's search: { $cell } is { $digit }.

## Patterns

pattern-intersection = in { $base }, { $digit } fits only in { $cells }. Whichever it is, that is also the { $digit } of { $cover }.
pattern-naked-subset = { $cells } can hold only { $digits }, so between them they use up those digits for { $houses }.
pattern-hidden-subset = in { $house }, { $digits } fit only in { $cells }, which leaves those cells no room for anything else.
pattern-fish =
    { $lines ->
        [rows] in rows { $bases }, { $digit } fits only in columns { $covers }. Between them, these rows take every { $digit } of those columns.
       *[columns] in columns { $bases }, { $digit } fits only in rows { $covers }. Between them, these columns take every { $digit } of those rows.
    }
pattern-finned-fish =
    { $lines ->
        [rows] in rows { $bases }, { $digit } fits only in columns { $covers }, or in the fin at { $fins }. Either the fin has the { $digit }, or these rows take every { $digit } of those columns.
       *[columns] in columns { $bases }, { $digit } fits only in rows { $covers }, or in the fin at { $fins }. Either the fin has the { $digit }, or these columns take every { $digit } of those rows.
    }
pattern-two-lines = { $one } has its { $digit } in { $a } or { $b }, and { $other } in { $c } or { $d }. { $b } and { $c } see each other and can't both be { $digit }, so { $a } or { $d } is.
pattern-empty-rectangle = in { $house }, { $digit } fits only in { $entry } or { $exit }. The { $digit } of { $line } is either at { $far }, or at { $near }, which makes the box put its own in { $exit }.
pattern-wing = { $pivot } is { $digits }. If it is { $ones }, { $one } is { $digit }; if it is { $others }, { $other } is { $digit }. Whichever it is, { $claim }.
pattern-w-wing = { $one } and { $other } are each { $digit } or { $linking }. If both were { $linking }, they would rule out { $a } and { $b }, the only places for { $linking } in { $house }. At least one of them is { $digit }.
pattern-rectangle = if { $corners } held only { $digits }, the two could be swapped, and the puzzle would have two solutions.
rectangle-one-corner = Only { $cell } can be something else, so it is.
rectangle-shared-extra = The only way out is that { $either } is { $digit }.
rectangle-locked = One of { $roof } is the { $digit } of { $house }, so neither can be { $other }.
rectangle-subset = So { $either } is { $extras }. That corner and { $cells } then use up { $digits } for { $house }.
rectangle-diagonal = { CAPITALISE($lines) } have their { $digit }s only in these corners. If { $either } were { $digit }, both would be, and the other two corners would be { $other }: just that pattern.
rectangle-hidden = { CAPITALISE($lines) } have their { $digit }s only in these corners. If { $corner } were { $other }, the two corners in line with it would be { $digit }, and the far one { $other }: just that pattern.
pattern-bug = without the { $digit } in { $cell }, every empty cell would have two candidates, and every candidate two places in each row, column and box. Such a grid never has exactly one solution, so { $cell } is { $digit }.
pattern-remote-pair = { $cells } are each { $digits }. Each sees the next, so the two digits take turns, and the ends, { $one } and { $other }, hold one each.
pattern-colouring = { $digit } has just two places in each of { $houses }. Give each such pair opposite colours. That puts { $ones } in one colour, and { $others } in the other. One colour is all { $digit }s, and the other has none.
colouring-clash = But { $one } and { $other } share a colour and see each other, so theirs has none. So { $removals }.
pattern-sue-de-coq = { $cells } are { $count } cells with just { $count } digits: { $digits }. None can repeat: the cells that have { $in_line } all lie in { $line }, and those that have { $in_box } in { $own_box }. So each digit is there once, and is used up for that house.
pattern-blossom = { $stem } is { $digits }.
blossom-cell = If it is { $digit }, { $cell } is { $other }.
# `$result` is `link-set`.
blossom-set = If it is { $digit }, { $result }.
blossom-ends = Whichever it is, { $claim }.

## Almost locked sets. `$sets` is a list of `set`.

set = set { $letter } is { $cells }, with { $digits }
sets =
    { $count ->
        [one] { $sets }. That is one digit more than it has cells, so it can go without only one.
       *[other] { $sets }. Each has one digit more than it has cells, so it can go without only one.
    }

## That something is true or false. `$cells` and `$digits` are one, or a choice.

claim = { $cells } is { $digits }
claim-or = { $one }, or { $other }
node-false =
    { $count ->
        [one] { $cells } is not { $digit }
       *[other] { $digit } is not in { $cells }
    }

## Chains. `$link` counts from 1, `$premise` and `$first` are `node-false`, and `$result` is a `link-` message.

chain-link =
    { $link ->
        [1] if { $premise }, { $result }.
       *[other] then { $premise }, so { $result }.
    }
link-cell = it is { $digit }
link-house = { $house } has its { $digit } in { $cells }
link-house-finned = { $house }, leaving aside { $fins }, has its { $digit } in { $cells }
link-set = set { $letter } needs all its other digits, and has its { $digit } in { $cells }
# `$claim` is that one of the fins is true.
chain-fins =
    { $count ->
        [one] either the fin is true ({ $claim }), or this chain holds.
       *[other] either a fin is true ({ $claim }), or this chain holds.
    }
chain-fins-still = still supposing that no fin is true.
chain-so-far = so far, if { $first }, then { $last }.
chain-brief = if { $first }, then { $count } links later { $last }.
chain-brief-fins = That leaves aside { $fins }.
fins =
    { $count ->
        [one] the fin at { $cells }
       *[other] the fins at { $cells }
    }
chain-ends = One way or the other, { $claim }.
loop-closes = Then { $first }, which is where it began. A loop holds both ways round, with every true and false swapped.
loop-outcome = Either way { $claim }, so { $removals }.
pattern-forcing = suppose that { $cell } is { $digit }.
forcing-brief = suppose that { $cell } is { $digit }. That forces { $count } digits.
forcing-so-far = still supposing that { $cell } is { $digit }, which has forced { $count } digits.
# `$placements` is a list of the two `forced-` messages.
forcing-path = That forces { $placements }.
forced-in-cell = { $placement } as its last candidate
forced-in-house = { $placement } as the last place in { $house }
forcing-empty-cell = But then { $cell } has no candidate left.
forcing-no-place = But then { $house } has no place for { $digit }.

## What a pattern removes. `$removals` is one of the two `removals` messages, and `$count` is how many cells it names.

removals = remove { $digits } from { $cells }
removals-more = { $removals }, and { $digits } from { $cells }
conclusion = So { $removals }.
conclusion-ruled-out = So { $removals }, which each of those rules out.
conclusion-empty-rectangle = So { $removals }, which sees { $far } and lies in { $exit }.
# `$holders` is one of the three messages below.
conclusion-sees =
    { $count ->
        [one] So { $removals }, which sees { $holders }.
       *[other] So { $removals }, which see { $holders }.
    }
all-of-them =
    { $count ->
        [2] both
        [3] all three
       *[other] all of them
    }
the-fin = the fin
both-colours = both colours

## Nudges

nudge-in = Look in { $house }.
nudge-add-up = Add up { $area }.
nudge-compare = Compare { $area } with the regions there.
nudge-cage = Look at { $cage }.
nudge-places = Look at the places for { $digit }.
nudge-around = Look around { $cells }.
nudge-cells-with = Look at the cells with { $digits }.
nudge-three-candidates = Look at the only cell with three candidates.
nudge-from = Look from { $cells }.
nudge-technique = The technique is <b>{ $technique }</b>. Hint gives the whole answer.
nudge-nowhere = No technique decides a cell here. Hint takes a digit from the solver.

## Techniques

technique-full-house = full house
technique-hidden-single = hidden single
technique-naked-single = naked single
technique-last-in-cage = last in cage
technique-sole-combination = sole combination
technique-rule-of-45 = rule of 45
technique-cage-combinations = cage combinations
technique-required-digit = required digit
technique-innies-and-outies = innies and outies
technique-confined-digit = confined digit
technique-innie-outie-difference = innie-outie difference
technique-clashing-combination = clashing combination
technique-crossover = crossover
technique-double-pointing = double pointing
technique-law-of-leftovers = law of leftovers
technique-pointing = pointing
technique-claiming = claiming
technique-naked-pair = naked pair
technique-hidden-pair = hidden pair
technique-naked-triple = naked triple
technique-hidden-triple = hidden triple
technique-x-wing = X-wing
technique-swordfish = swordfish
technique-remote-pair = remote pair
technique-skyscraper = skyscraper
technique-two-string-kite = two-string kite
technique-xy-wing = XY-wing
technique-empty-rectangle = empty rectangle
technique-finned-x-wing = finned X-wing
technique-xyz-wing = XYZ-wing
technique-unique-rectangle = unique rectangle
technique-w-wing = W-wing
technique-naked-quad = naked quad
technique-jellyfish = jellyfish
technique-hidden-quad = hidden quad
technique-finned-swordfish = finned swordfish
technique-bug-1 = BUG+1
technique-finned-jellyfish = finned jellyfish
technique-simple-colouring = simple colouring
technique-unique-rectangle-3 = unique rectangle type 3
technique-unique-rectangle-5 = unique rectangle type 5
technique-unique-rectangle-6 = unique rectangle type 6
technique-hidden-rectangle = hidden rectangle
technique-wxyz-wing = WXYZ-wing
technique-x-chain = X-chain
technique-xy-chain = XY-chain
technique-continuous-loop = continuous loop
technique-alternating-inference-chain = alternating inference chain
technique-sue-de-coq = Sue de Coq
technique-grouped-chain = grouped chain
technique-als-xz = ALS-XZ
technique-als-xy-wing = ALS-XY-wing
technique-death-blossom = death blossom
technique-als-chain = ALS chain
technique-finned-chain = finned chain
technique-forcing-chain = forcing chain
technique-search = search
